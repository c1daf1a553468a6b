//go:build !purego

package movegen

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"tetris/board"
	"tetris/piece"
)

// vectors says whether to use the assembly. The sweep in plain Go defines what it does.
var vectors = cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT

// vectorForm is what the assembly needs of a piece in one facing. A plane is one register there.
type vectorForm struct {
	betweenWalls plane[int16]
	cells        [4]vectorCell
	// kicks holds the tests of the two quarter turns that end in this facing: from the one before it, and from the one after.
	kicks [2][5]vectorKick
}

// vectorCell has the cell's column as an offset among planes.
type vectorCell struct{ column, row uint64 }

// vectorKick leads from the place that is turned from to the one that is tried.
type vectorKick struct {
	// within and across shuffle the bytes of a plane to the side: within each half of the register, and between the halves.
	within, across [32]byte
	// One of up and down is zero. The assembly reads 16 bytes for each.
	up, down [2]uint64
	// columns is the step to the side, in bytes.
	columns int64
}

// vectorPiece is a piece in all its facings.
type vectorPiece struct {
	forms    [4]vectorForm
	distinct uint64
}

var vectorPieces = func() (all [piece.Systems][piece.Z + 1]vectorPiece) {
	for system := range all {
		for kind := range piece.All.Kinds() {
			p, v := piece.Piece{System: piece.System(system), Kind: kind}, &all[system][kind]
			v.distinct = uint64(formsOf(p)[0].distinct)
			for facing := range v.forms {
				p.Facing = piece.Facing(facing)
				v.forms[facing] = newVectorForm(p)
			}
		}
	}
	return all
}()

func newVectorForm(p piece.Piece) (f vectorForm) {
	formsOf(p)[p.Facing].betweenWalls.unpack(&f.betweenWalls)
	for i, c := range p.Shape().Cells {
		f.cells[i] = vectorCell{uint64(c.X) * uint64(unsafe.Sizeof(f.betweenWalls)), uint64(c.Y)}
	}
	for i, turn := range quarterTurns {
		before := p.Turned(piece.Clockwise + piece.Anticlockwise - turn)
		tests := before.Kicks(turn)
		for j := range f.kicks[i] {
			// A test that is repeated never fits: it did not the first time.
			test := tests[min(j, len(tests)-1)]
			start, end := before.Corner(), p.Moved(test.X, test.Y).Corner()
			f.kicks[i][j] = newVectorKick(int(end.X-start.X), int(end.Y-start.Y))
		}
	}
	return f
}

func newVectorKick(dx, dy int) vectorKick {
	const half, none = 16, 0x80
	k := vectorKick{up: [2]uint64{uint64(max(dy, 0))}, down: [2]uint64{uint64(max(-dy, 0))}, columns: int64(2 * dx)}
	for to := range k.within {
		k.within[to], k.across[to] = none, none
		switch from := to - 2*dx; {
		case from < 0 || from >= len(k.within):
		case from/half == to/half:
			k.within[to] = byte(from % half)
		default:
			k.across[to] = byte(from % half)
		}
	}
	return k
}

// vectorSweep finds the reached places of every facing and the resting places
// of the distinct ones, and counts the latter. Unless it is to be thorough, it tries no turn once falls have reached them all.
//
//go:noescape
func vectorSweep(b *board.Board, p *vectorPiece, thorough bool, s *swept) int

func (s *swept) run(b *board.Board, from piece.Piece, thorough bool) (placements int) {
	if vectors {
		return vectorSweep(b, &vectorPieces[from.System][from.Kind&7], thorough, s)
	}
	return s.runPlain(b, from, thorough)
}
