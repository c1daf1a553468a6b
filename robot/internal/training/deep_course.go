package training

import (
	"math/rand/v2"
	"slices"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot/internal/eval"
	"tetris/robot/internal/movegen"
	"tetris/robot/internal/roster"
)

// DeepCourse is what a deep network is trained for, and the games that it trains on.
type DeepCourse struct {
	Rewards eval.DeepRewards
	// Depth and Width are those of the searches that it learns from.
	Depth, Width int
	// Instant says that its pieces fall at once.
	Instant bool
	// League says that it plays by those rules, and not by the usual Modern ones.
	League bool
	// Restart is the chance, for each position, that its game starts afresh.
	Restart float64
}

// deepCourse charges each piece about what it earns, which keeps the worths near zero.
func deepCourse(pieceCost eval.Value, restart float64, change func(*eval.DeepRewards)) DeepCourse {
	c := DeepCourse{Depth: 3, Width: 4, Restart: restart}
	c.Rewards.Outlook = eval.Outlook{Discount: hundredths(98), Death: -8 * eval.One}
	for rows := range c.Rewards.Clears {
		c.Rewards.Clears[rows] = -pieceCost
	}
	change(&c.Rewards)
	return c
}

var deepCourses = map[string]DeepCourse{
	roster.Versus: deepCourse(hundredths(12), 0.02, func(r *eval.DeepRewards) {
		r.Attack, r.AnyAttack, r.Attacked = hundredths(22), hundredths(10), hundredths(17)
	}),
	roster.League: deepCourse(hundredths(14), 0.015, func(r *eval.DeepRewards) {
		r.Attack, r.AnyAttack, r.Attacked, r.SeesChain = hundredths(22), hundredths(10), hundredths(17), 1
	}).inLeague(),
	roster.Attack: deepCourse(hundredths(21), 0.04, func(r *eval.DeepRewards) { r.Attack = hundredths(25) }),
	roster.Marathon: deepCourse(hundredths(15), 0.04, func(r *eval.DeepRewards) {
		r.Points, r.Death = hundredths(60), -24*eval.One
	}).instant(),
	roster.Points: deepCourse(0, 0.04, func(r *eval.DeepRewards) { r.Points, r.Tick = hundredths(60), -hundredths(3) }),
	roster.Dig: deepCourse(hundredths(21), 0.01, func(r *eval.DeepRewards) {
		r.Dug, r.Tick = hundredths(54), -hundredths(1)
	}),
	roster.Clearer: deepCourse(hundredths(11), 0.05, func(r *eval.DeepRewards) { r.Perfect = 2 * eval.One }),
}

// DeepCourseFor returns the course of a deep network, if the name is one's.
func DeepCourseFor(name string) (course DeepCourse, ok bool) {
	course, ok = deepCourses[name]
	return course, ok
}

func (c DeepCourse) instant() DeepCourse {
	c.Instant = true
	return c
}

func (c DeepCourse) inLeague() DeepCourse {
	c.League = true
	return c
}

var league = game.League.Rules()

func (c *DeepCourse) rules() *game.Rules {
	if c.League {
		return league
	}
	return modern
}

func (c *DeepCourse) generator() movegen.Generator { return movegen.For(c.rules(), c.Instant) }

func (c *DeepCourse) digs() bool { return c.Rewards.Dug > 0 }

// start returns a game's first state. Some are the untidy boards that people hand over.
func (c *DeepCourse) start(random *rand.Rand) eval.State {
	s := eval.State{Ceiling: board.Visible, Bag: piece.All}
	for range 1 + random.IntN(piece.All.Len()) {
		s.Held = draw(&s, random)
	}
	s.Streak.BackToBack = random.IntN(2) == 0
	if c.League && s.Streak.BackToBack {
		s.Streak.Chain = int16(min(4*random.ExpFloat64(), 20))
	}
	switch luck := random.IntN(10); {
	case c.digs():
		s.GarbageRows = game.UsualDepth
		s.ToDig = int8(game.Dig.Goal().Garbage)
		dealDigRows(&s, game.UsualDepth, 0, random)
	case luck == 0:
		s.Board = stackWithWell(board.Visible-2, random)
	case luck == 1:
		for range 1 + random.IntN(4) {
			addAttack(&s, random)
		}
	case luck == 2:
		for range 1 + random.IntN(2*blunders) {
			dropAnywhere(&s.Board, random)
		}
	}
	return s
}

// draw takes a piece from a state's bag.
func draw(s *eval.State, random *rand.Rand) piece.Kind {
	kinds := slices.Collect(s.Bag.Kinds())
	kind := kinds[random.IntN(len(kinds))]
	s.Bag = modern.BagAfter(s.Bag, kind)
	return kind
}

func dropAnywhere(b *board.Board, random *rand.Rand) {
	p := piece.Piece{System: piece.Modern, Kind: piece.I + piece.Kind(random.IntN(piece.All.Len()))}
	if places := movegen.Drops(board.Visible-4)(nil, b, p); len(places) > 0 {
		b.Place(places[random.IntN(len(places))].Piece)
		b.ClearFullRows()
	}
}

// dealDigRows adds rows with random holes under the stack, in place of as many that were only guessed.
func dealDigRows(s *eval.State, rows, guessed int, random *rand.Rand) {
	hole := random.IntN(board.Width)
	for x := range s.Board {
		s.Board[x] >>= guessed
		if guessed > 0 && !s.Board[x].Has(0) {
			hole = x
		}
	}
	for range rows {
		hole = (hole + 1 + random.IntN(board.Width-1)) % board.Width
		s.Board.AddGarbage(hole)
	}
}

// strongAttacks is how often each size of attack comes from a strong opponent.
var strongAttacks = [...]int{1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6, 7, 10}

// addStrongAttack raises one, which may have a second hole when two attacks rise together.
func addStrongAttack(s *eval.State, random *rand.Rand) {
	for more := true; more; more = random.IntN(6) == 0 {
		hole := random.IntN(board.Width)
		for range strongAttacks[random.IntN(len(strongAttacks))] {
			s.Board.AddGarbage(hole)
		}
	}
}
