package replay

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"time"

	"tetris/board"
	"tetris/game"
)

// Header is what is known of a match before its first input.
type Header struct {
	Setup   game.Setup
	Started time.Time
	// Bots names the bot that starts in each seat, and is empty for a person.
	// The names are labels: nothing that reads a recording may run one.
	Bots [2]string
	// Names holds the name of the person in each seat, if they have given one.
	Names [2]string
	// People says that the second seat is a person's too.
	People bool
	// Untimed says that inputs took no game time, as in a script. Playback
	// then gives each a moment, so that there is something to watch.
	Untimed bool

	format format
}

// The reasons why a file cannot be played at all.
var (
	ErrNotRecording = errors.New("not a recording: choose a file that tetris wrote")
	ErrNewer        = errors.New("recorded by a newer version: update tetris to play it")
	errHeaderCut    = errors.New("cut short before piece 1: nothing is left to play")
	errHeaderBad    = errors.New("damaged before piece 1: restore it from a copy")
)

const (
	// prefixSize covers the magic, the two versions and the header's length.
	prefixSize     = len(magic) + 2 + 4
	maxHeaderBytes = 4 << 20
	// MaxLabel is the most letters that a player's label keeps.
	MaxLabel = 1000
)

// limited cuts the labels that are too long. It cannot refuse them, as the
// first release wrote a bot's command whole.
func limited(labels [2]string) [2]string {
	for seat, label := range labels {
		labels[seat] = fmt.Sprintf("%.*s", MaxLabel, label)
	}
	return labels
}

// headerFields is a Header as it is stored.
type headerFields struct {
	Mode    string    `json:"mode"`
	Seed    uint64    `json:"seed"`
	Level   int       `json:"level,omitzero"`
	Relaxed bool      `json:"relaxed,omitzero"`
	Alone   bool      `json:"alone,omitzero"`
	Board   []string  `json:"board,omitempty"`
	Queue   string    `json:"queue,omitzero"`
	Started time.Time `json:"started"`
	Bots    [2]string `json:"bots,omitzero"`
	Untimed bool      `json:"untimed,omitzero"`

	Names     [2]string         `json:"names,omitzero"`
	People    bool              `json:"people,omitzero"`
	Handicaps [2]handicapFields `json:"handicaps,omitzero"`
}

type handicapFields struct {
	AttackPercent int `json:"attack_percent,omitzero"`
	Garbage       int `json:"garbage,omitzero"`
}

func (h *Header) encode() ([]byte, error) {
	s, well := h.Setup, board.NewWell(h.Setup.Board)
	text, err := json.Marshal(headerFields{
		Mode: s.Mode.String(), Seed: s.Seed, Level: s.Level, Relaxed: s.Relaxed, Alone: s.Alone,
		Board: well.Text(), Queue: s.Queue, Started: h.Started.UTC(), Bots: limited(h.Bots), Untimed: h.Untimed,
		Names: limited(h.Names), People: h.People,
		Handicaps: [2]handicapFields{handicapFields(s.Handicaps[0]), handicapFields(s.Handicaps[1])},
	})
	if err != nil {
		return nil, err
	}
	if len(text) > maxHeaderBytes {
		return nil, fmt.Errorf("the queue is too long to record: keep it under %d MiB", maxHeaderBytes>>20)
	}
	return frame(text, cmp.Or(s.Revision, rulesRevision)), nil
}

// frame puts the prefix before the header's fields, and their checksum after.
func frame(text []byte, rules game.Revision) []byte {
	data := append([]byte(magic), byte(formatVersion), byte(rules))
	data = append(binary.LittleEndian.AppendUint32(data, uint32(len(text))), text...)
	return binary.LittleEndian.AppendUint32(data, crc32.Checksum(data, castagnoli))
}

// checkPrefix judges a file by its first bytes, before the rest is read.
func checkPrefix(data []byte) error {
	switch {
	case len(data) == 0 || !bytes.HasPrefix([]byte(magic), data[:min(len(data), len(magic))]):
		return ErrNotRecording
	case len(data) < prefixSize:
		return errHeaderCut
	case format(data[len(magic)]) > formatVersion || game.Revision(data[len(magic)+1]) > rulesRevision:
		return ErrNewer
	}
	return nil
}

// decodeHeader returns the header and the offset of the body.
func decodeHeader(data []byte) (h Header, body int, err error) {
	if err := checkPrefix(data); err != nil {
		return h, 0, err
	}
	size := binary.LittleEndian.Uint32(data[prefixSize-4:])
	if size > maxHeaderBytes {
		return h, 0, errHeaderBad
	}
	end := prefixSize + int(size)
	body = end + crc32.Size
	if body > len(data) {
		return h, 0, errHeaderCut
	}
	var f headerFields
	if crc32.Checksum(data[:end], castagnoli) != binary.LittleEndian.Uint32(data[end:]) ||
		json.Unmarshal(data[prefixSize:end], &f) != nil {
		return h, 0, errHeaderBad
	}
	h = Header{
		Setup: game.Setup{
			Seed: f.Seed, Level: f.Level, Relaxed: f.Relaxed, Alone: f.Alone, Queue: f.Queue,
			Handicaps: [2]game.Handicap{game.Handicap(f.Handicaps[0]), game.Handicap(f.Handicaps[1])},
			Revision:  max(game.Revision(data[len(magic)+1]), game.FirstSeatFirst),
		},
		Started: f.Started, Bots: limited(f.Bots), Names: limited(f.Names), People: f.People, Untimed: f.Untimed,
		format: format(data[len(magic)]),
	}
	h.Setup.Mode, err = game.ParseMode(f.Mode)
	if err != nil {
		return h, 0, ErrNewer
	}
	h.Setup.Board, err = board.Parse(f.Board)
	if err != nil {
		return h, 0, errHeaderBad
	}
	return h, body, nil
}
