package training

import (
	"math"
	"math/rand/v2"
	"slices"

	"tetris/game"
	"tetris/piece"
	"tetris/robot/internal/eval"
	"tetris/robot/internal/movegen"
)

// sample is a state with what one more piece of lookahead says it is worth.
type sample struct {
	features eval.Features
	worth    eval.Value
}

// How self-play strays from the best line, as chances for each piece. A network
// must also know the states that a search will only look at.
const (
	nearMissChance = 0.10
	blunderChance  = 0.015
	ruinChance     = 0.002
	restartChance  = 0.002
	// nearMiss is the spread of the noise that picks a move other than the best.
	nearMiss = 0.6
	// blunders is how many random moves in a row ruin a board.
	blunders = 12
)

// player plays the games of self-play, one piece at a time.
type player struct {
	course *Course
	net    *eval.Net
	random *rand.Rand
	moves  []movegen.Placement
}

// choice is a placement, played with the dealt piece or with the held one.
type choice struct {
	after eval.State
	value eval.Value
	alive bool
}

// play moves a game on by a piece for each pair of samples: the state that it
// passed and its mirror image.
func (p *player) play(s *eval.State, samples []sample) {
	var (
		surprises [piecesPerGame]eval.Value
		strayed   [piecesPerGame]bool
	)
	for i := range piecesPerGame {
		straight, mirrored, image := &samples[2*i], &samples[2*i+1], mirror(s)
		straight.features.Describe(s, p.net.Spins())
		mirrored.features.Describe(&image, p.net.Spins())
		expected := p.net.Evaluate(s)
		straight.worth, strayed[i] = p.step(s)
		surprises[i] = straight.worth - expected
	}
	// A state also shares in the surprises that followed it, while play was at its best.
	var later eval.Value
	for i := piecesPerGame - 1; i >= 0; i-- {
		if strayed[i] {
			later = 0
		}
		later = later.Times(p.net.Rewards.Discount).Times(p.course.Trace)
		samples[2*i].worth += later
		samples[2*i+1].worth = samples[2*i].worth
		later += surprises[i]
	}
}

// step returns what one piece of lookahead says that a state is worth, and moves it on by a piece.
func (p *player) step(s *eval.State) (worth eval.Value, strayed bool) {
	if p.random.Float64() < p.course.Garbage {
		addAttack(s, p.random)
	}
	kinds, outcomes, choices := make([]piece.Kind, 0, 7), make([]eval.Value, 0, 7), make([]choice, 0, 7)
	for kind := range s.Bag.Kinds() {
		best := p.choose(s, kind, 0)
		kinds, outcomes, choices = append(kinds, kind), append(outcomes, best.value), append(choices, best)
	}
	dealt := p.deal(outcomes)
	next := choices[dealt]
	switch luck := p.random.Float64(); {
	case luck < restartChance:
		next.alive = false
	case luck < restartChance+ruinChance:
		next = p.ruin(s)
	case luck < restartChance+ruinChance+blunderChance:
		next = p.choose(s, kinds[dealt], math.MaxInt16)
	case luck < restartChance+ruinChance+blunderChance+nearMissChance:
		next = p.choose(s, kinds[dealt], nearMiss)
	}
	*s = next.after
	if !next.alive {
		*s = p.course.start(p.random)
	}
	return p.net.Outlook().Expect(outcomes), *s != choices[dealt].after
}

// deal picks the next piece, favouring the awkward ones as much as the aim's
// caution does. That spends the training on the states where games are lost.
func (p *player) deal(outcomes []eval.Value) int {
	var weights [7]float64
	worst, total := slices.Min(outcomes), 0.0
	for i, outcome := range outcomes {
		weights[i] = math.Exp2(-toFloat((outcome - worst).Times(p.net.Rewards.Caution)))
		total += weights[i]
	}
	draw, i := p.random.Float64()*total, 0
	for ; i < len(outcomes)-1 && draw >= weights[i]; i++ {
		draw -= weights[i]
	}
	return i
}

func (p *player) ruin(s *eval.State) choice {
	last := choice{after: *s, alive: true}
	for range 1 + p.random.IntN(blunders) {
		kinds := slices.Collect(last.after.Bag.Kinds())
		last = p.choose(&last.after, kinds[p.random.IntN(len(kinds))], math.MaxInt16)
		if !last.alive {
			break
		}
	}
	return last
}

// choose returns the best move after a piece is dealt, with noise of the given
// spread added to each move's value.
func (p *player) choose(s *eval.State, dealt piece.Kind, noise float64) (best choice) {
	p.moves = p.course.placements(p.moves[:0], s, dealt)
	withDealt := len(p.moves)
	if s.Held != piece.None && s.Held != dealt && withDealt > 0 {
		p.moves = p.course.placements(p.moves, s, s.Held)
	}
	best.value = p.net.Rewards.Death
	before := *s
	before.Bag = p.course.rules().BagAfter(s.Bag, dealt)
	var landing game.Landing
	for i, move := range p.moves {
		after := before
		if i >= withDealt {
			after.Held = dealt
		}
		after.Play(p.course.rules(), move, &landing)
		if landing.LockedOut {
			continue
		}
		value := p.net.Reward(&landing) + p.net.Evaluate(&after).Times(p.net.Rewards.Discount)
		if noise > 0 {
			value += toValue(noise * p.random.NormFloat64())
		}
		if !best.alive || value > best.value {
			best = choice{after, value, true}
		}
	}
	return best
}

func toFloat(v eval.Value) float64 { return float64(v) / float64(eval.One) }

func toValue(f float64) eval.Value { return eval.Value(math.Round(f * float64(eval.One))) }

func mirror(s *eval.State) eval.State {
	image := *s
	slices.Reverse(image.Board[:])
	image.Held, image.Bag = s.Held.Mirrored(), 0
	for kind := range s.Bag.Kinds() {
		image.Bag = image.Bag.With(kind.Mirrored())
	}
	return image
}
