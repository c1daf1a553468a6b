package game

import (
	"cmp"
	"fmt"
	"strings"

	"tetris/board"
	"tetris/piece"
)

// Setup is everything that fixes a game before the first action.
// The zero value is a plain Classic game.
type Setup struct {
	Mode Mode
	Seed uint64
	// Level is the starting level in Classic or Marathon. Zero means the first.
	Level int
	// Relaxed holds Classic or Marathon at the starting level.
	Relaxed bool
	// Alone leaves the opponent out of a Versus match.
	Alone bool
	// Board holds cells that are filled from the start.
	Board board.Board
	// Queue lists the first pieces, such as "T I O"; the seed deals the rest.
	// In Classic a digit gives the turns that a piece arrives with: "T2 I1".
	Queue string
	// Handicaps holds each seat's, in a match of two.
	Handicaps [2]Handicap
	// Revision is that of the rules, for an older recording. Zero means the latest.
	Revision Revision
}

// Revision numbers the versions of the rules. It rises whenever the same
// inputs would give another game.
type Revision uint8

// The revisions.
const (
	// FirstSeatFirst settles each input at once, so the first seat of a match loses every tie.
	FirstSeatFirst Revision = iota + 1
	// FairTicks lets both wells play all of a tick before either affects the other.
	FairTicks

	latestRevision = FairTicks
)

// Seats returns the number of wells in the match that the setup starts.
func (s *Setup) Seats() Seat {
	if s.Alone {
		return 1
	}
	return s.Mode.Rules().Seats
}

func (s *Setup) validate() error {
	if int(s.Mode) >= len(modes) {
		return fmt.Errorf("unknown mode number %d", s.Mode)
	}
	top, cleared := s.Mode.MaxLevel(), s.Board
	switch {
	case top == 1 && s.Level != 0:
		return fmt.Errorf("%s has no starting level: leave it out, or play classic or marathon", s.Mode)
	case top == 1 && s.Relaxed:
		return fmt.Errorf("%s never speeds up: leave out relaxed, or play classic or marathon", s.Mode)
	case s.Level < 0 || s.Level > top:
		return fmt.Errorf("level %d is out of range: %s takes 1 to %d", s.Level, s.Mode, top)
	case s.Board.Top() > board.Height:
		return fmt.Errorf("board has more than %d rows", board.Height)
	case cleared.ClearFullRows() != 0:
		return fmt.Errorf("board has a full row")
	case s.Revision > latestRevision:
		return fmt.Errorf("rules revision %d is unknown: the latest is %d", s.Revision, latestRevision)
	case s.Seats() == 1 && s.Handicaps != [2]Handicap{}:
		return fmt.Errorf("only a match of two has handicaps")
	}
	return cmp.Or(s.Handicaps[0].validate(), s.Handicaps[1].validate())
}

// parseQueue packs a queue into a string, which a copied game can share safely.
func parseQueue(text string, system piece.System) (string, error) {
	var packed []byte
	for word := range strings.FieldsSeq(text) {
		letter := strings.TrimRight(word, "0123456789")
		kind, err := piece.ParseKind(letter)
		if err != nil {
			return "", fmt.Errorf("queue has %q: %w, with a space between pieces", word, err)
		}
		facing := piece.North
		switch turns := word[len(letter):]; {
		case turns == "":
		case RulesOf(system).Bag:
			return "", fmt.Errorf("queue has %q: only classic pieces arrive turned, so write %s", word, kind)
		case len(turns) > 1 || turns > "3":
			return "", fmt.Errorf("queue has %q: a piece arrives with 0 to 3 turns", word)
		default:
			facing = piece.Facing(turns[0] - '0')
		}
		packed = append(packed, byte(dealtAs(kind, facing)))
	}
	return string(packed), nil
}
