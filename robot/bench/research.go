package bench

import (
	"context"
	"fmt"
	"io"
	"math/bits"
	"math/rand/v2"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot/internal/eval"
	"tetris/robot/internal/movegen"
	"tetris/robot/internal/published"
	"tetris/robot/internal/roster"
	"tetris/robot/internal/search"
)

// Research is the setting of the Tetris papers: pieces come uniformly at
// random and fall straight from above, and must come to rest within the well.
type Research struct {
	// Robot names a built-in robot. Weights, if not nil, replace its own.
	Robot   string
	Weights io.Reader
	// Depth is the number of pieces searched; zero is the robot's own.
	Depth int
	// Height is the well's rows, from MinHeight to board.Height.
	Height   int
	Previews int
}

// MinHeight is the lowest well that every piece fits in every way.
const MinHeight = eval.MinRows

// MaxUnknown is the most pieces past those on show that a robot searches.
const MaxUnknown = search.MaxUnknown

// Research is like Play, in the setting of the papers.
func (b *Bench) Research(ctx context.Context, r Research) (Report, error) {
	if r.Height < MinHeight || r.Height > board.Height || r.Previews < 0 {
		return Report{}, fmt.Errorf("a research well has %d to %d rows, and 0 previews or more", MinHeight, board.Height)
	}
	entry, err := roster.Find(r.Robot)
	if err == nil && r.Weights != nil {
		err = entry.LoadWeights(r.Weights)
	}
	if err != nil {
		return Report{}, err
	}
	if r.Depth > 0 {
		entry.Limits.SetDepth(r.Depth)
	}
	return b.run(ctx, func() (contestant, error) { return r.contestant(entry), nil })
}

// chooser says where the first of the pieces falls, or that it has no room.
type chooser func(b *board.Board, pieces []piece.Piece) (piece.Piece, bool)

func (r Research) chooser(entry *roster.Entry) chooser {
	if entry.Published != nil && entry.Limits.Depth == 1 {
		quick := published.NewChooser(entry.Published, r.Height)
		return func(b *board.Board, pieces []piece.Piece) (piece.Piece, bool) { return quick.Choose(b, pieces[0].Kind) }
	}
	searcher := search.Searcher{Limits: entry.Limits, Judge: entry.Judge(), Generate: movegen.Drops(r.Height), FromAbove: true}
	root := search.Root{Rules: classic, State: eval.State{Ceiling: int8(r.Height), Bag: piece.All}}
	return func(b *board.Board, pieces []piece.Piece) (piece.Piece, bool) {
		root.State.Board, root.Piece, root.Next = *b, pieces[0], pieces[1:]
		return searcher.Best(context.Background(), &root)
	}
}

// contestant returns a robot in this setting. Its score is by Classic's table.
func (r Research) contestant(entry roster.Entry) contestant {
	choose := r.chooser(entry.Under(classic))
	return func(seed uint64, ref *referee) (played result, _ error) {
		var (
			b      board.Board
			streak game.Streak
			lock   game.Lock
			random = *rand.NewPCG(seed, researchStream)
			// The spare capacity keeps two threads' queues off one cache line.
			pieces = make([]piece.Piece, 1+r.Previews, 64+r.Previews)
		)
		for i := range pieces {
			pieces[i] = draw(&random)
		}
		for ref.allows(played.Pieces) {
			chosen, ok := choose(&b, pieces)
			if !ok {
				played.ToppedOut = true
				break
			}
			classic.Land(&lock.Landing, &b, &streak, chosen, board.NoSpin, 0, 0, &game.Moment{})
			played.Pieces++
			if lock.Cleared != 0 {
				played.Lines += lock.Cleared.Count()
				played.clears.Add(lock)
				played.Score += int64(lock.Points)
			}
			pieces[copy(pieces, pieces[1:])] = draw(&random)
		}
		return played, nil
	}
}

var classic = game.Classic.Rules()

const researchStream = 0x94d049bb133111eb

func draw(random *rand.PCG) piece.Piece {
	kind, _ := bits.Mul64(random.Uint64(), uint64(piece.All.Len()))
	return piece.Piece{Kind: piece.I + piece.Kind(kind)}
}
