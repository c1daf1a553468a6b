package movegen

import (
	"math/bits"

	"tetris/board"
)

// packedBoard packs the lowest 16 rows of every column into three words, four
// columns to a word, so that a step of all places at once takes a few
// instructions. As a struct, unlike an array, it stays in registers.
//
//	bits   63-48  47-32  31-16  15-0     within 16 bits, bit y is row y
//	a      x=3    x=2    x=1    x=0
//	b      x=7    x=6    x=5    x=4
//	c      -      -      x=9    x=8
//
// A step down is a shift by 1, and a step to the side a shift by 16.
type packedBoard struct{ a, b, c uint64 }

const (
	packedRows = 16
	// everyColumn repeats a column's rows across a word, when multiplied by them.
	everyColumn = 0x0001_0001_0001_0001
)

// packBoard packs a board that is no higher than a packedBoard.
func packBoard(b *board.Board) packedBoard {
	return packedBoard{
		uint64(b[0] | b[1]<<16 | b[2]<<32 | b[3]<<48),
		uint64(b[4] | b[5]<<16 | b[6]<<32 | b[7]<<48),
		uint64(b[8] | b[9]<<16),
	}
}

func (s packedBoard) or(t packedBoard) packedBoard {
	return packedBoard{s.a | t.a, s.b | t.b, s.c | t.c}
}
func (s packedBoard) and(t packedBoard) packedBoard {
	return packedBoard{s.a & t.a, s.b & t.b, s.c & t.c}
}
func (s packedBoard) without(t packedBoard) packedBoard {
	return packedBoard{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c}
}
func (s packedBoard) empty() bool { return s.a|s.b|s.c == 0 }

func (s packedBoard) count() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c)
}

func (s packedBoard) left() packedBoard {
	return packedBoard{s.a>>16 | s.b<<48, s.b>>16 | s.c<<48, s.c >> 16}
}
func (s packedBoard) right() packedBoard {
	return packedBoard{s.a << 16, s.b<<16 | s.a>>48, s.c<<16 | s.b>>48}
}

// lowered spills the bottom of each column into the top of its neighbour.
func (s packedBoard) lowered(rows int8) packedBoard {
	return packedBoard{s.a >> (rows & 63), s.b >> (rows & 63), s.c >> (rows & 63)}
}

// below keeps the given number of rows, from the floor.
func (s packedBoard) below(rows int8) packedBoard {
	mask := (uint64(1)<<rows - 1) * everyColumn
	return packedBoard{s.a & mask, s.b & mask, s.c & mask}
}

// bottoms keeps the lowest row of each unbroken run in a column.
//
//	s            0111 0011   (row 0 on the right)
//	s << 1       1110 0110
//	s &^ (s<<1)  0001 0001
func (s packedBoard) bottoms() packedBoard {
	s2 := s.below(packedRows - 1)
	return s.without(packedBoard{s2.a << 1, s2.b << 1, s2.c << 1})
}

// shadow adds every row that lies under a row of s. Each step doubles the
// length of a run, and the masks keep a column from spilling into the next:
//
//	1000 0000 -> 1100 0000 -> 1111 0000 -> 1111 1111
func (s packedBoard) shadow() packedBoard { return packedBoard{shadow(s.a), shadow(s.b), shadow(s.c)} }

func shadow(columns uint64) uint64 {
	columns |= columns >> 1 & (0x7fff * everyColumn)
	columns |= columns >> 2 & (0x3fff * everyColumn)
	columns |= columns >> 4 & (0x0fff * everyColumn)
	return columns | columns>>8&(0x00ff*everyColumn)
}

// solid reports whether no column has a gap under a row. The top rows must be empty.
// Adding 1 to a column carries through its lowest run and leaves any other:
//
//	0111 & 1000 = 0000   solid
//	1011 & 1100 = 1000   a gap
func (s packedBoard) solid() bool {
	return s.a&(s.a+everyColumn)|s.b&(s.b+everyColumn)|s.c&(s.c+everyColumn) == 0
}

// The compiler makes single loads and stores of each line of unpack and pack.

func (s packedBoard) unpack(p *plane[int16]) {
	p[0], p[1], p[2], p[3] = int16(s.a), int16(s.a>>16), int16(s.a>>32), int16(s.a>>48)
	p[4], p[5], p[6], p[7] = int16(s.b), int16(s.b>>16), int16(s.b>>32), int16(s.b>>48)
	p[8], p[9] = int16(s.c), int16(s.c>>16)
}

func pack(p *plane[int16]) packedBoard {
	rows := func(column int16) uint64 { return uint64(uint16(column)) }
	return packedBoard{
		rows(p[0]) | rows(p[1])<<16 | rows(p[2])<<32 | rows(p[3])<<48,
		rows(p[4]) | rows(p[5])<<16 | rows(p[6])<<32 | rows(p[7])<<48,
		rows(p[8]) | rows(p[9])<<16,
	}
}

// columns has a bit for each column that is not empty.
//
// Adding 0x7fff carries any of a column's low rows into its top bit. One
// multiplication then adds up four shifted copies, whose top bits meet:
//
//	tops         d...... c...... b...... a......   bits 63, 47, 31, 15
//	shifted by   0       15      30      45
//	product      dcba...                           bits 63 to 60
func (s packedBoard) columns() uint16 {
	gather := func(word uint64) uint16 {
		const low = 0x7fff * everyColumn
		tops := (word&low + low | word) &^ low
		return uint16(tops * (1 | 1<<15 | 1<<30 | 1<<45) >> 60)
	}
	return gather(s.a) | gather(s.b)<<4 | gather(s.c)<<8
}
