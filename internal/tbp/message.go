// Package tbp speaks the Tetris Bot Protocol, both ways: Serve offers a
// robot.Player to any frontend, and a Bot makes any program that speaks the
// protocol a robot.Player.
//
// The protocol is one JSON message a line on standard input and output. Its
// specification is the repository tetris-bot-protocol/tbp-spec.
package tbp

import (
	"encoding/json"
	"io"
)

// messageType tells the messages apart. Unknown ones are ignored.
type messageType string

// What a frontend says.
const (
	rulesType    messageType = "rules"
	startType    messageType = "start"
	suggestType  messageType = "suggest"
	playType     messageType = "play"
	newPieceType messageType = "new_piece"
	stopType     messageType = "stop"
	quitType     messageType = "quit"
)

// What a bot says.
const (
	infoType       messageType = "info"
	readyType      messageType = "ready"
	errorType      messageType = "error"
	suggestionType messageType = "suggestion"
)

// maxMessageBytes is some hundred times what a full board takes.
const maxMessageBytes = 1 << 20

// header is the start of every message, and the whole of the simple ones.
type header struct {
	Type messageType `json:"type"`
}

type infoMessage struct {
	header
	Name     string   `json:"name"`
	Version  string   `json:"version"`
	Author   string   `json:"author"`
	Features []string `json:"features"`
}

type rulesMessage struct {
	header
	Randomizer string `json:"randomizer"`
}

type errorMessage struct {
	header
	Reason string `json:"reason"`
}

type startMessage struct {
	header
	Hold       *string  `json:"hold"`
	Queue      []string `json:"queue"`
	Combo      int      `json:"combo"`
	BackToBack bool     `json:"back_to_back"`
	// Board lists rows from the floor up. An empty cell is null.
	Board [][]*string `json:"board"`
	// Randomizer is read apart, so that one of an unknown shape spoils nothing.
	Randomizer json.RawMessage `json:"randomizer,omitempty"`
}

// sevenBag is the only randomizer that tells a player anything of use.
const sevenBag = "seven_bag"

type randomizer struct {
	Type string `json:"type"`
	// BagState holds what is left in the bag at the end of the queue.
	BagState []string `json:"bag_state"`
}

type playMessage struct {
	header
	Move move `json:"move"`
}

type newPieceMessage struct {
	header
	Piece string `json:"piece"`
}

type suggestionMessage struct {
	header
	Moves []move `json:"moves"`
}

// typeOf reads only a line's type, so that the fields of an unknown message
// can be anything.
func typeOf(line []byte) (messageType, error) {
	var h header
	err := json.Unmarshal(line, &h)
	return h.Type, err
}

// send writes a message and its line break in one write.
func send(w io.Writer, message any) error { return json.NewEncoder(w).Encode(message) }
