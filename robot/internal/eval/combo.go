package eval

import (
	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot/internal/movegen"
)

// Combo is the Judge for a long combo. It wants every piece to clear, and a
// stack on which as many kinds as can be would clear next.
type Combo struct{ Rules *game.Rules }

// Frame implements Judge.
func (Combo) Frame(s *State, _, limit int8) { s.Floor, s.Ceiling = 0, limit }

// Outlook implements Judge.
func (Combo) Outlook() Outlook { return Outlook{Discount: One - One/16, Death: -256 * One} }

// PruneMargin implements Judge.
func (Combo) PruneMargin(Value) Value { return One }

// Reward implements Judge.
func (Combo) Reward(l *game.Landing) Value {
	if l.Cleared == 0 {
		return -4 * One
	}
	return 0
}

// Evaluate implements Judge.
func (c Combo) Evaluate(s *State) (worth Value) {
	b, walls := &s.Board, c.Rules.Start.Board()
	for x, column := range b {
		// A stack is tidy if it is low and has no holes. The mode's own walls cost nothing.
		if height := column.Top(); height > walls[x].Top() {
			worth -= Value(height*height)*One/64 + Value(height-column.Count())*One/8
		}
	}
	if s.Streak.Clears == 0 {
		return worth - 2*One - Value(b.Holes())*One/2
	}
	var buffer [64]movegen.Placement
	for kind := range piece.All.Kinds() {
		inPlay, fits := game.Spawn(b, piece.Piece{System: c.Rules.System, Kind: kind})
		if !fits || !anyClears(b, movegen.Reachable(buffer[:0], b, inPlay)) {
			worth -= One / 4 * Value(1+flag(s.Bag.Has(kind))+flag(s.Held == kind)) / 2
		}
	}
	return worth
}

func anyClears(b *board.Board, placements []movegen.Placement) bool {
	for _, placed := range placements {
		after := *b
		if after.Place(placed.Piece); after.FullRows() != 0 {
			return true
		}
	}
	return false
}
