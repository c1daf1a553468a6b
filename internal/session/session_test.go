package session

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"

	"tetris/game"
	"tetris/robot"
)

// presses is a person who presses what the test queues.
type presses []game.Action

func (p *presses) Next(*game.Game) (in game.Input, ok bool) {
	ok = len(*p) > 0
	if ok {
		in.Action, *p = (*p)[0], (*p)[1:]
	}
	return in, ok
}

type brokenBot struct{}

var errCrashed = errors.New("it crashed")

func (brokenBot) Moves(context.Context, robot.Position) ([]robot.Move, error) { return nil, errCrashed }

func quickRobot(t *testing.T) *robot.Robot {
	r, err := robot.New("dt20")
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func start(t *testing.T, mode game.Mode, opponents ...Player) (*Session, *presses) {
	match, err := game.NewMatch(game.Setup{Mode: mode})
	if err != nil {
		t.Fatal(err)
	}
	person := new(presses)
	first := Player{Source: person, Robot: quickRobot(t), Adviser: quickRobot(t), Pace: robot.Fast}
	s := New(match, append([]Player{first}, opponents...)...)
	t.Cleanup(s.Close)
	return s, person
}

// run lets ticks pass, and all thinking finish after each. It needs a synctest bubble.
func run(s *Session, ticks game.Ticks) {
	for range ticks {
		s.Tick()
		synctest.Wait()
	}
}

func TestTheGameChangesHandsAndWaitsForThePerson(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, person := start(t, game.Classic)
		var handovers []bool
		s.Observe(Observer{Autoplay: func(_ game.Seat, on bool) { handovers = append(handovers, on) }})
		*person = presses{game.Drop}
		run(s, 1)
		s.seats[0].SetAutoplay(true)
		run(s, 2*game.Second)
		s.seats[0].SetAutoplay(false)

		held := *s.seats[0].Game()
		*person = presses{game.Drop}
		run(s, Countdown)
		if *s.seats[0].Game() != held {
			t.Fatal("the game moved during the countdown")
		}
		run(s, 1)
		if len(*person) > 0 || held.Stats().Pieces < 6 || !slices.Equal(handovers, []bool{true, false}) {
			t.Errorf("after %d pieces the handovers are %v", held.Stats().Pieces, handovers)
		}
	})
}

func TestAHintFollowsThePieceAndIsToldOf(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, person := start(t, game.Classic)
		hinted := false
		s.Observe(Observer{Hint: func(game.Seat) { hinted = true }})
		run(s, 3)
		if _, shown := s.seats[0].Target(); shown || hinted {
			t.Fatal("a hint was given unasked")
		}
		s.seats[0].SetHinting(true)
		for range 3 {
			run(s, 3)
			p, _ := s.seats[0].Game().Piece()
			move, shown := s.seats[0].Target()
			if _, reachable := robot.Route(s.seats[0].Game(), move, robot.Human); !shown || !reachable || move.Piece.Kind != p.Kind {
				t.Fatalf("the hint for %v is %v", p, move)
			}
			*person = presses{game.Drop}
			run(s, 1)
			if _, stale := s.seats[0].Target(); stale {
				t.Fatal("the hint outlived its piece")
			}
		}
		if !hinted {
			t.Error("no observer heard of the hint")
		}
	})
}

func TestABrokenOpponentForfeits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := start(t, game.Versus, Player{Robot: brokenBot{}})
		run(s, 3)
		_, cause := s.Forfeit()
		if winner, decided := s.Match().Places().Winner(); !decided || winner != 0 || !s.Over() || !errors.Is(cause, errCrashed) {
			t.Errorf("winner %d, decided %t, forfeit %v", winner, decided, cause)
		}
	})
}

func TestTurboPlaysTheSameGameAsFastInFewerFrames(t *testing.T) {
	setup := game.Setup{Mode: game.Sprint}
	want, err := game.NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	for pilot := robot.NewPilot(quickRobot(t), robot.Fast); !want.Over(); {
		want.Advance(nil, pilot)
	}

	s, _ := start(t, setup.Mode)
	s.seats[0].SetAutoplay(true)
	s.seats[0].SetPace(robot.Turbo)
	var mostTicks game.Ticks
	for !s.Over() {
		before := s.seats[0].Game().Stats().Ticks
		s.Tick()
		mostTicks = max(mostTicks, s.seats[0].Game().Stats().Ticks-before)
	}
	if *s.seats[0].Game() != *want.Game(0) || mostTicks < 2 {
		t.Errorf("turbo reached %+v at up to %d ticks a frame; fast reached %+v", s.seats[0].Game().Stats(), mostTicks, want.Game(0).Stats())
	}
}

func TestTwoPeopleEachSteerTheirOwnWell(t *testing.T) {
	second := &presses{game.Drop, game.Drop}
	s, first := start(t, game.Versus, Player{Source: second, Robot: quickRobot(t)})
	*first = presses{game.Drop}
	var locks [2]int
	s.Observe(Observer{Step: func(step game.Step) {
		if step.Events.Has(game.Locked) {
			locks[step.Seat]++
		}
	}})
	s.Tick()
	if locks != [2]int{1, 2} {
		t.Errorf("the seats locked %v pieces, want 1 and 2", locks)
	}
}
