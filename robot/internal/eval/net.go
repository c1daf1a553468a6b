package eval

import "tetris/game"

// Hidden is the number of units in the network's one hidden layer.
const Hidden = 32

// Row holds one weight for each hidden unit, with One as 1.0.
type Row [Hidden]int16

// Rewards is what a network was trained to want.
type Rewards struct {
	// Clears is the reward for a piece, by the rows that it clears.
	Clears [5]Value
	// Attack and Dug reward each row of attack sent and of garbage cleared.
	Attack, Dug Value
	Outlook
}

// Net is a judge that has learned what states are worth. Each feature of a
// state adds its row to the hidden units; those above zero are weighed into
// the worth.
type Net struct {
	Rewards Rewards
	// Rows is the height of the well that it learned in.
	Rows int8
	// Inputs has a row for each feature. NewNet says how many there are.
	Inputs []Row
	Output Row
}

// NewNet returns a network of zero weights. With spins it also has the
// features of Modern play: T-spins, hold, the bag and streaks.
func NewNet(rewards Rewards, rows int8, spins bool) *Net {
	if spins {
		return &Net{Rewards: rewards, Rows: rows, Inputs: make([]Row, allFeatures)}
	}
	return &Net{Rewards: rewards, Rows: rows, Inputs: make([]Row, commonFeatures)}
}

// Spins reports whether the network has the features of Modern play.
func (n *Net) Spins() bool { return len(n.Inputs) == int(allFeatures) }

// Outlook implements Judge.
func (n *Net) Outlook() Outlook { return n.Rewards.Outlook }

// Frame implements Judge. A network plays a high well as if it were the low one
// that it knows, and slides that up only as far as it needs to feel safe. So it
// presses the stack down at any height, and never sees a board that is strange to it.
func (n *Net) Frame(s *State, least, limit int8) {
	s.Floor, s.Ceiling = 0, min(n.Rows, limit)
	if n.Spins() {
		return // It learned in the real well.
	}
	for s.Ceiling < limit && (s.Ceiling < least || !n.Safe(s)) {
		s.Floor++
		s.Ceiling++
	}
}

// Safe reports whether a state is well clear of a top-out.
func (n *Net) Safe(s *State) bool { return n.Evaluate(s) >= n.Rewards.Death+4*One }

// PruneMargin implements Judge. It grows with the square of the danger, which spends
// a search's time on the few positions where games are lost.
func (n *Net) PruneMargin(best Value) Value {
	const ease = 15 * One // about how far an empty well is from a top-out
	danger := max(0, n.Rewards.Death+ease-best)
	return One/12 + danger.Times(danger)/16
}

// Reward implements Judge.
func (n *Net) Reward(l *game.Landing) Value { return n.Rewards.of(l) }

func (a *Rewards) of(l *game.Landing) Value {
	if l.Cleared == 0 {
		return a.Clears[0]
	}
	return a.Clears[l.Cleared.Count()] + a.Attack*Value(l.Attack) + a.Dug*Value(l.Dug)
}

// Evaluate implements Judge.
func (n *Net) Evaluate(s *State) Value {
	// Without spins a network learns in wells that nothing sticks out of.
	if over := s.Board.Top() - int(s.Ceiling); over > 0 && !n.Spins() {
		return n.Rewards.Death - One*Value(over)
	}
	var f Features
	f.Describe(s, n.Spins())
	return Value(forward(n.Inputs, f.List(), &n.Output) >> oneBits)
}

// plainForward is forward for any processor. It overflows as the vector code
// does, so that the two agree on every weights file.
func plainForward(inputs []Row, features []Feature, output *Row) (sum int32) {
	for unit := 0; unit < Hidden; unit += 4 {
		var a, b, c, d int16
		for _, feature := range features {
			weights := inputs[feature][unit : unit+4]
			a, b, c, d = a+weights[0], b+weights[1], c+weights[2], d+weights[3]
		}
		for i, hidden := range [...]int16{a, b, c, d} {
			sum += int32(max(hidden, 0)) * int32(output[unit+i])
		}
	}
	return sum
}
