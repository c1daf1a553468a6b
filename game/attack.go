package game

import "math/bits"

const (
	// MostChain is where a chain of back-to-backs stops counting.
	MostChain = 10_000
	// A row of attack is worked out in this many parts, so that it needs no floats.
	rowBits = 24
	row     = 1 << rowBits
	// mostRows bounds one attack. It is far more than a well holds.
	mostRows = 10_000
	// plainMultiplier is 1, in sixtieths of a thousandth.
	plainMultiplier = 1000 * int64(Second)
	mostMultiplier  = 100 * plainMultiplier
)

// award sets the attack of a clear that moves a streak on. Boost is what time has added to the multiplier.
func (r *AttackRules) award(l *Landing, before, after Streak, boost int32) {
	rows := func(parts int64) int {
		if boost > 0 {
			parts = min(parts, mostRows*row) * (plainMultiplier + int64(boost)) / plainMultiplier
		}
		return int(min(parts>>rowBits, mostRows))
	}
	parts := int64(r.Clears[l.Spin][l.Cleared.Count()]+r.Combo[min(l.Combo, ComboSteps-1)]) * row
	if l.BackToBack {
		parts += r.backToBack(after.Chain)
	}
	if combo := int64(min(l.Combo, MostChain)); r.ComboShare > 0 {
		if parts += parts * int64(r.ComboShare) * combo / 100; combo > 1 {
			parts = max(parts, logarithm(row+combo*row*5/4))
		}
	}
	if l.Perfect && r.PerfectApart {
		l.Apart = int16(rows(int64(r.Perfect) * row))
	} else if l.Perfect && r.Perfect > 0 {
		parts = int64(r.Perfect) * row
	}
	if !after.BackToBack {
		l.Surge = int16(rows(int64(r.Charge(before)) * row))
	}
	l.Attack = int(l.Surge) + rows(parts) + int(l.Apart)
}

// Charge returns the rows of the surge that breaking a streak would send, before any multiplier.
func (r *AttackRules) Charge(s Streak) int {
	if r.SurgeAt == 0 || int(s.Chain) < r.SurgeAt {
		return 0
	}
	return int(s.Chain) + 1 - r.SurgeAt + r.SurgeBase
}

// backToBack returns the bonus of one that makes a chain so long.
func (r *AttackRules) backToBack(chain int16) int64 {
	if !r.Chaining {
		return int64(r.BackToBack) * row
	}
	level := row + logarithm(row+int64(chain)*row*4/5)
	if chain == 1 {
		return level &^ (row - 1)
	}
	return level&^(row-1) + (row+level%row)/3
}

// logarithm returns the natural one of a number of 1 or more, both in parts of a row. It finds a bit at a time, by squaring.
func logarithm(x int64) int64 {
	const lnTwo = 11629080 // 0.693147...
	whole := bits.Len64(uint64(x)) - 1 - rowBits
	mantissa, result := x>>whole, int64(whole)*row
	for bit := int64(row / 2); bit > 0; bit >>= 1 {
		if mantissa = mantissa * mantissa >> rowBits; mantissa >= 2*row {
			mantissa, result = mantissa>>1, result+bit
		}
	}
	return result * lnTwo >> rowBits
}

// Packets holds the separate attacks of one lock, in order. Each brings a hole of its own, and a zero is none.
type Packets [5]int16

// Packets splits the attack: a surge goes in thirds.
func (a *Award) Packets() Packets {
	third := (a.Surge + 1) / 3
	return Packets{third, third, a.Surge - 2*third, int16(a.Attack) - a.Surge - a.Apart, a.Apart}
}
