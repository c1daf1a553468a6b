// Package movegen finds the places where a piece can come to rest.
//
// There is a Generator for each way of moving: Reachable for keys without
// gravity, Steered for keys under Classic gravity, Grounded for keys under instant
// gravity, and Drops for the straight falls of the research benchmark. Those use no flip, but Flipping and GroundedFlipping do.
package movegen

import (
	"tetris/board"
	"tetris/piece"
)

// Placement is a resting piece, with the best spin that brings it there.
type Placement struct {
	Piece piece.Piece
	Spin  board.Spin
}

// Generator appends one placement for each distinct set of cells that the
// piece can reach from where it is.
type Generator func(to []Placement, b *board.Board, from piece.Piece) []Placement

// form is a piece in one facing. Within this package a piece's place is the
// corner of the box around its cells, so facings that look alike coincide.
type form struct {
	piece.Shape
	// twin is the first facing with the same cells.
	twin piece.Facing
	// distinct counts the piece's facings that look different. They come first.
	distinct piece.Facing
	// arrivals are the two quarter turns that end in this facing.
	arrivals [2]arrival
	// flip is the half turn that does.
	flip arrival
	// kickDepth is how far below its matrix a kick can carry the piece.
	kickDepth int
	// undersides holds the lowest cell of each column.
	undersides [4]int8
	// betweenWalls holds the places that keep the piece in the well.
	betweenWalls packedBoard
	low          lowForm
}

var quarterTurns = [2]piece.Turn{piece.Clockwise, piece.Anticlockwise}

var allTurns = []piece.Turn{piece.Clockwise, piece.Anticlockwise, piece.Flip}

// facings is a set of facings, with a bit for each.
type facings uint8

const allFacings facings = 0b1111

// besides returns the facings that are a quarter turn from one: the two of the other parity.
//
//	         W S E N
//	N or S   1 0 1 0
//	E or W   0 1 0 1
func besides(facing piece.Facing) facings { return 0b1010 >> (facing & 1) }

var forms = func() (all [piece.Systems][piece.Z + 1][4]form) {
	for system := range all {
		for kind := range piece.All.Kinds() {
			for facing := range piece.Facing(4) {
				all[system][kind][facing] = newForm(piece.Piece{System: piece.System(system), Kind: kind, Facing: facing})
			}
		}
	}
	return all
}()

func formsOf(p piece.Piece) *[4]form { return &forms[p.System][p.Kind&7] }

func newForm(p piece.Piece) form {
	f := form{Shape: *p.Shape(), distinct: 1, low: newLowForm(p)}
	if p.System.HasKicks() {
		f.kickDepth = 2
	}
	var columns board.Board
	for x := range board.Width + 1 - f.Width {
		columns[x] = 1<<packedRows - 1
	}
	f.betweenWalls = packBoard(&columns)
	for twin := (piece.Piece{System: p.System, Kind: p.Kind}); twin.Shape().Cells != f.Cells; twin.Facing++ {
		f.twin++
	}
	for f.distinct < 4 && p.Turned(piece.Turn(f.distinct)).Shape().Cells != f.Cells {
		f.distinct++
	}
	for i := len(f.Cells) - 1; i >= 0; i-- {
		f.undersides[f.Cells[i].X] = f.Cells[i].Y
	}
	for i, turn := range quarterTurns {
		f.arrivals[i] = newArrival(p, turn)
	}
	f.flip = newArrival(p, piece.Flip)
	return f
}

// at returns p's kind in the given facing with its box's corner at x, y.
func (f *form) at(p piece.Piece, facing piece.Facing, x, y int) piece.Piece {
	return piece.Piece{System: p.System, Kind: p.Kind, Facing: facing, Cell: piece.Cell{X: int8(x) - f.Corner.X, Y: int8(y) - f.Corner.Y}}
}
