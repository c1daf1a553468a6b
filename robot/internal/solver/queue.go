package solver

import (
	"math/bits"

	"tetris/piece"
)

// queue is a list of up to 16 kinds, four bits each, the first lowest.
//
// Hold is the freedom to play the second piece before the first. So a held
// piece simply stands first, and an empty hold needs no case of its own.
type queue uint64

const kindBits = 4

func queueOf(kinds []piece.Kind) (q queue) {
	for i, kind := range kinds[:min(len(kinds), maxPieces+1)] {
		q |= queue(kind) << (i * kindBits)
	}
	return q
}

func (q queue) len() int { return (bits.Len64(uint64(q)) + kindBits - 1) / kindBits }

func (q queue) first() piece.Kind { return piece.Kind(q & (1<<kindBits - 1)) }

func (q queue) rest() queue { return q >> kindBits }

func (q queue) after(first piece.Kind) queue { return q<<kindBits | queue(first) }

// swapped exchanges the first two pieces.
func (q queue) swapped() queue { return q.rest().rest().after(q.first()).after(q.rest().first()) }

// cut keeps the first pieces.
func (q queue) cut(pieces int) queue { return q & (1<<(pieces*kindBits) - 1) }

// stock counts pieces of each kind, a byte to a kind.
type stock uint64

func one(kind piece.Kind) stock { return 1 << (kind & 7 * 8) }

func (s stock) count(kind piece.Kind) int { return int(uint8(s >> (kind & 7 * 8))) }

func (q queue) stock() (s stock) {
	for ; q != 0; q = q.rest() {
		s += one(q.first())
	}
	return s
}

// total adds up the bytes: the multiplication sums them all into the top one.
func (s stock) total() int { return int(s * 0x0101_0101_0101_0101 >> 56) }
