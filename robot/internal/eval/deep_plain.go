package eval

// plainDeepForward is deepForward for any processor. It overflows as the vector code does.
func plainDeepForward(inputs *[DeepFeatures]DeepRow, f *DeepDescription, layer *Layer, output *Output) (sum int32) {
	var first DeepRow
	for unit := 0; unit < FirstUnits; unit += 16 {
		sumSixteen((*[16]int16)(first[unit:]), inputs, f, unit)
	}
	// Most units are off, and add nothing.
	var active [FirstUnits + 1]uint8
	count := 0
	for unit, value := range &first {
		active[count] = uint8(unit)
		count += int(uint32(-int32(value)) >> 31)
	}
	for unit := 0; unit < SecondUnits; unit += 8 {
		for i, value := range joinEight(&first, active[:count], layer, unit) {
			sum += max(value+layer.Biases[unit+i], 0) >> oneBits * output[unit+i]
		}
	}
	return sum
}

// joinEight weighs the active first units into eight second ones. On its own it keeps all its sums in registers.
//
//go:noinline
func joinEight(first *DeepRow, active []uint8, layer *Layer, unit int) [8]int32 {
	var a, b, c, d, e, f, g, h int32
	unit &= SecondUnits - 8
	for _, from := range active {
		value, w, half := int32(first[from%FirstUnits]), (*[8][2]int16)(layer.Weights[from%FirstUnits/2][unit:]), from%2
		a += value * int32(w[0][half])
		b += value * int32(w[1][half])
		c += value * int32(w[2][half])
		d += value * int32(w[3][half])
		e += value * int32(w[4][half])
		f += value * int32(w[5][half])
		g += value * int32(w[6][half])
		h += value * int32(w[7][half])
	}
	return [...]int32{a, b, c, d, e, f, g, h}
}

// evenLanes picks the first and the third of four numbers in a word.
const evenLanes = 0x0000ffff_0000ffff

// sumSixteen adds up the weights of sixteen units, four to a word. A plain sum
// of words lets each number carry into the next, so the even ones are also
// summed alone. Taking that from the plain sum leaves the odd ones.
func sumSixteen(sums *[16]int16, inputs *[DeepFeatures]DeepRow, f *DeepDescription, unit int) {
	var a, b, c, d, evenA, evenB, evenC, evenD uint64
	unit &= FirstUnits - 16
	for _, feature := range &f.list {
		row := (*[16]int16)(inputs[feature][unit:])
		w := wordOf((*[4]int16)(row[0:]))
		a, evenA = a+w, evenA+w&evenLanes
		w = wordOf((*[4]int16)(row[4:]))
		b, evenB = b+w, evenB+w&evenLanes
		w = wordOf((*[4]int16)(row[8:]))
		c, evenC = c+w, evenC+w&evenLanes
		w = wordOf((*[4]int16)(row[12:]))
		d, evenD = d+w, evenD+w&evenLanes
	}
	for i, sum := range [...][2]uint64{{a, evenA}, {b, evenB}, {c, evenC}, {d, evenD}} {
		even, odd := sum[1], sum[0]-sum[1]
		sums[4*i], sums[4*i+1], sums[4*i+2], sums[4*i+3] = int16(even), int16(odd>>16), int16(even>>32), int16(odd>>48)
	}
}

// wordOf compiles to one load.
func wordOf(w *[4]int16) uint64 {
	return uint64(uint16(w[0])) | uint64(uint16(w[1]))<<16 | uint64(uint16(w[2]))<<32 | uint64(uint16(w[3]))<<48
}
