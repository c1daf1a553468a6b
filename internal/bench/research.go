package bench

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"tetris/board"
	"tetris/game"
	"tetris/internal/eval"
	"tetris/internal/movegen"
	"tetris/internal/published"
	"tetris/internal/roster"
	"tetris/internal/search"
	"tetris/piece"
)

// Research is the setting of the Tetris papers: pieces come uniformly at
// random and fall straight from above, and must come to rest within the well.
type Research struct {
	Height, Previews int
}

// chooser says where the first of the pieces falls, or that it has no room.
type chooser func(b *board.Board, pieces []piece.Piece) (piece.Piece, bool)

func (r Research) chooser(entry *roster.Entry) chooser {
	if entry.Published != nil && entry.Limits.Depth == 1 {
		quick := published.NewChooser(entry.Published, r.Height)
		return func(b *board.Board, pieces []piece.Piece) (piece.Piece, bool) { return quick.Choose(b, pieces[0].Kind) }
	}
	searcher := search.Searcher{Limits: entry.Limits, Judge: entry.Judge(), Generate: movegen.Drops(r.Height), FromAbove: true}
	root := search.Root{State: eval.State{Ceiling: int8(r.Height), Bag: piece.All}}
	return func(b *board.Board, pieces []piece.Piece) (piece.Piece, bool) {
		root.State.Board, root.Piece, root.Next = *b, pieces[0], pieces[1:]
		return searcher.Best(context.Background(), &root)
	}
}

// Contestant returns a robot in this setting. Its score is by Classic's table.
func (r Research) Contestant(entry roster.Entry) Contestant {
	choose := r.chooser(entry.Under(piece.Classic))
	return func(seed uint64, referee *Referee) (result Result, _ error) {
		var (
			b      board.Board
			streak game.Streak
			random = *rand.NewPCG(seed, researchStream)
			// The spare capacity keeps two threads' queues off one cache line.
			pieces = make([]piece.Piece, 1+r.Previews, 64+r.Previews)
		)
		for i := range pieces {
			pieces[i] = draw(&random)
		}
		for referee.Allows(result.Pieces) {
			chosen, ok := choose(&b, pieces)
			if !ok {
				result.ToppedOut = true
				break
			}
			b.Place(chosen)
			result.Pieces++
			if rows := b.ClearFullRows().Count(); rows > 0 {
				result.Lines += rows
				result.Score += int64(streak.Score(piece.Classic, rows, board.NoSpin, false).Points)
			}
			pieces[copy(pieces, pieces[1:])] = draw(&random)
		}
		return result, nil
	}
}

const researchStream = 0x94d049bb133111eb

func draw(random *rand.PCG) piece.Piece {
	kind, _ := bits.Mul64(random.Uint64(), uint64(piece.All.Len()))
	return piece.Piece{Kind: piece.I + piece.Kind(kind)}
}
