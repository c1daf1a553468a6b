package replay

import (
	"encoding/binary"
	"hash/crc32"

	"tetris/game"
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// digest is a running CRC of a file's bytes and of the games that they give.
// The bytes show an altered file; the games show rules that have drifted.
type digest struct {
	sum uint32
	// covered is the number of the file's bytes that sum includes.
	covered int
	scratch []byte
}

// update takes in the bytes that data has gained and the match as it stands.
// The fields are named one by one, so that no change to Game's layout counts.
func (d *digest) update(data []byte, m *game.Match) uint32 {
	b := d.scratch[:0]
	b = append(b, data[d.covered:]...)
	for seat := range m.Seats() {
		g := m.Game(seat)
		for _, column := range g.Board() {
			b = binary.LittleEndian.AppendUint64(b, uint64(column))
		}
		s := g.Stats()
		for _, n := range [...]int64{int64(s.Ticks), s.Score, int64(s.Lines), int64(s.Pieces), int64(s.Attack)} {
			b = binary.LittleEndian.AppendUint64(b, uint64(n))
		}
		p, inPlay := g.Piece()
		if inPlay {
			b = append(b, byte(p.Kind), byte(p.Facing), byte(p.X), byte(p.Y))
		}
		b = append(b, byte(g.Held()), byte(g.Outcome()))
	}
	d.sum, d.covered, d.scratch = crc32.Update(d.sum, castagnoli, b), len(data), b
	return d.sum
}

// check returns the operation that vouches for data and the match.
func (d *digest) check(data []byte, m *game.Match) [2]byte {
	sum := d.update(data, m) % (1 << checkBits)
	return [2]byte{opCheck | byte(sum>>8), byte(sum)}
}

// seal returns the rest of a seal whose first two bytes end data.
func (d *digest) seal(data []byte, m *game.Match) []byte {
	return append(binary.LittleEndian.AppendUint32(nil, d.update(data, m)), sealMark...)
}
