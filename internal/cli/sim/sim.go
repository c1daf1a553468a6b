// Package sim plays games that are written down as JSON, one a line, and
// answers each with how it ended. Tests and bug reports use it to state an
// exact game without a window.
package sim

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"tetris/game"
	"tetris/internal/fileio/plaintext"
	"tetris/internal/replay"
	"tetris/internal/text/clean"
)

// maxLine is room for a game of some 300,000 pieces.
const maxLine = 8 << 20

// answer is how a scripted game stands after its last action.
type answer struct {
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
// its error and the rest still run; Run then returns the first such error. A
// line that is too long is the last, as it may never end.
// Unless recordDir is empty, each game is recorded there. FindMode looks up what a line names as its mode.
func Run(in io.Reader, out io.Writer, recordDir string, findMode func(string) (game.Mode, error)) error {
	if err := replay.MakeFolder(recordDir); err != nil {
		return err
	}
	limited := &io.LimitedReader{R: plaintext.NewReader(in)}
	lines, answers := bufio.NewReader(limited), json.NewEncoder(out)
	answers.SetEscapeHTML(false)
	var firstBad error
	for number, more := 1, true; more; number++ {
		limited.N = maxLine + 1
		line, err := lines.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		more = err == nil && len(line) <= maxLine
		if len(line) <= maxLine && len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		if s, bad := parse(line, findMode); bad == nil {
			err = s.answer(answers, recordDir)
		} else {
			bad = fmt.Errorf("line %d: %s", number, clean.Message(bad.Error()))
			err = answers.Encode(refusal{bad.Error()})
			firstBad = cmp.Or(firstBad, bad)
		}
		if err != nil {
			return err
		}
	}
	return firstBad
}

func (s *script) answer(answers *json.Encoder, recordDir string) error {
	recorder, err := replay.Create(recordDir, replay.Header{Setup: s.setup, Untimed: true})
	if err != nil {
		return err
	}
	return errors.Join(answers.Encode(s.play(recorder.Match(), recorder.Step)), recorder.Finish())
}

// play runs the script on a match that stands at its start.
func (s *script) play(match *game.Match, watch func(game.Step)) answer {
	g := match.Game(0)
	for word := range strings.FieldsSeq(s.actions) {
		step, _ := parseStep(word) // parse has checked them all.
		for left := step.wait; left > 0 && !g.Over(); left-- {
			match.Advance(watch)
		}
		if match.Apply(watch, 0, game.Input{Action: step.action}).Has(game.Locked) {
			for g.Delay() > 0 && !g.Over() {
				match.Advance(watch)
			}
		}
	}
	stats := g.Stats()
	return answer{
		Board: g.Well().Text(), Lines: stats.Lines, Score: stats.Score, Level: stats.Level,
		Pieces: stats.Pieces, Attack: stats.Attack, Over: g.Over(),
	}
}
