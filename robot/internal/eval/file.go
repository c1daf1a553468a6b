package eval

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/dustin/go-humanize"

	"tetris/internal/fileio/plaintext"
	"tetris/internal/text/clean"
)

// The versions of the weights file: one for each kind of network.
const (
	netVersion  = 1
	deepVersion = 2
)

// The limits of a weights file. The largest real one has 1 MB, or 70,000 numbers.
const (
	maxFileSize = 8 << 20
	maxNumbers  = 200_000
)

// Network is a judge whose weights were trained, and can be stored.
type Network interface {
	Judge
	// Spins reports whether it has the features of Modern play.
	Spins() bool
	// Write stores it, with the command that made it.
	Write(w io.Writer, command string) error
}

// weightsFile is the JSON form of a Network. Its numbers are integers, with 1024 as 1.0.
type weightsFile struct {
	Version int                        `json:"version"`
	Command string                     `json:"command"`
	Aim     map[string]json.RawMessage `json:"aim"`

	// These hold a Net.
	Rows   int8                         `json:"rows"`
	Output json.RawMessage              `json:"output"`
	Inputs map[string][]json.RawMessage `json:"inputs"`

	// Weights holds a Deep.
	Weights []byte `json:"weights"`
}

// Read reads a weights file. An error names the field that is wrong.
func Read(r io.Reader) (Network, error) {
	text, err := io.ReadAll(plaintext.NewReader(io.LimitReader(r, maxFileSize+1)))
	switch {
	case err != nil:
		return nil, err
	case len(text) > maxFileSize:
		return nil, fmt.Errorf("not a weights file: it has more than %d MB", maxFileSize>>20)
	case bytes.Count(text, []byte(",")) > maxNumbers:
		return nil, fmt.Errorf("not a weights file: it has more than %s numbers", humanize.Comma(maxNumbers))
	}
	var file weightsFile
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&file)
	if err == nil && decoder.More() {
		err = errors.New("there is more after its end")
	}
	if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrongType.Field != "" {
		return nil, fmt.Errorf("%s cannot hold the %s", clean.Word(wrongType.Field), clean.Word(wrongType.Value))
	}
	switch {
	case file.Version > deepVersion:
		return nil, fmt.Errorf("version is %d: these weights need a newer tetris", file.Version)
	case err != nil:
		return nil, fmt.Errorf("not a weights file (tetris train writes them): %s", clean.Short(err.Error(), 80))
	case file.Version == netVersion:
		return file.net()
	case file.Version == deepVersion:
		return file.deep()
	default:
		return nil, fmt.Errorf("version is missing: it must be %d or %d", netVersion, deepVersion)
	}
}
