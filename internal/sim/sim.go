// Package sim plays games that are written down as JSON, one a line, and
// answers each with how it ended. Tests and bug reports use it to state an
// exact game without a window.
package sim

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"tetris/game"
	"tetris/internal/plaintext"
)

// Answer is how a scripted game stands after its last action.
type Answer struct {
	Board  []string `json:"board"`
	Lines  int      `json:"lines"`
	Score  int64    `json:"score"`
	Level  int      `json:"level"`
	Pieces int      `json:"pieces"`
	Attack int      `json:"attack"`
	Over   bool     `json:"over"`
}

type refusal struct {
	Error string `json:"error"`
}

// Run answers each line of in with a line on out. A bad line is answered with
// its error and the rest still run; Run then returns the first such error.
func Run(in io.Reader, out io.Writer) error {
	lines, answers := bufio.NewReader(plaintext.NewReader(in)), json.NewEncoder(out)
	var firstBad error
	for number, more := 1, true; more; number++ {
		line, err := lines.ReadBytes('\n')
		if more = err == nil; !more && !errors.Is(err, io.EOF) {
			return err
		}
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		if s, bad := Parse(line); bad == nil {
			err = answers.Encode(s.Play())
		} else {
			bad = fmt.Errorf("line %d: %w", number, bad)
			err = answers.Encode(refusal{bad.Error()})
			if firstBad == nil {
				firstBad = bad
			}
		}
		if err != nil {
			return err
		}
	}
	return firstBad
}

// Play runs the script from its start.
func (s *Script) Play() Answer {
	match := s.start
	g := match.Game(0)
	for _, step := range s.steps {
		for left := step.wait; left > 0 && !g.Over(); left-- {
			match.Advance(nil)
		}
		if match.Apply(nil, 0, game.Input{Action: step.action}).Has(game.Locked) {
			for g.Delay() > 0 && !g.Over() {
				match.Advance(nil)
			}
		}
	}
	stats := g.Stats()
	return Answer{
		Board: g.Well().Text(), Lines: stats.Lines, Score: stats.Score, Level: stats.Level,
		Pieces: stats.Pieces, Attack: stats.Attack, Over: g.Over(),
	}
}
