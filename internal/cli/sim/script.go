package sim

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tetris/board"
	"tetris/game"
	"tetris/internal/text/clean"
)

// script is a game's start and what is then done to it.
type script struct {
	setup game.Setup
	// actions stay as text, which is a quarter the size of their steps.
	actions string
}

// step is an action or a wait.
type step struct {
	action game.Action
	wait   game.Ticks
}

// fields is a line as it is written.
type fields struct {
	Mode    string `json:"mode"`
	Board   rows   `json:"board"`
	Queue   string `json:"queue"`
	Seed    uint64 `json:"seed"`
	Level   *int   `json:"level"`
	Actions string `json:"actions"`
}

// rows is a board that is refused unread if it is far too large, as each row costs memory.
type rows []string

// UnmarshalJSON implements json.Unmarshaler.
func (r *rows) UnmarshalJSON(text []byte) error {
	if bytes.Count(text, []byte(",")) > 100*board.Height*board.Width {
		return errHugeBoard
	}
	return json.Unmarshal(text, (*[]string)(r))
}

var errHugeBoard = fmt.Errorf("board is over %d rows of %d cells", board.Height, board.Width)

// parse reads one line of JSON.
func parse(line []byte, findMode func(string) (game.Mode, error)) (*script, error) {
	if len(line) > maxLine {
		return nil, fmt.Errorf("over the limit of %d MiB, so reading stops: write one game a line", maxLine>>20)
	}
	f, err := decode(line)
	if err != nil {
		return nil, err
	}
	setup, err := f.setup(findMode)
	if err != nil {
		return nil, err
	}
	s := &script{setup: setup, actions: f.Actions}
	if _, err = game.NewMatch(setup); err != nil {
		return nil, err
	}
	// Any other game ends by itself, however long the wait.
	rules, waited := setup.Mode.Rules(), game.Ticks(0)
	mayLast := rules.Endless || slices.Min(rules.Speeds[:rules.MaxLevel]) < game.RowPerTick/game.Gravity(game.Second)
	for word := range strings.FieldsSeq(f.Actions) {
		step, err := parseStep(word)
		if err != nil {
			return nil, err
		}
		if waited += min(step.wait, game.MostTime+1); mayLast && waited > game.MostTime {
			return nil, fmt.Errorf("actions wait for more than %d ticks, which is the limit in a mode that may never end", game.MostTime)
		}
	}
	return s, nil
}

func decode(line []byte) (fields, error) {
	const mend = `write one object a line, such as {"mode":"classic","actions":"left drop"}`
	f := fields{Mode: game.Classic.String()}
	if !bytes.HasPrefix(bytes.TrimSpace(line), []byte("{")) {
		return f, errors.New("not a JSON object: " + mend)
	}
	err := json.Unmarshal(line, &f)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return f, fmt.Errorf("%s has a JSON %s: write %s", mismatch.Field, clean.Word(mismatch.Value), expected(mismatch.Field))
	}
	if err != nil && !errors.Is(err, errHugeBoard) {
		return f, fmt.Errorf("%w: %s", err, mend)
	}
	return f, err
}

func expected(field string) string {
	switch field {
	case "board":
		return `a list of rows, such as ["#########."]`
	case "seed", "level":
		return "a whole number with no sign, point or quotes"
	default:
		return "one string in quotes"
	}
}

func (f *fields) setup(findMode func(string) (game.Mode, error)) (s game.Setup, err error) {
	s = game.Setup{Seed: f.Seed, Queue: f.Queue}
	s.Mode, err = findMode(strings.TrimSpace(f.Mode))
	if err != nil {
		return s, err
	}
	if s.Seats() > 1 {
		s.Wells = 1
	}
	if f.Level != nil {
		// To a Setup, level 0 means that none was given.
		s.Level = *f.Level
		if s.Level == 0 {
			return s, errors.New("level 0 is out of range: levels start at 1")
		}
	}
	s.Well, err = board.ParseStack(f.Board)
	return s, err
}

func parseStep(word string) (step, error) {
	if count, isWait := strings.CutPrefix(strings.ToLower(word), "wait:"); isWait {
		ticks, err := strconv.ParseUint(count, 10, 63)
		if err != nil {
			return step{}, fmt.Errorf("actions has %q: wait takes a whole number of ticks, as in wait:60", clean.Word(word))
		}
		return step{wait: game.Ticks(ticks)}, nil
	}
	action, err := game.ParseAction(word)
	if err != nil {
		return step{}, fmt.Errorf("%w, or wait:N", err)
	}
	return step{action: action}, nil
}
