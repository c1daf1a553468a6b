// Package fumen reads and writes fumens, the lines of text in which players
// share positions.
//
// A fumen is a list of pages. Each is stored as the change from what the page
// before left, then its piece and switches, and then its comment if that is new.
package fumen

import (
	"tetris/board"
	"tetris/piece"
)

// The limits of a fumen.
const (
	MaxBytes = 1 << 20
	MaxPages = 10_000
	// Rows is the height of a page's board.
	Rows = 23
)

// Page is one picture of a fumen.
type Page struct {
	// Well is without the piece, and may have full rows.
	Well board.Well
	// Piece is of no kind if there is none.
	Piece piece.Piece
	// Comment is from outside: clean it before showing it.
	Comment string
	// Locks says that the piece stays, and that full rows clear, on the way to the next page.
	Locks bool
}

// action is what a page does.
type action struct {
	piece                          piece.Piece
	rise, mirror, commented, locks bool
}

// facings is in the format's order.
var facings = [...]piece.Facing{piece.South, piece.East, piece.North, piece.West}

// anchor returns the cell that the format names a piece by. For T, L and J it
// is the middle of the matrix. For the others, facings that look alike share one.
func anchor(p piece.Piece) piece.Cell {
	corner, upright := p.Corner(), p.Shape().Height > p.Shape().Width
	switch {
	case p.Kind == piece.T || p.Kind == piece.L || p.Kind == piece.J:
		return piece.Cell{X: p.X + 1, Y: p.Y + 1}
	case p.Kind == piece.I && upright:
		return piece.Cell{X: corner.X, Y: corner.Y + 2}
	case p.Kind == piece.I:
		return piece.Cell{X: corner.X + 1, Y: corner.Y}
	case p.Kind == piece.O || p.Kind == piece.Z && upright:
		return piece.Cell{X: corner.X, Y: corner.Y + 1}
	default:
		return piece.Cell{X: corner.X + 1, Y: corner.Y + 1}
	}
}

// modern returns the Modern piece that covers the same cells as one of any system.
func modern(p piece.Piece) piece.Piece {
	twin := piece.Piece{System: piece.Modern, Kind: p.Kind, Facing: p.Facing}
	for twin.Shape().Cells != p.Shape().Cells {
		twin = twin.Turned(piece.Clockwise)
	}
	return twin.Moved(p.Corner().X-twin.Corner().X, p.Corner().Y-twin.Corner().Y)
}

func onBoard(p piece.Piece, rows int) bool {
	corner, shape := p.Corner(), p.Shape()
	return corner.X >= 0 && corner.Y >= 0 && corner.X+shape.Width <= board.Width && int(corner.Y+shape.Height) <= rows
}
