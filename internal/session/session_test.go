package session

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"tetris/game"
	"tetris/internal/replay"
	"tetris/internal/store"
	"tetris/robot"
)

// presses is a person who presses what the test queues.
type presses []game.Action

func (p *presses) Next(*game.Game) (in game.Input, ok bool) {
	if ok = len(*p) > 0; ok {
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

func start(t *testing.T, mode game.Mode, opponent robot.Player) (*Session, *presses) {
	live, err := store.Open(t.TempDir(), t.TempDir()).Start(replay.Header{Setup: game.Setup{Mode: mode}})
	if err != nil {
		t.Fatal(err)
	}
	person := new(presses)
	s := New(live, Cast{Person: person, Robot: quickRobot(t), Adviser: quickRobot(t), Opponent: opponent, OpponentPace: robot.Fast}, robot.Fast)
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s, person
}

// run lets ticks pass, and all thinking finish after each. It needs a synctest bubble.
func run(t *testing.T, s *Session, ticks game.Ticks) {
	for range ticks {
		if err := s.Tick(func(game.Step) {}); err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
	}
}

func TestTheGameChangesHandsAndWaitsForThePerson(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, person := start(t, game.Classic, nil)
		*person = presses{game.Drop}
		run(t, s, 1)
		s.SetAutoplay(true)
		run(t, s, 2*game.Second)
		s.SetAutoplay(false)

		held := *s.Game()
		*person = presses{game.Drop}
		if run(t, s, Countdown); *s.Game() != held {
			t.Fatal("the game moved during the countdown")
		}
		run(t, s, 1)
		summary := s.live.Summary()
		if len(*person) > 0 || summary.Own.Pieces != 1 || summary.RobotPieces < 5 {
			t.Errorf("after %d pieces the summary is %+v", held.Stats().Pieces, summary)
		}
	})
}

func TestAHintFollowsThePieceAndUnranksTheGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, person := start(t, game.Classic, nil)
		run(t, s, 3)
		if _, shown := s.Target(); shown || s.live.Summary().Hinted {
			t.Fatal("a hint was given unasked")
		}
		s.SetHinting(true)
		for range 3 {
			run(t, s, 3)
			p, _ := s.Game().Piece()
			move, shown := s.Target()
			if _, reachable := robot.Route(s.Game(), move, robot.Human); !shown || !reachable || move.Piece.Kind != p.Kind {
				t.Fatalf("the hint for %v is %v", p, move)
			}
			*person = presses{game.Drop}
			run(t, s, 1)
			if _, stale := s.Target(); stale {
				t.Fatal("the hint outlived its piece")
			}
		}
		if !s.live.Summary().Hinted {
			t.Error("the game is still ranked")
		}
	})
}

func TestABrokenOpponentForfeits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := start(t, game.Versus, brokenBot{})
		run(t, s, 3)
		if winner, decided := s.Winner(); !decided || winner != 0 || !s.Over() || !errors.Is(s.Forfeit(), errCrashed) {
			t.Errorf("winner %d, decided %t, forfeit %v", winner, decided, s.Forfeit())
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

	s, _ := start(t, setup.Mode, nil)
	s.SetAutoplay(true)
	s.SetPace(robot.Turbo)
	var mostTicks game.Ticks
	for !s.Over() {
		before := s.Game().Stats().Ticks
		if err := s.Tick(func(game.Step) {}); err != nil {
			t.Fatal(err)
		}
		mostTicks = max(mostTicks, s.Game().Stats().Ticks-before)
	}
	if *s.Game() != *want.Game(0) || mostTicks < 2 {
		t.Errorf("turbo reached %+v at up to %d ticks a frame; fast reached %+v", s.Game().Stats(), mostTicks, want.Game(0).Stats())
	}
}
