package eval

import (
	"math"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot/internal/movegen"
)

// steer estimates the keys that a placement takes, and the points for its drop.
func steer(b *board.Board, placed movegen.Placement) (keys, points int) {
	p := placed.Piece
	keys, fall := int(directKeys[p.Kind&7][p.Facing&3][p.Corner().X&15]), max(0, board.Visible-1-int(p.Corner().Y))
	if placed.Spin == board.NoSpin && !covered(b, p) {
		return keys, 2 * fall
	}
	return keys + fall, fall
}

// covered is Board.Covers, a column at a time.
func covered(b *board.Board, p piece.Piece) bool {
	corner, shape := p.Corner(), p.Shape()
	for i := range shape.Width {
		if b[corner.X+i]>>(uint8(corner.Y)&63) > board.Rows(shape.Columns[i&3]) {
			return true
		}
	}
	return false
}

// directKeys counts the turns, shifts and drop that bring a piece's corner to a column.
var directKeys = func() (keys [piece.Z + 1][4][16]int8) {
	for kind := range piece.All.Kinds() {
		spawned, _ := game.Spawn(&board.Board{}, piece.Piece{System: piece.Modern, Kind: kind})
		for facing := range piece.Facing(4) {
			for x := range int8(board.Width) {
				least := int8(math.MaxInt8)
				for other, turns := range [...]int8{0, 1, 2, 1} {
					if turned := spawned.Turned(piece.Turn(other)); turned.Shape().Cells == spawned.Turned(piece.Turn(facing)).Shape().Cells {
						least = min(least, turns+max(x-turned.Corner().X, turned.Corner().X-x))
					}
				}
				keys[kind][facing][x] = least + 1
			}
		}
	}
	return keys
}()
