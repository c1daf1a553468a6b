package stats

import (
	"slices"
	"sync"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

// Press is one press of a key.
type Press struct {
	Action game.Action
	// Held says that the key stayed down and repeated. In the shortest keys it takes the piece as far as it goes.
	Held bool
}

// steering is the presses that the shortest keys are made of. Nobody is held to the flip.
var steering = [...]Press{
	{Action: game.Left}, {Action: game.Right}, {Action: game.Left, Held: true}, {Action: game.Right, Held: true},
	{Action: game.TurnRight}, {Action: game.TurnLeft},
}

// from returns where a press takes a piece.
func (k Press) from(b *board.Board, p piece.Piece) piece.Piece {
	dx := int8(1)
	switch k.Action {
	case game.TurnRight:
		p, _, _ = b.Turn(p, piece.Clockwise)
		return p
	case game.TurnLeft:
		p, _, _ = b.Turn(p, piece.Anticlockwise)
		return p
	case game.Left:
		dx = -1
	default:
	}
	for more := true; more && b.Fits(p.Moved(dx, 0)); more = k.Held {
		p = p.Moved(dx, 0)
	}
	return p
}

// ShortestKeys returns the fewest presses after which a piece, with no gravity,
// drops to the target's cells. If no plain drop gets there, ok is false.
func ShortestKeys(b *board.Board, from, target piece.Piece) (keys []Press, ok bool) {
	if !b.Fits(from) {
		return nil, false
	}
	for _, w := range ways(b, from) {
		if b.Dropped(w.to).Cells() == target.Cells() {
			return w.keys, true
		}
	}
	return nil, false
}

// way is a place, and the shortest keys to it.
type way struct {
	to   piece.Piece
	keys []Press
}

// ways lists the places that a piece can be steered to, by fewest presses.
func ways(b *board.Board, from piece.Piece) []way {
	all, seen := []way{{to: from}}, map[piece.Piece]bool{from: true}
	for i := 0; i < len(all); i++ {
		for _, key := range steering {
			if next := key.from(b, all[i].to); !seen[next] {
				seen[next] = true
				all = append(all, way{next, append(slices.Clip(all[i].keys), key)})
			}
		}
	}
	return all
}

// makes reports whether the keys and a drop take a piece to the target's cells.
func makes(b *board.Board, p piece.Piece, keys []Press, target piece.Piece) bool {
	if !b.Fits(p) {
		return false
	}
	for _, key := range keys {
		p = key.from(b, p)
	}
	return b.Dropped(p).Cells() == target.Cells()
}

// footprint is a piece's cells without their height: all that steering decides.
type footprint [4]piece.Cell

func footprintOf(p piece.Piece) footprint { return p.Moved(0, -p.Corner().Y).Cells() }

// usualKeys holds the shortest keys for each footprint in an empty well.
var usualKeys = sync.OnceValue(func() (usual [piece.Systems]map[footprint][]Press) {
	var empty board.Board
	for system := range piece.Systems {
		usual[system] = map[footprint][]Press{}
		for kind := range piece.All.Kinds() {
			start, _ := game.Spawn(&empty, piece.Piece{System: system, Kind: kind})
			for _, w := range slices.Backward(ways(&empty, start)) {
				usual[system][footprintOf(w.to)] = w.keys
			}
		}
	}
	return usual
})
