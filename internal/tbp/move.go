package tbp

import (
	"errors"
	"fmt"
	"slices"

	"tetris/board"
	"tetris/game"
	"tetris/internal/text/clean"
	"tetris/internal/text/names"
	"tetris/piece"
	"tetris/robot"
)

type move struct {
	Location location `json:"location"`
	Spin     string   `json:"spin"`
}

// location places a piece by its centre.
type location struct {
	Type        string `json:"type"`
	Orientation string `json:"orientation"`
	X           int    `json:"x"`
	Y           int    `json:"y"`
}

var (
	orientations = []string{piece.North: "north", piece.East: "east", piece.South: "south", piece.West: "west"}
	spins        = []string{board.NoSpin: "none", board.MiniSpin: "mini", board.FullSpin: "full"}
)

// centre returns the cell of a piece's matrix that the protocol names it by.
// The matrices of I and O have no middle, so theirs turns with the piece.
func centre(p piece.Piece) piece.Cell {
	switch p.Kind {
	case piece.I:
		return [...]piece.Cell{{X: 1, Y: 2}, {X: 2, Y: 2}, {X: 2, Y: 1}, {X: 1, Y: 1}}[p.Facing]
	case piece.O:
		return [...]piece.Cell{{X: 0, Y: 0}, {X: 0, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: 0}}[p.Facing]
	default:
		return piece.Cell{X: 1, Y: 1}
	}
}

func moveOf(m robot.Move) move {
	p, c := m.Piece, centre(m.Piece)
	return move{location{p.Kind.String(), orientations[p.Facing], int(p.X + c.X), int(p.Y + c.Y)}, spins[m.Spin]}
}

func (l location) String() string {
	return fmt.Sprintf("%s %s at x=%d, y=%d", clean.Short(l.Type, 8), clean.Short(l.Orientation, 8), l.X, l.Y)
}

// piece returns the piece at the location, which must be free on the board.
func (l location) piece(b *board.Board) (piece.Piece, error) {
	kind, err := piece.ParseKind(l.Type)
	if err != nil {
		return piece.Piece{}, errors.New("there is no such piece")
	}
	facing, err := names.Find("orientation", l.Orientation, orientations)
	if err != nil {
		return piece.Piece{}, errors.New("there is no such orientation")
	}
	p := piece.Piece{System: piece.Modern, Kind: kind, Facing: piece.Facing(facing)}
	c := centre(p)
	p = p.Moved(int8(l.X)-c.X, int8(l.Y)-c.Y)
	if l.X < 0 || l.X >= board.Width || l.Y < 0 || l.Y >= board.Height || !b.Fits(p) {
		return piece.Piece{}, errors.New("it does not fit there")
	}
	return p, nil
}

// claimedSpin returns the spin that a move says it makes, if our rules know it.
func (m move) claimedSpin(p piece.Piece) board.Spin {
	if p.Kind != piece.T {
		return board.NoSpin
	}
	return board.Spin(max(slices.Index(spins, m.Spin), 0))
}

func anywhere(piece.Piece) bool { return true }

// readSuggestion turns a bot's moves into ours, leaving out those that are
// plainly illegal; whether keys can reach the rest is for a pilot to find out.
// Bots disagree on what a spin is, so each place comes with every spin that
// its cells allow, best first.
func readSuggestion(suggested []move, p *robot.Position) (moves []robot.Move, err error) {
	for _, m := range suggested {
		placed, fault := m.Location.piece(&p.Board)
		hold := placed.Kind != p.Piece.Kind
		switch {
		case fault != nil:
		case hold && placed.Kind != afterHold(p):
			fault = errors.New("that piece is neither in play nor to be had by hold")
		case !p.Board.Rests(placed):
			fault = errors.New("it would hang in the air")
		default:
			for spin := int(p.Board.BestSpin(placed, anywhere)); spin >= 0; spin-- {
				moves = append(moves, robot.Move{Piece: placed, Spin: board.Spin(spin), Hold: hold})
			}
		}
		if err == nil && fault != nil {
			err = fmt.Errorf("it suggested an illegal move, %v: %w", m.Location, fault)
		}
	}
	if len(moves) > 0 {
		return moves, nil
	}
	return nil, err
}

// afterHold returns the kind that hold would bring into play, or None.
func afterHold(p *robot.Position) piece.Kind {
	if !p.CanHold {
		return piece.None
	}
	next := piece.None
	if len(p.Next) > 0 {
		next = p.Next[0].Kind
	}
	comes, _ := game.AfterHold(p.Held, next)
	return comes
}
