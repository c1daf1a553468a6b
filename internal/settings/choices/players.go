package choices

import (
	"slices"
)

// Players holds the names that people have given. Each person's games and
// progress are filed under their name, except that the first person's are also
// those with no name, from before any was given.
type Players struct {
	// Names is in the order in which they were given.
	Names []string `json:"names,omitempty"`
	// Present is the name of whoever is playing.
	Present string `json:"present,omitzero"`
}

// Player returns the present player's name, or "" if nobody has given one.
func (p *Players) Player() string {
	if len(p.Names) == 0 || slices.Contains(p.Names, p.Present) {
		return p.Present
	}
	return p.Names[0]
}

// Key returns what to file a person's progress under: "" for the first, whose
// progress so stays theirs when they give a name.
func (p *Players) Key(name string) string {
	if len(p.Names) > 0 && name == p.Names[0] {
		return ""
	}
	return name
}
