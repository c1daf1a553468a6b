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
}

var constants = func() laneConstants {
	c := laneConstants{
		headroomBases: byColumn(headroomTable, headrooms), holeBases: byColumn(holeTable, holeKinds),
		surfaceBases: byColumn(surfaceTable, stepPairs), numbers: byColumn(0, 1),
		one: every(1), lastHeadroom: every(headrooms - 1), steepest: every(steepest), lastStep: every(stepSizes - 1),
		stepSizes: every(stepSizes), lastCover: every(covers - 1), lastHoleCount: every(holeCounts - 1), coverSize: every(holeCounts),
		leftWall: lanes{0xffff}, lowNibbles: every(0x0f0f), byteOnes: every(0x0101),
	}
	for x := range c.spare {
		if x >= board.Width {
			c.spare[x] = 0xffff
		}
		nibble := board.Rows(2 * x % 16)
		c.nibbleCounts[x] = uint16(nibble.Count() | (nibble+1).Count()<<8)
	}
	return c
}()
