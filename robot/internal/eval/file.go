package eval

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"tetris/board"
	"tetris/internal/fileio/plaintext"
	"tetris/internal/text/names"
)

const (
	fileVersion = 1
	maxFileSize = 8 << 20
)

// MinRows is the lowest well that every piece fits in every way.
const MinRows = 4

// weightsFile is the JSON form of a Net. Its numbers are integers, with 1024 as 1.0.
type weightsFile struct {
	Version int                          `json:"version"`
	Command string                       `json:"command"`
	Rows    int8                         `json:"rows"`
	Aim     map[string]json.RawMessage   `json:"aim"`
	Output  json.RawMessage              `json:"output"`
	Inputs  map[string][]json.RawMessage `json:"inputs"`
}

type rewardField struct {
	name      string
	value     *Value
	low, high Value
}

func (a *Rewards) fields() []rewardField {
	const reward = 16 * One
	return []rewardField{
		{"no_clear", &a.Clears[0], -reward, reward},
		{"single", &a.Clears[1], -reward, reward},
		{"double", &a.Clears[2], -reward, reward},
		{"triple", &a.Clears[3], -reward, reward},
		{"tetris", &a.Clears[4], -reward, reward},
		{"attack", &a.Attack, -reward, reward},
		{"dug", &a.Dug, -reward, reward},
		{"death", &a.Death, -4 * reward, 0},
		{"discount", &a.Discount, 1, One},
		{"caution", &a.Caution, 0, 4 * One},
	}
}

// Set changes fields by their names in a weights file, and checks the whole aim.
func (a *Rewards) Set(values map[string]Value) error {
	fields, known := a.fields(), []string{}
	for _, field := range fields {
		known = append(known, field.name)
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		i, err := names.Find("aim field", name, known)
		if err != nil {
			return err
		}
		*fields[i].value = values[name]
	}
	for _, field := range fields {
		if *field.value < field.low || *field.value > field.high {
			return fmt.Errorf("aim.%s is %d: it must be from %d to %d, with %d as 1.0", field.name, *field.value, field.low, field.high, One)
		}
	}
	return nil
}

// ReadNet reads a weights file. An error names the field that is wrong.
func ReadNet(r io.Reader) (*Net, error) {
	var file weightsFile
	decoder := json.NewDecoder(plaintext.NewReader(io.LimitReader(r, maxFileSize)))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&file)
	if err == nil && decoder.More() {
		err = errors.New("there is more after its end")
	}
	if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrongType.Field != "" {
		return nil, fmt.Errorf("%s cannot hold the %s", wrongType.Field, wrongType.Value)
	}
	switch {
	case file.Version > fileVersion:
		return nil, fmt.Errorf("version is %d: these weights need a newer tetris", file.Version)
	case err != nil:
		return nil, fmt.Errorf("not a weights file (tetris train writes them): %w", err)
	case file.Version < 1:
		return nil, fmt.Errorf("version is missing: it must be %d", fileVersion)
	case file.Rows < MinRows || file.Rows > board.Visible:
		return nil, fmt.Errorf("rows is %d: it must be from %d to %d", file.Rows, MinRows, board.Visible)
	}
	_, spins := file.Inputs[tables[len(tables)-1].name]
	n := NewNet(Rewards{}, file.Rows, spins)
	if err := file.readRewards(&n.Rewards); err != nil {
		return nil, err
	}
	if err := readRow("output", file.Output, &n.Output); err != nil {
		return nil, err
	}
	if err := file.readInputs(n); err != nil {
		return nil, err
	}
	return n, nil
}

func (file *weightsFile) readRewards(aim *Rewards) error {
	for _, field := range aim.fields() {
		if _, ok := file.Aim[field.name]; !ok {
			return fmt.Errorf("aim.%s is missing", field.name)
		}
	}
	values := map[string]Value{}
	for name, text := range file.Aim {
		value, err := strconv.ParseInt(string(text), 10, 32)
		if err != nil {
			return fmt.Errorf("aim.%s must be a whole number, with %d as 1.0", name, One)
		}
		values[name] = Value(value)
	}
	return aim.Set(values)
}

func (file *weightsFile) readInputs(n *Net) error {
	for _, t := range n.tables() {
		field := "inputs." + t.name
		rows, ok := file.Inputs[t.name]
		if !ok {
			return fmt.Errorf("%s is missing", field)
		}
		delete(file.Inputs, t.name)
		if len(rows) != int(t.end-t.first) {
			return fmt.Errorf("%s has %d rows: it must have %d", field, len(rows), t.end-t.first)
		}
		for i, row := range rows {
			if err := readRow(fmt.Sprintf("%s[%d]", field, i), row, &n.Inputs[int(t.first)+i]); err != nil {
				return err
			}
		}
	}
	for unknown := range file.Inputs {
		return fmt.Errorf("inputs.%s is not a table of this network", unknown)
	}
	return nil
}

func readRow(field string, text json.RawMessage, row *Row) error {
	var weights []int16
	if text != nil && (json.Unmarshal(text, &weights) != nil || bytes.Contains(text, []byte("null"))) {
		return fmt.Errorf("%s must be a list of whole numbers from %d to %d", field, math.MinInt16, math.MaxInt16)
	}
	if len(weights) != Hidden {
		return fmt.Errorf("%s has %d weights: it must have %d", field, len(weights), Hidden)
	}
	*row = Row(weights)
	return nil
}

func (n *Net) tables() []table {
	count := 0
	for count < len(tables) && int(tables[count].end) <= len(n.Inputs) {
		count++
	}
	return tables[:count]
}

// Write stores the network, a row of weights to a line, with the command that made it.
func (n *Net) Write(w io.Writer, command string) error {
	quoted, err := json.Marshal(command)
	if err != nil {
		return err
	}
	var aim, inputs []string
	for _, field := range n.Rewards.fields() {
		aim = append(aim, fmt.Sprintf("%q: %d", field.name, *field.value))
	}
	for _, t := range n.tables() {
		var rows []string
		for _, row := range n.Inputs[t.first:t.end] {
			rows = append(rows, row.json())
		}
		inputs = append(inputs, fmt.Sprintf("    %q: [\n      %s\n    ]", t.name, strings.Join(rows, ",\n      ")))
	}
	_, err = fmt.Fprintf(w, "{\n  \"version\": %d,\n  \"command\": %s,\n  \"rows\": %d,\n  \"aim\": {%s},\n  \"output\": %s,\n  \"inputs\": {\n%s\n  }\n}\n",
		fileVersion, quoted, n.Rows, strings.Join(aim, ", "), n.Output.json(), strings.Join(inputs, ",\n"))
	return err
}

func (r *Row) json() string { return strings.ReplaceAll(fmt.Sprint(*r), " ", ",") }
