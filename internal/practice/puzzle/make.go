package puzzle

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"tetris/board"
	"tetris/game"
	"tetris/internal/practice"
	"tetris/piece"
	"tetris/robot"
	"tetris/robot/perfect"
)

// grade says how hard a puzzle is to solve: the fewest pieces that can, and the number of ways in which they can.
type grade struct {
	pieces, leastWays, mostWays int
	// holds says that the pieces come in an order that needs hold.
	holds bool
}

const anyWays = math.MaxInt32

var grades = [Mistake][Hardest + 1]grade{
	Perfect: {1: {2, 1, anyWays, false}, {3, 1, anyWays, false}, {4, 1, anyWays, false}, {5, 4, anyWays, false}, {5, 1, 3, true}},
	TSpin:   {1: {2, 1, anyWays, false}, {3, 3, anyWays, false}, {3, 1, 2, true}, {4, 4, 200, true}, {4, 1, 3, true}},
	Dig:     {1: {2, 1, anyWays, false}, {3, 3, anyWays, false}, {3, 1, 2, false}, {4, 4, 200, false}, {4, 1, 3, false}},
}

func (g grade) fits(p *Puzzle) bool {
	ways := p.ways(g.pieces, g.mostWays)
	return g.leastWays <= ways && ways <= g.mostWays
}

// Make returns the puzzle of a seed, whose solution has been played through
// the rules. It fails only if ctx ends.
func Make(ctx context.Context, kind Kind, difficulty Difficulty, seed uint64) (*Puzzle, error) {
	random := rand.New(rand.NewPCG(seed, uint64(kind)<<8|uint64(difficulty)))
	maker := [...]func(context.Context, grade, *rand.Rand) *Puzzle{Perfect: makePerfect, TSpin: makeTSpin, Dig: makeDig}[kind]
	grade := grades[kind][difficulty]
	for ctx.Err() == nil {
		p := maker(ctx, grade, random)
		if p == nil || p.Position.Well.Board().Top() == 0 {
			continue
		}
		p.Kind, p.Difficulty = kind, difficulty
		if _, solves := p.Actions(); solves && grade.fits(p) {
			return p, nil
		}
	}
	return nil, ctx.Err()
}

// mostPieces is what a player sees at once: the piece in play and the previews.
const mostPieces = 6

func positionOf(well board.Well, kinds []piece.Kind) game.Position {
	p := practice.Position{Position: game.Position{Mode: game.Marathon, Well: well}}
	p.SetQueue(kinds)
	p.Dealing = game.Dealing{Ends: true}
	return p.Position
}

// makePerfect takes the end of a perfect clear of four rows. It has one piece to spare.
func makePerfect(ctx context.Context, g grade, random *rand.Rand) *Puzzle {
	const height, pieces = 4, 10
	var dealt []piece.Kind
	for len(dealt) <= pieces {
		bag := slices.Collect(piece.All.Kinds())
		random.Shuffle(len(bag), func(i, j int) { bag[i], bag[j] = bag[j], bag[i] })
		dealt = append(dealt, bag...)
	}
	dealt = dealt[:pieces+1]
	whole, _ := perfect.Find(ctx, perfect.Position{Queue: dealt}, perfect.Limits{MinHeight: height, MaxHeight: height, Nodes: 100_000})
	if len(whole.Moves) != pieces {
		return nil
	}
	needed := g.pieces
	var well board.Well
	for _, m := range whole.Moves[:pieces-needed] {
		well.Place(m.Piece)
		well.ClearFullRows()
		i := slices.Index(dealt, m.Piece.Kind)
		dealt = slices.Delete(dealt, i, i+1)
	}
	rest := perfect.Position{Board: *well.Board(), Queue: dealt}
	found, _ := perfect.Find(ctx, rest, perfect.Limits{})
	rest.NoHold = true
	plain, _ := perfect.Find(ctx, rest, perfect.Limits{})
	if len(found.Moves) != needed || (plain.Moves == nil) != g.holds {
		return nil
	}
	if plain.Moves != nil {
		found = plain
	}
	return &Puzzle{Position: positionOf(well, dealt), Solution: found.Moves}
}

// turn is a move of the robot's, with the well that it was made in.
type turn struct {
	well    board.Well
	garbage int
	lock    game.Lock
}

// playUntil lets a robot play from rows of garbage, for the goal of a mode, until done says so or it takes too long.
func playUntil(ctx context.Context, mode game.Mode, garbage int, random *rand.Rand, done func(turns []turn, garbage int) bool) []turn {
	const longest, depth = 40, 4
	setup, hole := game.Setup{Mode: game.Sprint, Seed: random.Uint64()}, random.IntN(board.Width)
	for range garbage {
		hole = (hole + 1 + random.IntN(board.Width-1)) % board.Width
		setup.Board.AddGarbage(hole)
	}
	g, _ := game.New(setup) // The setup is a valid one.
	player := robot.For(mode)
	player.SetDepth(depth)
	var turns []turn
	for !g.Over() && len(turns) < longest {
		seen, well := robot.See(&g), *g.Well()
		seen.Mode, seen.GarbageRows = mode, garbage
		moves, _ := player.Moves(ctx, seen)
		if len(moves) == 0 {
			return nil
		}
		keys, ok := robot.Route(&g, moves[0], robot.Untimed)
		if !ok {
			return nil
		}
		for _, key := range keys {
			g.Apply(key.Action)
		}
		turns = append(turns, turn{well, garbage, g.LastLock()})
		garbage -= game.Dug(g.LastLock().Cleared, garbage)
		if done(turns, garbage) {
			return turns
		}
	}
	return nil
}

// ending returns the puzzle of the last turns, with the pieces in the order in which they were played.
func ending(turns []turn, pieces int) *Puzzle {
	if len(turns) < pieces {
		return nil
	}
	turns = turns[len(turns)-pieces:]
	p := &Puzzle{}
	var kinds []piece.Kind
	for _, t := range turns {
		kinds, p.Solution = append(kinds, t.lock.Piece.Kind), append(p.Solution, robot.Move{Piece: t.lock.Piece, Spin: t.lock.Spin})
	}
	p.Position = positionOf(turns[0].well, kinds)
	return p
}

// makeTSpin takes the pieces that build a slot, and the T that spins into it.
func makeTSpin(ctx context.Context, g grade, random *rand.Rand) *Puzzle {
	warmUp := mostPieces + random.IntN(10)
	p := ending(playUntil(ctx, game.Versus, random.IntN(3), random, func(turns []turn, _ int) bool {
		return len(turns) > warmUp && isTSpin(turns[len(turns)-1].lock) &&
			!slices.ContainsFunc(turns[len(turns)-g.pieces:len(turns)-1], func(t turn) bool { return t.lock.Piece.Kind == piece.T || t.lock.Cleared != 0 })
	}), g.pieces)
	if p != nil && g.holds {
		// The T comes early, and has to wait in hold.
		queue, last := p.Position.Queue, g.pieces-1
		p.Position.Queue = slices.Insert(queue[:last], random.IntN(last), queue[last])
	}
	return p
}

// makeDig takes the last pieces of a dig, which clear a row for every two of them or more.
func makeDig(ctx context.Context, g grade, random *rand.Rand) *Puzzle {
	pieces := g.pieces
	turns := playUntil(ctx, game.Dig, pieces+2, random, func(_ []turn, garbage int) bool { return garbage == 0 })
	p := ending(turns, pieces)
	if p == nil {
		return nil
	}
	p.Position.GarbageRows = turns[len(turns)-pieces].garbage
	if 2*p.Position.GarbageRows <= pieces {
		return nil
	}
	return p
}
