package solver

import "math/bits"

// memo remembers a yes or a no for a field with some pieces. A look-up is the
// solver's commonest step, and takes a third of the time that a map's does.
//
// What it holds depends only on what was put since the last reset, never on how
// large it had grown before, so that a node budget always buys the same search.
type memo struct {
	slots []slot
	used  int
}

// slot is unused if its field is empty. The answer is in a bit that no field has.
type slot struct {
	open   field
	pieces uint64
}

const (
	yes = field(1) << 63

	minSlots = 1 << 9
	// maxSlots bounds a memo at 64 MiB. When that is half full, it starts again.
	maxSlots = 1 << 22
)

func (m *memo) reset() {
	if m.slots == nil || len(m.slots) > max(minSlots, 16*m.used) {
		m.slots = make([]slot, minSlots)
	}
	clear(m.slots)
	m.used = 0
}

func (m *memo) find(open field, pieces uint64) *slot {
	high, low := bits.Mul64(uint64(open)^0x2545f4914f6cdd1d, pieces*0x9e3779b97f4a7c15^0xbf58476d1ce4e5b9)
	for i := high ^ low; ; i++ {
		s := &m.slots[i&uint64(len(m.slots)-1)]
		if s.open == 0 || s.open&^yes == open && s.pieces == pieces {
			return s
		}
	}
}

func (m *memo) get(open field, pieces uint64) (answer, known bool) {
	s := m.find(open, pieces)
	return s.open&yes != 0, s.open != 0
}

func (m *memo) put(open field, pieces uint64, answer bool) {
	if 2*m.used >= len(m.slots) {
		m.grow()
	}
	s := m.find(open, pieces)
	*s = slot{open, pieces}
	if answer {
		s.open |= yes
	}
	m.used++
}

func (m *memo) grow() {
	if len(m.slots) == maxSlots {
		m.reset()
		return
	}
	old := m.slots
	m.slots = make([]slot, min(4*len(old), maxSlots))
	for _, s := range old {
		if s.open != 0 {
			*m.find(s.open&^yes, s.pieces) = s
		}
	}
}
