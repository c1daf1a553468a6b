package train

import (
	"math/rand/v2"

	"tetris/board"
	"tetris/game"
	"tetris/internal/eval"
	"tetris/internal/movegen"
	"tetris/internal/names"
	"tetris/internal/roster"
	"tetris/piece"
)

// Course is what a network is trained for, and the games that it trains on.
type Course struct {
	Aim    eval.Aim
	System piece.System
	// Ceilings are the heights of well to draw from. Under Classic rules a
	// piece falls straight and must lie within it, as in the research benchmark.
	Ceilings []int8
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

// CourseFor returns the course that a trained robot's weights come from.
func CourseFor(robot string) (Course, error) {
	i, err := names.Find("trainable robot", robot, []string{roster.Survivor, roster.Scorer, roster.Fighter})
	return []Course{
		// With full caution and no discount, a worth is -log2 of the chance of
		// topping out soon. The reward for each piece sets how soon.
		{
			Aim:      eval.Aim{Clears: rewards(3, 3, 3, 3, 3), Outlook: eval.Outlook{Discount: eval.One, Caution: eval.One}},
			Ceilings: []int8{10, 10, 10, 10, 13, roster.ClassicCeiling, board.Visible},
			Trace:    hundredths(80),
		},
		// A clear costs the points that its rows would have made in a tetris, at 25 a point.
		{
			Aim:      eval.Aim{Clears: rewards(5, 5-38, 5-50, 5-13, 5), Outlook: eval.Outlook{Discount: hundredths(98), Caution: eval.One, Death: -20 * eval.One}},
			Ceilings: []int8{roster.ClassicCeiling},
			Trace:    hundredths(70),
		},
		// The cost of a piece is about what it attacks with, which keeps the worths near zero.
		{
			Aim: eval.Aim{
				Clears: rewards(-25, -25, -25, -25, -25), Attack: hundredths(50),
				Outlook: eval.Outlook{Discount: hundredths(97), Caution: hundredths(25), Death: -12 * eval.One},
			},
			System:   piece.Modern,
			Ceilings: []int8{board.Visible},
			Garbage:  0.05,
			Trace:    hundredths(50),
		},
	}[i], err
}

func (c *Course) modern() bool { return c.System == piece.Modern }

// start returns a new game's first state.
func (c *Course) start(random *rand.Rand) eval.State {
	s := eval.State{System: c.System, Ceiling: c.Ceilings[random.IntN(len(c.Ceilings))], Bag: piece.All}
	if c.modern() {
		s.Held = piece.I + piece.Kind(random.IntN(piece.All.Len()))
		s.Bag = s.BagAfter(s.Held)
	}
	return s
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
