package eval

import (
	"math/bits"
	"slices"
)

// Outlook is how a judge weighs what has not happened yet.
type Outlook struct {
	// Discount multiplies all that lies one more piece ahead.
	Discount Value
	// Caution leans an expectation toward the worst piece that could come: an
	// outcome 1/Caution lower counts double. Zero gives the plain mean.
	Caution Value
	// Death is the worth of a finished game.
	Death Value
}

// Times returns the product of two values.
func (v Value) Times(factor Value) Value { return Value(int64(v) * int64(factor) >> oneBits) }

// Expect returns the worth of equally likely outcomes: -log2(mean(2^(-c·v)))/c
// for a caution c.
func (o Outlook) Expect(outcomes []Value) Value {
	var sum int64
	if o.Caution == 0 {
		for _, v := range outcomes {
			sum += int64(v)
		}
		return Value(sum / int64(len(outcomes)))
	}
	worst := slices.Min(outcomes)
	for _, v := range outcomes {
		sum += exp2(-(int64(v-worst) * int64(o.Caution) << (fineBits - 2*oneBits)))
	}
	return worst + Value(-log2(sum/int64(len(outcomes)))>>(fineBits-2*oneBits)/int64(o.Caution))
}

// exp2 and log2 work in a finer fixed point than Value. The floating-point
// ones may differ between processors in their last bit.
const (
	fineBits       = 24
	fineOne  int64 = 1 << fineBits
)

// exp2 returns 2^x for x <= 0, by a cubic that is good to 0.02%.
func exp2(x int64) int64 {
	const a, b, c = fineOne * 69542 / 100000, fineOne * 22631 / 100000, fineOne * 7827 / 100000
	f := x & (fineOne - 1)
	return (fineOne + f*(a+f*(b+f*c>>fineBits)>>fineBits)>>fineBits) >> -(x >> fineBits)
}

// log2 finds the logarithm of a positive x a bit at a time, by squaring.
func log2(x int64) int64 {
	whole := bits.Len64(uint64(x)) - 1
	mantissa := x << fineBits >> whole
	result := int64(whole-fineBits) << fineBits
	for bit := fineOne >> 1; bit >= fineOne>>16; bit >>= 1 {
		mantissa = mantissa * mantissa >> fineBits
		if mantissa >= 2*fineOne {
			mantissa >>= 1
			result += bit
		}
	}
	return result
}
