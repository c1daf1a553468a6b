package play

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"time"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/input"
	"tetris/internal/picture/view"
	"tetris/internal/replay"
	"tetris/internal/replay/library"
	"tetris/internal/session"
	"tetris/internal/session/opponent"
	"tetris/internal/task"
	"tetris/internal/text/phrase"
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
	var rival *opponent.Opponent
	if plan.Setup.Mode.Rules().Seats > 1 {
		rival, err = opponent.New(plan.Opponent, botThinks)
		if err != nil {
			return nil, err
		}
		header.Bots[1] = rival.Name
	}
	if !plan.KeepSeed {
		// Scripts read seeds from JSON, where larger numbers lose digits.
		header.Setup.Seed = rand.Uint64N(1 << 53)
	}
	recorded, err := a.Library.Start(header)
	if err != nil {
		return nil, err
	}
	s := open(a, plan, recorded, rival)
	s.seat.SetAutoplay(plan.Autoplay)
	if setup := plan.Setup; setup.Mode.MaxLevel() == 1 || setup.Level > 1 {
		s.session.LeadIn() // against the clock, or at speed
	}
	return s, nil
}

// Continue takes up a game that was left, paused.
func Continue(a *app.App, recorded *library.RecordedGame) app.Scene {
	s := takeUp(a, recorded)
	s.opensPaused = true
	return s
}

// From gives the player a game that is under way, after a countdown.
func From(a *app.App, recorded *library.RecordedGame) app.Scene {
	s := takeUp(a, recorded)
	s.seat.SetAutoplay(false)
	s.session.LeadIn()
	return s
}

func takeUp(a *app.App, recorded *library.RecordedGame) *scene {
	header := recorded.Header()
	plan := Plan{Setup: game.Setup{Mode: header.Setup.Mode, Level: header.Setup.Level, Relaxed: header.Setup.Relaxed}, Pace: a.Settings.Pace}
	if plan.Setup.Mode.Rules().Seats == 1 {
		return open(a, plan, recorded, nil)
	}
	// A recording must never start a program, so its label can only name a robot.
	rival, err := robot.New(header.Bots[1])
	if err != nil {
		rival = robot.For(game.Versus)
		a.Say(fmt.Sprintf("A recording never starts a program, so %s stands in for %s.", phrase.Opponent(rival.Name()), phrase.Opponent(header.Bots[1])))
	}
	plan.Opponent = rival.Name()
	return open(a, plan, recorded, opponent.Robot(rival))
}

// open seats the players at the recording's match, and lets the recording and the screen observe it.
func open(a *app.App, plan Plan, recorded *library.RecordedGame, rival *opponent.Opponent) *scene {
	mode := plan.Setup.Mode
	players := []session.Player{{
		Name: "You", Source: input.NewHandler(a.Controls), Controls: a.Controls,
		Robot: cmp.Or(plan.Robot, a.Settings.Robot(mode)), Pace: plan.Pace, Adviser: a.Settings.Robot(mode),
		Autoplay: recorded.Control(0) == replay.Robot,
	}}
	if rival != nil {
		players = append(players, session.Player{Name: phrase.Opponent(rival.Name), Robot: rival, Pace: rival.Pace})
	}
	s := &scene{
		app: a, plan: plan, recorded: recorded, rival: rival,
		session: session.New(*recorded.Match(), players...),
		keypad:  view.Keypad{Label: func(action game.Action) string { return a.Controls.Label(input.ForAction(action)) }},
		history: task.Go(a.Library.Games),
	}
	s.seat = s.session.Seats()[0]
	recorded.Watch(s.session.Match())
	s.session.Observe(session.Observer{
		Step: recorded.Step, Autoplay: recorded.SetAutoplay, Hint: recorded.MarkHint,
	})
	s.session.Observe(session.Observer{Step: s.watch})
	return s
}

// again starts the plan's next game in place of the top scene. The robot
// begins it only if it both began and ended this one.
func (s *scene) again() {
	plan := s.plan
	plan.Autoplay = plan.Autoplay && s.seat.Autoplay()
	next, err := Start(s.app, plan)
	s.app.Warn(err)
	if err == nil {
		s.app.Replace(next)
	}
}
