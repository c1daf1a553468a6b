package robot

import (
	"context"

	"tetris/game"
)

// slack is how late a person may be with any one key.
const slack = game.Second / 10

// Hint returns the player's best move among those that are WithinReach.
func Hint(ctx context.Context, player Player, g *game.Game) (Move, bool) {
	if _, inPlay := g.Piece(); !inPlay {
		return Move{}, false
	}
	moves, err := player.Moves(ctx, See(g))
	if err != nil {
		return Move{}, false
	}
	var r router
	for _, m := range moves {
		if r.withinReach(g, m) {
			return m, true
		}
	}
	return Move{}, false
}

// WithinReach reports whether a person can make a move at the game's present
// speed: its keys work at the Human pace, and also with any one of them up to
// 100 ms late.
func WithinReach(g *game.Game, m Move) bool {
	_, inPlay := g.Piece()
	return inPlay && new(router).withinReach(g, m)
}

// withinReach shares its path searches with earlier calls, which must be for the same game.
func (r *router) withinReach(g *game.Game, m Move) bool {
	// The fewest keys may be tight where those of someone who starts late are not.
	for _, late := range [...]game.Ticks{0, slack} {
		keys, ok := r.route(&trial{game: g.Foreseen(), tempo: Human.tempo(), waited: -late}, m)
		if !ok || len(keys) == 0 {
			return ok
		}
		keys[0].Wait -= late
		if hasSlack(g, m, keys) || hasSlack(g, m, withoutSoftDrops(g.Foreseen(), keys)) {
			return true
		}
	}
	return false
}

func hasSlack(g *game.Game, m Move, keys []plannedKey) bool {
	for late := range keys {
		for delay := range slack + 1 {
			if !makesLate(g.Foreseen(), m, keys, late, delay) {
				return false
			}
		}
	}
	return len(keys) > 0 || makesLate(g.Foreseen(), m, nil, 0, 0)
}

// withoutSoftDrops returns the keys with gravity left to do the soft drops.
// Where there is no lock delay, a piece that falls by itself rests longest.
func withoutSoftDrops(g game.Game, keys []plannedKey) (patient []plannedKey) {
	for _, key := range keys {
		if key.Action == game.Down {
			continue
		}
		waited := game.Ticks(0)
		for p, _ := g.Piece(); waited < key.Wait || p.Y > key.from.Y; p, _ = g.Piece() {
			if g.Tick().Has(game.Locked) || g.Over() {
				return patient
			}
			waited++
		}
		key.Wait = waited
		patient = append(patient, key)
		g.Apply(key.Action)
	}
	return patient
}

// makesLate reports whether the keys still make a move when one of them, and so each after it, is delayed.
func makesLate(g game.Game, m Move, keys []plannedKey, late int, delay game.Ticks) bool {
	for i, key := range keys {
		if i == late {
			key.Wait += delay
		}
		for range key.Wait {
			if g.Tick().Has(game.Locked) {
				return endOf(&g).fulfils(m)
			}
		}
		// A person stops at the row that they want, however much of the way gravity went.
		if p, _ := g.Piece(); key.Action == game.Down && p.Y < key.from.Y {
			continue
		}
		if g.Apply(key.Action).Has(game.Locked) {
			return endOf(&g).fulfils(m)
		}
	}
	// The plan left the last of the fall to gravity.
	return g.Apply(game.Drop).Has(game.Locked) && endOf(&g).fulfils(m)
}
