package bench

import (
	"cmp"
	"context"
	"errors"

	"tetris/game"
	"tetris/internal/replay"
	"tetris/robot"
)

// Game is the real game, played through actions and ticks. A mode for two is played alone.
type Game struct {
	Mode game.Mode
	Pace robot.Pace
	// NewPlayer is called once for each thread.
	NewPlayer func() (robot.Player, error)
	// Record names a folder for a recording of each game, if any.
	Record string
	// Name labels the player in the recordings.
	Name string
}

// Play plays the games. If ctx ends first, the report covers those that had
// begun, as far as they got.
func (b *Bench) Play(ctx context.Context, g Game) (Report, error) {
	return b.run(ctx, func() (contestant, error) {
		player, err := g.NewPlayer()
		return func(seed uint64, r *referee) (result, error) { return g.play(player, seed, r) }, err
	})
}

func (g *Game) play(player robot.Player, seed uint64, r *referee) (result, error) {
	recorder, err := replay.Create(g.Record, replay.Header{Setup: game.Setup{Mode: g.Mode, Seed: seed, Wells: 1}, Bots: replay.Labels{cmp.Or(g.Name, "bot")}})
	if err != nil {
		return result{}, err
	}
	match := recorder.Match()
	well, pilot := match.Game(0), robot.NewPilot(player, g.Pace)
	var played result
	watch := func(s game.Step) {
		recorder.Step(s)
		if s.Events.Has(game.Locked) {
			played.clears.Add(well.LastLock())
		}
	}
	for !well.Over() && pilot.Err() == nil && r.allows(well.Stats().Pieces) {
		match.Advance(watch, pilot)
	}
	played.Stats, played.ToppedOut = well.Stats(), well.Outcome() == game.ToppedOut
	if pilot.Err() != nil || !well.Over() && r.interrupted() {
		return played, errors.Join(pilot.Err(), recorder.Close())
	}
	return played, recorder.Finish()
}
