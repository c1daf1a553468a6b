package tbp

import (
	"slices"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot"
)

// faceAsReached gives each move a facing that keys reach. A player names only
// cells, which I, S and Z cover in two facings, and a kick may bring just one
// of the two under an overhang. The protocol wants the real one.
func faceAsReached(moves []robot.Move, b *board.Board) {
	places := map[piece.Kind][]piece.Piece{}
	for i := range moves {
		named := moves[i].Piece
		if named.Shape().Cells != named.Turned(piece.Clockwise).Turned(piece.Clockwise).Shape().Cells {
			continue
		}
		if _, known := places[named.Kind]; !known {
			places[named.Kind] = restingPlaces(b, named.Kind)
		}
		if slices.Contains(places[named.Kind], named) {
			continue
		}
		for _, reached := range places[named.Kind] {
			if reached.Cells() == named.Cells() {
				moves[i].Piece = reached
			}
		}
	}
}

// restingPlaces lists where keys can bring a new piece to rest, in each facing apart.
func restingPlaces(b *board.Board, kind piece.Kind) (resting []piece.Piece) {
	var (
		queue []piece.Piece
		// seen has a bit for each row, by the facing and the column of a piece's corner.
		seen [4][board.Width]board.Rows
	)
	visit := func(p piece.Piece) {
		if corner := p.Corner(); b.Fits(p) && !seen[p.Facing][corner.X].Has(int(corner.Y)) {
			seen[p.Facing][corner.X] |= 1 << corner.Y
			queue = append(queue, p)
		}
	}
	start, _ := game.Spawn(b, piece.Piece{System: piece.Modern, Kind: kind})
	for visit(start); len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		right, _, _ := b.Turn(p, piece.Clockwise)
		left, _, _ := b.Turn(p, piece.Anticlockwise)
		for _, next := range [...]piece.Piece{right, left, p.Moved(-1, 0), p.Moved(1, 0), p.Moved(0, -1)} {
			visit(next)
		}
		if b.Rests(p) {
			resting = append(resting, p)
		}
	}
	return resting
}
