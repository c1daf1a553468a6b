// Package record keeps what each player has done in puzzles and in the drill.
package record

import (
	"path/filepath"

	"tetris/internal/fileio/stored"
	"tetris/internal/practice/drill"
	"tetris/internal/practice/puzzle"
)

// Player is one person's record.
type Player struct {
	// Solved counts the puzzles that were solved without being shown, and
	// Difficulty is the one last chosen. Both are indexed by the kind's name.
	Solved     map[string]int               `json:"solved,omitempty"`
	Difficulty map[string]puzzle.Difficulty `json:"difficulty,omitempty"`
	Mistakes   puzzle.Deck                  `json:"mistakes,omitempty"`
	Drill      drill.Record                 `json:"drill,omitzero"`
}

// File holds the players by what their progress is filed under.
type File struct {
	*stored.File[map[string]Player]
}

// Load reads the records in a folder. It gives a usable file even with an error.
func Load(folder string) (File, error) {
	const version = 1
	file, err := stored.Load[map[string]Player](filepath.Join(folder, "practice.json"), version)
	return File{file}, err
}

// Change changes one player's record and stores it.
func (f File) Change(key string, change func(*Player)) error {
	return f.Update(func(players *map[string]Player) {
		if *players == nil {
			*players = map[string]Player{}
		}
		p := (*players)[key]
		if p.Solved == nil {
			p.Solved = map[string]int{}
		}
		if p.Difficulty == nil {
			p.Difficulty = map[string]puzzle.Difficulty{}
		}
		change(&p)
		(*players)[key] = p
	})
}
