package eval

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"

	"tetris/board"
	"tetris/internal/text/clean"
)

// MinRows is the lowest well that every piece fits in every way.
const MinRows = 4

func (file *weightsFile) net() (*Net, error) {
	switch {
	case file.Rows < MinRows || file.Rows > board.Visible:
		return nil, fmt.Errorf("rows is %d: it must be from %d to %d", file.Rows, MinRows, board.Visible)
	case file.Weights != nil:
		return nil, fmt.Errorf("weights is not a field of version %d", netVersion)
	}
	_, spins := file.Inputs[tables[len(tables)-1].name]
	n := NewNet(Rewards{}, file.Rows, spins)
	if err := n.Rewards.fields().read(file.Aim); err != nil {
		return nil, err
	}
	if err := readRow("output", file.Output, &n.Output); err != nil {
		return nil, err
	}
	return n, file.readInputs(n)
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
		return fmt.Errorf("inputs.%s is not a table of this network", clean.Word(unknown))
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
	var inputs []string
	for _, t := range n.tables() {
		var rows []string
		for _, row := range n.Inputs[t.first:t.end] {
			rows = append(rows, row.json())
		}
		inputs = append(inputs, fmt.Sprintf("    %q: [\n      %s\n    ]", t.name, strings.Join(rows, ",\n      ")))
	}
	_, err = fmt.Fprintf(w, "{\n  \"version\": %d,\n  \"command\": %s,\n  \"rows\": %d,\n  \"aim\": %s,\n  \"output\": %s,\n  \"inputs\": {\n%s\n  }\n}\n",
		netVersion, quoted, n.Rows, n.Rewards.fields().json(), n.Output.json(), strings.Join(inputs, ",\n"))
	return err
}

func (r *Row) json() string { return strings.ReplaceAll(fmt.Sprint(*r), " ", ",") }
