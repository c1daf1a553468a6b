package search

import "math/bits"

// stateSet holds the hashes of a layer's states, so that only the best way to
// each is played on. It takes a quarter of the time that a map does.
type stateSet struct {
	// slots is a power of two long, and an unused one is zero.
	slots []uint64
	used  []uint32
}

func (s *stateSet) reset() {
	if s.slots == nil {
		s.slots = make([]uint64, 1<<bits.Len(2*maxWidth))
	}
	for _, i := range s.used {
		s.slots[i] = 0
	}
	s.used = s.used[:0]
}

// add reports whether a hash is new. The set has room for maxWidth and a few more.
func (s *stateSet) add(hash uint64) bool {
	hash |= 1 << 63
	for i := uint32(hash); ; i++ {
		i &= uint32(len(s.slots) - 1)
		switch s.slots[i] {
		case hash:
			return false
		case 0:
			s.slots[i], s.used = hash, append(s.used, i)
			return true
		}
	}
}
