package play

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"time"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/arena"
	"tetris/internal/input"
	"tetris/internal/phrase"
	"tetris/internal/replay"
	"tetris/internal/session"
	"tetris/internal/store"
	"tetris/internal/view"
	"tetris/robot"
)

// Plan is a game that the player has asked for. Restart and Play again follow it too.
type Plan struct {
	Setup game.Setup
	// KeepSeed deals the setup's pieces in every game, instead of new ones.
	KeepSeed bool
	Autoplay bool
	Pace     robot.Pace
	// Robot, if not nil, takes over in place of the one that the settings name.
	Robot *robot.Robot
	// Opponent has the second seat in Versus: a robot's name, or "tbp:COMMAND".
	Opponent string

	wins wins
}

// wins counts each seat's matches since the player sat down.
type wins [2]int

func (w wins) String() string { return fmt.Sprintf("%d – %d", w[0], w[1]) }

// botThinks is the time that an outside opponent gets for a move.
const botThinks = 50 * time.Millisecond

// Start begins a game by the plan.
func Start(a *app.App, plan Plan) (_ app.Scene, err error) {
	header := replay.Header{Setup: plan.Setup}
	var opponent *arena.Player
	if plan.Setup.Mode == game.Versus {
		if opponent, err = arena.NewPlayer(plan.Opponent, botThinks); err != nil {
			return nil, err
		}
		header.Bots[1] = opponent.Name
	}
	if !plan.KeepSeed {
		// Scripts read seeds from JSON, where larger numbers lose digits.
		header.Setup.Seed = rand.Uint64N(1 << 53)
	}
	live, err := a.Library.Start(header)
	if err != nil {
		return nil, err
	}
	s := open(a, plan, live, opponent)
	s.session.SetAutoplay(plan.Autoplay)
	if setup := plan.Setup; setup.Mode.MaxLevel() == 1 || setup.Level > 1 {
		s.session.LeadIn() // against the clock, or at speed
	}
	return s, nil
}

// Continue takes up a game that was left, paused.
func Continue(a *app.App, live *store.Live) app.Scene {
	s := takeUp(a, live)
	s.opensPaused = true
	return s
}

// From gives the player a game that is under way, after a countdown.
func From(a *app.App, live *store.Live) app.Scene {
	s := takeUp(a, live)
	s.session.SetAutoplay(false)
	s.session.LeadIn()
	return s
}

func takeUp(a *app.App, live *store.Live) *scene {
	header := live.Header()
	plan := Plan{Setup: game.Setup{Mode: header.Setup.Mode, Level: header.Setup.Level, Relaxed: header.Setup.Relaxed}, Pace: a.Settings.Pace}
	if plan.Setup.Mode != game.Versus {
		return open(a, plan, live, nil)
	}
	// A recording must never start a program, so its label can only name a robot.
	rival, err := robot.New(header.Bots[1])
	if err != nil {
		rival = robot.For(game.Versus)
		a.Say(fmt.Sprintf("A recording never starts a program, so %s stands in for %s.", phrase.Opponent(rival.Name()), phrase.Opponent(header.Bots[1])))
	}
	plan.Opponent = rival.Name()
	return open(a, plan, live, &arena.Player{Player: rival, Name: rival.Name(), Pace: rival.Pace()})
}

func open(a *app.App, plan Plan, live *store.Live, opponent *arena.Player) *scene {
	mode := plan.Setup.Mode
	cast := session.Cast{Person: input.NewHandler(a.Controls), Robot: cmp.Or(plan.Robot, a.Settings.Robot(mode)), Adviser: a.Settings.Robot(mode)}
	if live.Match().Seats() > 1 {
		cast.Opponent, cast.OpponentPace = opponent, opponent.Pace
	}
	return &scene{
		app: a, plan: plan, live: live, opponent: opponent,
		keypad:  view.Keypad{Label: func(action game.Action) string { return a.Controls.Label(input.ForAction(action)) }},
		session: session.New(live, cast, plan.Pace), history: app.Background(a.Library.Games),
	}
}

// again starts the plan's next game in place of the top scene. The robot
// begins it only if it both began and ended this one.
func (s *scene) again() {
	plan := s.plan
	plan.Autoplay = plan.Autoplay && s.session.Autoplay()
	next, err := Start(s.app, plan)
	if s.app.Warn(err); err == nil {
		s.app.Replace(next)
	}
}
