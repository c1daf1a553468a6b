package robot

import (
	"context"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

// Player chooses moves.
type Player interface {
	// Moves returns the moves that it would make, best first, or none if all is
	// lost. It should return soon after ctx ends.
	Moves(ctx context.Context, p Position) ([]Move, error)
}

// Position is what a player sees of a game.
type Position struct {
	Mode  game.Mode
	Board board.Board
	// Well has the kinds of the board's cells. It is empty if they are not known.
	Well board.Well
	// Piece is the piece in play, where it is now.
	Piece   piece.Piece
	Next    []piece.Piece
	Held    piece.Kind
	CanHold bool
	// Bag holds the kinds that can follow the last of Next, or none if that is not known.
	Bag    piece.Set
	Streak game.Streak
	// Gravity is zero in play without time.
	Gravity game.Gravity
	// WaitingGarbage has yet to rise; GarbageRows lie at the bottom of the board.
	WaitingGarbage, GarbageRows int
}

// See returns the position of a game that has a piece in play.
func See(g *game.Game) Position {
	inPlay, _ := g.Piece()
	return Position{
		Mode: g.Mode(), Board: *g.Board(), Well: *g.Well(), Piece: inPlay, Next: g.Previews(),
		Held: g.Held(), CanHold: g.CanHold(), Bag: g.Bag(), Streak: g.Streak(), Gravity: g.Gravity(),
		WaitingGarbage: g.WaitingGarbage(), GarbageRows: g.GarbageRows(),
	}
}

// Move is where to put a piece.
type Move struct {
	// Piece is at rest. Any facing that covers the same cells will do.
	Piece piece.Piece
	// Spin is the least spin that it must lock with.
	Spin board.Spin
	// Hold says that the piece is the one that hold brings into play.
	Hold  bool
	Value Value
}

// Value is how good a move is, on a scale of its player's own.
type Value int32

// Pieces returns where a line of moves puts its pieces.
func Pieces(line []Move) []piece.Piece {
	pieces := make([]piece.Piece, len(line))
	for i, m := range line {
		pieces[i] = m.Piece
	}
	return pieces
}
