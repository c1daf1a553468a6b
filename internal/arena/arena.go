// Package arena plays matches between two players, or one alone, and says who
// is stronger and how sure that is.
//
// Every move is made by a pilot's keys in the real game, so the rules judge a
// robot and another program alike. A player that fails forfeits the game.
package arena

import (
	"context"
	"errors"
	"slices"

	"tetris/game"
	"tetris/internal/session/opponent"
)

// maxForfeits is how many games in a row a player may forfeit before it
// forfeits the rest unplayed: a bot that hangs costs seconds each time.
const maxForfeits = 3

// Match is a series of games. Each seed is played twice, with the sides swapped.
type Match struct {
	// Players holds one player or two. Results are from the first's side.
	Players []*opponent.Opponent
	Mode    game.Mode
	Games   int
	// Pieces is how many each side may place before a game is a draw.
	Pieces int
	Seed   uint64
	// Timed plays the real game, each at its own pace. Otherwise the players
	// place in turn, and no time passes.
	Timed bool
	// Record names a folder for the recordings, if any.
	Record string
}

// Play plays the games and tells watch of each. If ctx ends it returns the
// result so far, with ctx's error: the game in play adds its moves but no outcome.
func (m *Match) Play(ctx context.Context, watch func(Game)) (Result, error) {
	result := Result{Sides: make([]Side, len(m.Players))}
	for _, player := range m.Players {
		if err := player.Accepts(m.Mode); err != nil {
			return result, err
		}
	}
	var last Game
	for number, inARow := 0, 0; number < m.Games; number++ {
		if inARow >= maxForfeits {
			last = Game{Outcome: last.Outcome, Forfeit: &Forfeit{last.Forfeit.Side, last.Forfeit.Name, errKeepsFailing}}
		} else {
			next, err := m.playNumber(ctx, number)
			if err != nil {
				result.addMoves(next)
				return result, err
			}
			if next.Forfeit == nil || next.Outcome != last.Outcome {
				inARow = 0
			}
			last = next
			if last.Forfeit != nil {
				inARow++
			}
		}
		result.add(last)
		watch(last)
	}
	return result, nil
}

var errKeepsFailing = errors.New("it keeps failing, so the rest of the games are not played")

func (m *Match) playNumber(ctx context.Context, number int) (Game, error) {
	seats := len(m.Players)
	setup := game.Setup{Mode: m.Mode, Seed: m.Seed + uint64(number/seats), Wells: game.Seat(seats)}
	sides := []int{0, 1}[:seats]
	if number%seats == 1 {
		slices.Reverse(sides)
	}
	t, err := m.newTable(ctx, setup, sides)
	if err != nil {
		return Game{}, err
	}
	if m.Timed {
		t.playTimed(ctx, m.Pieces)
	} else {
		t.playInTurn(ctx, m.Pieces)
	}
	if ctx.Err() != nil {
		return t.result(), errors.Join(ctx.Err(), t.recorder.Close())
	}
	t.recordForfeit()
	return t.result(), t.recorder.Finish()
}
