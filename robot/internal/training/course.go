package training

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"tetris/board"
	"tetris/game"
	"tetris/internal/text/names"
	"tetris/piece"
	"tetris/robot/internal/eval"
	"tetris/robot/internal/movegen"
	"tetris/robot/internal/roster"
)

// Course is what a network is trained for, and the games that it trains on.
type Course struct {
	// Aim keeps the name that checkpoints store it by.
	Aim    eval.Rewards
	System piece.System
	// Rows is the well's height. Under Classic rules a piece falls straight
	// and must lie within it, as in the research benchmark.
	Rows int8
	// Garbage is the chance, for each piece, that an attack arrives.
	Garbage float64
	// Trace is the λ of TD(λ): the share of a later surprise that reaches back one piece.
	Trace eval.Value
}

// hundredths writes a value in the courses' units: 100 is a doubling of the risk of topping out.
func hundredths(n eval.Value) eval.Value { return n * eval.One / 100 }

func rewards(byRows ...eval.Value) (clears [5]eval.Value) {
	for rows := range clears {
		clears[rows] = hundredths(byRows[rows])
	}
	return clears
}

// Names lists what can be trained: the small networks, and then the deep ones.
func Names() []string {
	return append([]string{roster.Survivor, roster.Scorer, roster.Fighter}, slices.Sorted(maps.Keys(deepCourses))...)
}

// CourseFor returns the course that a small network's weights come from.
func CourseFor(robot string) (Course, error) {
	i, err := names.Find("trainable robot", robot, []string{roster.Survivor, roster.Scorer, roster.Fighter})
	return []Course{
		// With full caution and no discount, a worth is -log2 of the chance of
		// topping out soon. The reward for each piece sets how soon.
		{
			Aim:   eval.Rewards{Clears: rewards(3, 3, 3, 3, 3), Outlook: eval.Outlook{Discount: eval.One, Caution: eval.One}},
			Rows:  10,
			Trace: hundredths(80),
		},
		// A clear costs the points that its rows would have made in a tetris, at 50 a point.
		{
			Aim:   eval.Rewards{Clears: rewards(0, -75, -100, -25, 0), Outlook: eval.Outlook{Discount: hundredths(98), Death: -30 * eval.One}},
			Rows:  roster.UsualScorerRows,
			Trace: hundredths(70),
		},
		// The cost of a piece is about what it attacks with, which keeps the worths near zero.
		{
			Aim: eval.Rewards{
				Clears: rewards(-25, -25, -25, -25, -25), Attack: hundredths(50),
				Outlook: eval.Outlook{Discount: hundredths(97), Caution: hundredths(25), Death: -12 * eval.One},
			},
			System:  piece.Modern,
			Rows:    board.Visible,
			Garbage: 0.05,
			Trace:   hundredths(50),
		},
	}[i], err
}

// The rules that networks are trained by.
var classic, modern = game.Classic.Rules(), game.Marathon.Rules()

func (c *Course) modern() bool { return c.System == piece.Modern }

func (c *Course) rules() *game.Rules {
	if c.modern() {
		return modern
	}
	return classic
}

// start returns a new game's first state.
func (c *Course) start(random *rand.Rand) eval.State {
	s := eval.State{Ceiling: c.Rows, Bag: piece.All}
	if random.IntN(3) == 0 {
		s.Board = stackWithWell(int(c.Rows), random)
	}
	if c.modern() {
		s.Held = piece.I + piece.Kind(random.IntN(piece.All.Len()))
		s.Bag = modern.BagAfter(s.Bag, s.Held)
	}
	return s
}

// stackWithWell returns a board that waits for a tetris. People hand such
// boards over, and a network that never builds one must still know them.
func stackWithWell(rows int, random *rand.Rand) (b board.Board) {
	height := random.IntN(rows)
	for x := range b {
		height = max(0, min(rows-1, height+int(math.Round(1.2*random.NormFloat64()))))
		b[x] = 1<<height - 1
	}
	// Half the wells are at a wall.
	b[max(0, min(board.Width-1, random.IntN(board.Width+6)-3))] = 0
	return b
}

// attackSizes is how often each size of attack gets through to a good player.
var attackSizes = [...]int{1, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6, 8}

func addAttack(s *eval.State, random *rand.Rand) {
	hole := random.IntN(board.Width)
	for range attackSizes[random.IntN(len(attackSizes))] {
		s.Board.AddGarbage(hole)
	}
}

// placements lists the moves of a piece that has just been dealt.
func (c *Course) placements(to []movegen.Placement, s *eval.State, kind piece.Kind) []movegen.Placement {
	p := piece.Piece{System: c.System, Kind: kind}
	if !c.modern() {
		return movegen.Drops(int(s.Ceiling))(to, &s.Board, p)
	}
	if spawned, ok := game.Spawn(&s.Board, p); ok {
		return movegen.Reachable(to, &s.Board, spawned)
	}
	return to
}
