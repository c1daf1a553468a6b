package play

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"time"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/app/screen/results"
	"tetris/internal/input"
	"tetris/internal/replay"
	"tetris/internal/replay/library"
	"tetris/internal/session"
	"tetris/internal/session/opponent"
	"tetris/internal/text/clean"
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
	// People, if not nil, has a person in each seat instead.
	People *People
	Series results.Series

	// origin is the place in a replay that every game goes on from, if any.
	origin *replay.Cursor
}

// People is two people at one machine.
type People struct {
	Names   [2]string
	Hints   [2]bool
	Seating *input.Seating
}

// botThinks is the time that an outside opponent gets for a move.
const botThinks = 50 * time.Millisecond

// Start begins a game by the plan.
func Start(a *app.App, plan Plan) (_ app.Scene, err error) {
	if plan.origin != nil {
		return startFromOrigin(a, plan)
	}
	header := replay.Header{Setup: plan.Setup, Names: [2]string{a.Profile.Player()}}
	var rival *opponent.Opponent
	switch {
	case plan.People != nil:
		header.People, header.Names = true, plan.People.Names
	case plan.Setup.Seats() > 1:
		rival, err = opponent.New(plan.Opponent, botThinks)
		if err != nil {
			return nil, err
		}
		header.Bots[1] = rival.Name
	}
	if plan.Autoplay {
		header.Bots[0] = plan.robot(a).Name()
	}
	if !plan.KeepSeed {
		// Scripts read seeds from JSON, where larger numbers lose digits.
		header.Setup.Seed = rand.Uint64N(1 << 53)
	}
	recorded, err := a.Profile.Library.Start(header)
	if err != nil {
		return nil, err
	}
	s := open(a, plan, recorded, rival)
	if setup := plan.Setup; setup.Mode.MaxLevel() == 1 || setup.Level > 1 {
		s.session.LeadIn() // against the clock, or at speed
	}
	return s, nil
}

func startFromOrigin(a *app.App, plan Plan) (app.Scene, error) {
	recorded, err := a.Profile.Library.Branch(plan.origin)
	if err != nil {
		return nil, err
	}
	s := takeUp(a, recorded, plan)
	s.session.LeadIn()
	return s, nil
}

// robot returns a robot for autoplay that no other seat or game shares.
func (p *Plan) robot(a *app.App) *robot.Robot {
	if p.Robot != nil {
		return p.Robot.Clone()
	}
	return a.Profile.Settings.Robot(p.Setup.Mode)
}

// Continue takes up a game that was left, paused.
func Continue(a *app.App, recorded *library.RecordedGame) app.Scene {
	s := takeUp(a, recorded, planOf(a, recorded))
	s.opensPaused, s.stillPaused = true, recorded.Paused()
	return s
}

// From gives the player a game that is under way, after a countdown.
func From(a *app.App, recorded *library.RecordedGame) app.Scene {
	s := takeUp(a, recorded, planOf(a, recorded))
	if recorded.Origin == nil && !recorded.Paused() {
		recorded.MarkPause() // Leaving it was one.
	}
	for _, p := range s.people {
		p.SetAutoplay(false)
	}
	s.session.LeadIn()
	return s
}

// planOf returns the plan for more games like a recorded one.
func planOf(a *app.App, recorded *library.RecordedGame) Plan {
	header, summary := recorded.Header(), recorded.Summary()
	was := header.Setup
	plan := Plan{
		Setup: game.Setup{Mode: was.Mode, Level: was.Level, Relaxed: was.Relaxed, Alone: was.Alone, Handicaps: was.Handicaps},
		Pace:  a.Profile.Settings.Pace, Opponent: header.Bots[1], origin: recorded.Origin,
	}
	if header.People {
		plan.People = &People{
			Names: [2]string{summary.Seats[0].Name, summary.Seats[1].Name},
			Hints: [2]bool{summary.Seats[0].Hinted, summary.Seats[1].Hinted}, Seating: input.NewSeating(),
		}
	}
	return plan
}

func takeUp(a *app.App, recorded *library.RecordedGame, plan Plan) *scene {
	if plan.People != nil || recorded.Match().Seats() == 1 {
		return open(a, plan, recorded, nil)
	}
	// A recording must never start a program, so its label can only name a robot.
	rival, err := robot.New(plan.Opponent)
	if err != nil {
		rival = robot.For(game.Versus)
		a.Say(fmt.Sprintf("A recording never starts a program, so %s stands in for %s.",
			phrase.Opponent(rival.Name()), cmp.Or(clean.Word(phrase.Opponent(plan.Opponent)), "the opponent")))
	}
	plan.Opponent = rival.Name()
	return open(a, plan, recorded, opponent.Robot(rival))
}

// open seats the players at the recording's match, and lets the recording and the screen observe it.
func open(a *app.App, plan Plan, recorded *library.RecordedGame, rival *opponent.Opponent) *scene {
	summary := recorded.Summary()
	s := &scene{app: a, plan: plan, recorded: recorded, rival: rival, ranking: results.Stand(a, summary, recorded.Path())}
	var players []session.Player
	for seat := range recorded.Match().Seats() {
		if seat > 0 && rival != nil {
			players = append(players, session.Player{Name: clean.Word(phrase.Opponent(rival.Name)), Robot: rival, Pace: rival.Pace, KeepsClock: rival.IsProgram()})
			continue
		}
		controls := a.Controls
		if plan.People != nil {
			controls = controls.ForSeat(&a.Profile.Settings.Seats[seat], &plan.People.Seating[seat])
		}
		summary.Seats[seat].Bot = ""
		players = append(players, session.Player{
			Name: summary.Title(seat), Source: input.NewHandler(controls), Controls: controls,
			Pace: plan.Pace, Autoplay: recorded.Control(seat) == replay.Robot,
		})
	}
	s.session = session.New(*recorded.Match(), players...)
	for number, seat := range s.session.Seats() {
		if seat.Controls() != nil {
			s.people = append(s.people, newPerson(seat))
			seat.SetHinting(plan.People != nil && plan.People.Hints[number])
		}
	}
	s.seatRobots()
	a.Profile.Keep(recorded)
	recorded.Watch(s.session.Match())
	s.session.Observe(session.Observer{Step: recorded.Step, Autoplay: recorded.SetAutoplay, Hint: recorded.MarkHint})
	s.session.Observe(session.Observer{Step: s.watch})
	return s
}

// again starts the plan's next game in place of the top scene. The robot
// begins it only if it both began and ended this one.
func (s *scene) again() {
	plan := s.plan
	plan.Autoplay = plan.Autoplay && s.people[0].Autoplay()
	if plan.Series.Decided() {
		plan.Series.Wins = [2]int{}
	}
	next, err := Start(s.app, plan)
	s.app.Warn(err)
	if err == nil {
		s.app.Replace(next)
	}
}
