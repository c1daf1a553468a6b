package bench

import (
	"tetris/game"
	"tetris/internal/replay"
	"tetris/robot"
)

// ByKeys returns a contestant that plays the real game, through actions and
// ticks. Versus is played alone. If recordIn names a folder, each game is recorded there.
func ByKeys(player *robot.Robot, mode game.Mode, pace robot.Pace, recordIn string) Contestant {
	return func(seed uint64, referee *Referee) (Result, error) {
		setup := game.Setup{Mode: mode, Seed: seed, Alone: mode == game.Versus}
		match, err := game.NewMatch(setup)
		if err != nil {
			return Result{}, err
		}
		recorder, err := replay.Create(recordIn, replay.Header{Setup: setup, Bots: [2]string{player.Name()}}, &match)
		if err != nil {
			return Result{}, err
		}
		g, pilot := match.Game(0), robot.NewPilot(player, pace)
		for !g.Over() && referee.Allows(g.Stats().Pieces) {
			match.Advance(recorder.Step, pilot)
		}
		result := Result{g.Stats(), g.Outcome() == game.ToppedOut}
		if !g.Over() && referee.Interrupted() {
			return result, recorder.Close()
		}
		return result, recorder.Finish()
	}
}
