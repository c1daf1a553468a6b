//go:build !purego

package eval

import (
	"golang.org/x/sys/cpu"

	"tetris/board"
)

// vectors says whether to use the assembly. Each of its functions has a plain
// twin that defines it.
var vectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI1

// forward returns the network's output, with One*One as 1.0.
func forward(inputs []Row, features []Feature, output *Row) int32 {
	if vectors {
		return vectorForward(inputs, features, output)
	}
	return plainForward(inputs, features, output)
}

func describeStack(list *featureList, b *board.Board, hidden, ceiling int) {
	if vectors {
		vectorDescribeStack(list, b, hidden, ceiling, &constants)
	} else {
		plainDescribeStack(list, b, hidden, ceiling)
	}
}

func findSlotColumns(b *board.Board, hidden int) uint {
	if vectors {
		return vectorSlotColumns(b, hidden)
	}
	return plainSlotColumns(b, hidden)
}

// wideVectors says whether a deep network can run on 512 bits at a time.
var wideVectors = vectors && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VNNI

// deepForward returns one of a deep network's outputs, with One*One as 1.0.
func deepForward(inputs *[DeepFeatures]DeepRow, f *DeepDescription, layer *Layer, output *Output) int32 {
	switch {
	case wideVectors:
		return wideDeepForward(inputs, f, layer, output)
	case vectors:
		return vectorDeepForward(inputs, f, layer, output)
	default:
		return plainDeepForward(inputs, f, layer, output)
	}
}

func describeRows(f *DeepDescription, b *board.Board, hidden, lowest int) {
	if vectors {
		vectorDescribeRows(f, b, hidden, lowest, &constants)
	} else {
		plainDescribeRows(f, b, hidden, lowest)
	}
}

//go:noescape
func wideDeepForward(inputs *[DeepFeatures]DeepRow, f *DeepDescription, layer *Layer, output *Output) int32

//go:noescape
func vectorDeepForward(inputs *[DeepFeatures]DeepRow, f *DeepDescription, layer *Layer, output *Output) int32

//go:noescape
func vectorDescribeRows(f *DeepDescription, b *board.Board, hidden, lowest int, k *laneConstants)

// vectorForward checks no bounds, and needs an even number of features.
//
//go:noescape
func vectorForward(inputs []Row, features []Feature, output *Row) int32

//go:noescape
func vectorDescribeStack(list *featureList, b *board.Board, hidden, ceiling int, k *laneConstants)

//go:noescape
func vectorSlotColumns(b *board.Board, hidden int) uint

// lanes is a vector register: one 16-bit lane for each column, and six spare.
type lanes [16]uint16

func byColumn(first, step Feature) (l lanes) {
	for x := range l {
		l[x] = uint16(first + Feature(x)*step)
	}
	return l
}

func every(n Feature) lanes { return byColumn(n, 0) }

// laneConstants are the assembly's, which finds the fields' offsets in go_asm.h.
type laneConstants struct {
	headroomBases, holeBases, surfaceBases, numbers lanes
	one, lastHeadroom, steepest, lastStep           lanes
	stepSizes, lastCover, lastHoleCount, coverSize  lanes
	// spare is all ones in the lanes that are no column; leftWall, in the first.
	spare, leftWall lanes
	// lowNibbles and nibbleCounts count bits, four at a time.
	lowNibbles, nibbleCounts, byteOnes lanes
	// rowBits has bit i in lane i.
	rowBases, rowBits, two, three lanes
}

var constants = func() laneConstants {
	c := laneConstants{
		headroomBases: byColumn(headroomTable, headrooms), holeBases: byColumn(holeTable, holeKinds),
		surfaceBases: byColumn(surfaceTable, stepPairs), numbers: byColumn(0, 1),
		one: every(1), lastHeadroom: every(headrooms - 1), steepest: every(steepest), lastStep: every(stepSizes - 1),
		stepSizes: every(stepSizes), lastCover: every(covers - 1), lastHoleCount: every(holeCounts - 1), coverSize: every(holeCounts),
		leftWall: lanes{0xffff}, lowNibbles: every(0x0f0f), byteOnes: every(0x0101),
		rowBases: byColumn(rowTable, rowKinds), two: every(2), three: every(3),
	}
	for x := range c.spare {
		if x >= board.Width {
			c.spare[x] = 0xffff
		}
		c.rowBits[x] = 1 << x
		nibble := board.Rows(2 * x % 16)
		c.nibbleCounts[x] = uint16(nibble.Count() | (nibble+1).Count()<<8)
	}
	return c
}()
