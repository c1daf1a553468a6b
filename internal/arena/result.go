package arena

import (
	"fmt"
	"math"
	"time"

	"tetris/game"
	"tetris/internal/text/clean"
)

// Outcome is how a game ended for the first player.
type Outcome uint8

// The outcomes. A player alone draws by lasting, and loses by topping out.
const (
	Draw Outcome = iota
	Win
	Loss
)

// Game is how one game of a match went.
type Game struct {
	Outcome Outcome
	// Forfeit is set if a player's failure decided it.
	Forfeit *Forfeit
	sides   [2]Side
}

// Forfeit says who failed, and how.
type Forfeit struct {
	Side  int
	Name  string
	Cause error
}

func (f *Forfeit) String() string {
	return fmt.Sprintf("%s forfeits: %v", clean.Short(f.Name, 80), f.Cause)
}

// Side holds one player's totals.
type Side struct {
	Pieces, Attack, Forfeits int
	// Ticks is the game time, which means something only in a timed match.
	Ticks game.Ticks

	requests int
	thought  time.Duration
}

// AttackPerPiece counts attack before any is spent on cancelling.
func (s Side) AttackPerPiece() float64 { return float64(s.Attack) / float64(max(s.Pieces, 1)) }

// Speed returns how quickly the side played in a timed match.
func (s Side) Speed() (piecesPerSecond, attackPerMinute float64) {
	seconds := float64(max(s.Ticks, 1)) / float64(game.Second)
	return float64(s.Pieces) / seconds, 60 * float64(s.Attack) / seconds
}

// Think returns the time that a move really took, on average.
func (s Side) Think() time.Duration { return s.thought / time.Duration(max(s.requests, 1)) }

// Result sums up games, from the first player's side.
type Result struct {
	Wins, Losses, Draws int
	Sides               []Side
}

func (r *Result) add(g Game) {
	switch g.Outcome {
	case Win:
		r.Wins++
	case Loss:
		r.Losses++
	case Draw:
		r.Draws++
	}
	if g.Forfeit != nil {
		r.Sides[g.Forfeit.Side].Forfeits++
	}
	r.addMoves(g)
}

func (r *Result) addMoves(g Game) {
	for i := range r.Sides {
		sum, one := &r.Sides[i], g.sides[i]
		sum.Pieces += one.Pieces
		sum.Attack += one.Attack
		sum.Ticks += one.Ticks
		sum.requests += one.requests
		sum.thought += one.thought
	}
}

// Games returns the number of games.
func (r *Result) Games() int { return r.Wins + r.Losses + r.Draws }

// WinRate returns the share of the decided games that were won, and its 95% interval.
func (r *Result) WinRate() (rate, low, high float64) {
	return share(float64(r.Wins), r.Wins+r.Losses)
}

// Elo returns the first player's lead in rating, with a draw as half a win,
// and half the width of its 95% interval. Both are zero for a player alone.
func (r *Result) Elo() (lead, ci95 float64) {
	if len(r.Sides) < 2 || r.Games() == 0 {
		return 0, 0
	}
	// A clean sweep would be an endless lead, so it counts as if a draw had followed.
	least := 0.5 / float64(r.Games()+1)
	elo := func(score float64) float64 {
		score = min(max(score, least), 1-least)
		return 400 * math.Log10(score/(1-score))
	}
	score, low, high := share(float64(r.Wins)+float64(r.Draws)/2, r.Games())
	return elo(score), (elo(high) - elo(low)) / 2
}

// share returns part/whole with Wilson's 95% interval, which holds for few
// games and for lopsided results too.
func share(part float64, whole int) (rate, low, high float64) {
	if whole == 0 {
		return 0, 0, 1
	}
	const z = 1.96
	n := float64(whole)
	middle := (part + z*z/2) / (n + z*z)
	reach := z * math.Sqrt(part*(n-part)/n+z*z/4) / (n + z*z)
	return part / n, max(middle-reach, 0), min(middle+reach, 1)
}
