package movegen

import (
	"math/bits"

	"tetris/board"
)

// sheet packs the lowest 16 rows of every column into three words, four
// columns to a word, so that a step of all places at once takes a few
// instructions. As a struct, unlike an array, it stays in registers.
type sheet struct{ a, b, c uint64 }

const (
	sheetRows = 16
	// everyColumn repeats a column's rows across a word, when multiplied by them.
	everyColumn = 0x0001_0001_0001_0001
)

// sheetOf packs a board that is no higher than a sheet.
func sheetOf(b *board.Board) sheet {
	return sheet{
		uint64(b[0] | b[1]<<16 | b[2]<<32 | b[3]<<48),
		uint64(b[4] | b[5]<<16 | b[6]<<32 | b[7]<<48),
		uint64(b[8] | b[9]<<16),
	}
}

func (s sheet) or(t sheet) sheet      { return sheet{s.a | t.a, s.b | t.b, s.c | t.c} }
func (s sheet) and(t sheet) sheet     { return sheet{s.a & t.a, s.b & t.b, s.c & t.c} }
func (s sheet) without(t sheet) sheet { return sheet{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c} }
func (s sheet) empty() bool           { return s.a|s.b|s.c == 0 }

func (s sheet) count() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c)
}

func (s sheet) left() sheet  { return sheet{s.a>>16 | s.b<<48, s.b>>16 | s.c<<48, s.c >> 16} }
func (s sheet) right() sheet { return sheet{s.a << 16, s.b<<16 | s.a>>48, s.c<<16 | s.b>>48} }

// lowered spills the bottom of each column into the top of its neighbour.
func (s sheet) lowered(rows int8) sheet {
	return sheet{s.a >> (rows & 63), s.b >> (rows & 63), s.c >> (rows & 63)}
}

// below keeps the given number of rows, from the floor.
func (s sheet) below(rows int8) sheet {
	mask := (uint64(1)<<rows - 1) * everyColumn
	return sheet{s.a & mask, s.b & mask, s.c & mask}
}

// bottoms keeps the lowest row of each unbroken run in a column.
func (s sheet) bottoms() sheet {
	s2 := s.below(sheetRows - 1)
	return s.without(sheet{s2.a << 1, s2.b << 1, s2.c << 1})
}

// shadow adds every row that lies under a row of s.
func (s sheet) shadow() sheet { return sheet{shadow(s.a), shadow(s.b), shadow(s.c)} }

func shadow(columns uint64) uint64 {
	columns |= columns >> 1 & (0x7fff * everyColumn)
	columns |= columns >> 2 & (0x3fff * everyColumn)
	columns |= columns >> 4 & (0x0fff * everyColumn)
	return columns | columns>>8&(0x00ff*everyColumn)
}

// solid reports whether no column has a gap under a row. The top rows must be empty.
func (s sheet) solid() bool {
	return s.a&(s.a+everyColumn)|s.b&(s.b+everyColumn)|s.c&(s.c+everyColumn) == 0
}

// The compiler makes single loads and stores of each line of unpack and pack.

func (s sheet) unpack(p *plane[int16]) {
	p[0], p[1], p[2], p[3] = int16(s.a), int16(s.a>>16), int16(s.a>>32), int16(s.a>>48)
	p[4], p[5], p[6], p[7] = int16(s.b), int16(s.b>>16), int16(s.b>>32), int16(s.b>>48)
	p[8], p[9] = int16(s.c), int16(s.c>>16)
}

func pack(p *plane[int16]) sheet {
	rows := func(column int16) uint64 { return uint64(uint16(column)) }
	return sheet{
		rows(p[0]) | rows(p[1])<<16 | rows(p[2])<<32 | rows(p[3])<<48,
		rows(p[4]) | rows(p[5])<<16 | rows(p[6])<<32 | rows(p[7])<<48,
		rows(p[8]) | rows(p[9])<<16,
	}
}

// columns has a bit for each column that is not empty.
func (s sheet) columns() uint16 {
	gather := func(word uint64) uint16 {
		const low = 0x7fff * everyColumn
		tops := (word&low + low | word) &^ low
		return uint16(tops * (1 | 1<<15 | 1<<30 | 1<<45) >> 60)
	}
	return gather(s.a) | gather(s.b)<<4 | gather(s.c)<<8
}
