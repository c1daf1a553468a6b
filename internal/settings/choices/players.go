package choices

import (
	"cmp"
	"encoding/json"
	"slices"

	"tetris/internal/text/clean"
)

// Players holds the names that people have given. Each person's games and
// progress are filed under their name, except that the first person's are also
// those with no name, from before any was given.
type Players struct {
	// Names is in the order in which they were given.
	Names names `json:"names,omitempty"`
	// Present is the name of whoever is playing.
	Present string `json:"present,omitzero"`
}

// Player returns the present player's name, or "" if nobody has given one.
func (p *Players) Player() string {
	if slices.Contains(p.Names, p.Present) {
		return p.Present
	}
	return cmp.Or(p.Names...)
}

// Key returns what to file a person's progress under: "" for the first, whose
// progress so stays theirs when they give a name.
func (p *Players) Key(name string) string {
	if len(p.Names) > 0 && name == p.Names[0] {
		return ""
	}
	return name
}

// MaxName is the most letters in a name.
const MaxName = 16

// names are cleaned and shortened as they are read, since the file may have been edited.
type names []string

// UnmarshalJSON implements json.Unmarshaler.
func (n *names) UnmarshalJSON(text []byte) error {
	err := json.Unmarshal(text, (*[]string)(n))
	for i, name := range *n {
		(*n)[i] = clean.Short(name, MaxName)
	}
	return err
}
