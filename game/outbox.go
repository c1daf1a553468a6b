package game

import "math"

// outbox holds what a well has sent until the match delivers it.
type outbox struct {
	percent int
	// spare is the hundredths of a row that the share has left over, for the next attack.
	spare int
	// attacks holds the rows of each. Any past the last place join it.
	attacks [8]int
	count   int
}

func (o *outbox) add(sent int) {
	o.spare += sent * o.percent
	if o.spare < wholeAttack {
		return
	}
	o.count = min(o.count+1, len(o.attacks))
	o.attacks[o.count-1] += o.spare / wholeAttack
	o.spare %= wholeAttack
}

func (o *outbox) deliver(receive func(rows int)) {
	for _, rows := range o.attacks[:o.count] {
		receive(rows)
	}
	o.attacks, o.count = [len(o.attacks)]int{}, 0
}

// inbox holds the attacks on a well that has its own clock, until it receives them. Any past the last place join it.
type inbox struct {
	attacks [16]int32
	count   int
}

func (in *inbox) add(rows int) {
	in.count = min(in.count+1, len(in.attacks))
	in.attacks[in.count-1] = min(in.attacks[in.count-1]+int32(rows), math.MaxInt16)
}

func (in *inbox) take() (rows int) {
	rows = int(in.attacks[0])
	copy(in.attacks[:], in.attacks[1:])
	in.attacks[len(in.attacks)-1], in.count = 0, in.count-1
	return rows
}
