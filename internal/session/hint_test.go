package session

import (
	"testing"
	"testing/synctest"

	"tetris/game"
	"tetris/robot"
)

func TestAHintStaysWhileItIsFollowed(t *testing.T) {
	for _, setup := range []game.Setup{{Level: 11}, {Level: 9, Seed: 1}, {Mode: game.Marathon, Level: 12}, {Mode: game.Marathon, Level: 20}} {
		synctest.Test(t, func(t *testing.T) {
			match, err := game.NewMatch(setup)
			if err != nil {
				t.Fatal(err)
			}
			person := new(presses)
			s := New(match, Player{Source: person, Robot: quickRobot(t), Adviser: robot.For(setup.Mode)})
			defer s.Close()
			s.seats[0].SetHinting(true)
			// At Classic's top speed no person's keys keep a stack low for long.
			for g := s.Match().Game(0); g.Stats().Pieces < 40 && g.Board().Top() < 12; {
				follow(t, s, person)
			}
		})
	}
}

// follow waits for a hint and makes its move at a person's pace.
func follow(t *testing.T, s *Session, person *presses) {
	seat := s.seats[0]
	g := seat.Game()
	hint, shown := seat.Target()
	for ; !shown && !s.Over(); hint, shown = seat.Target() {
		run(s, 1)
	}
	number := g.Stats().Pieces
	keys, ok := robot.Route(g, hint, robot.Human)
	if !ok {
		t.Fatalf("%s, piece %d: the hint is %v is out of reach on %q", g.Mode(), number, hint, g.Well().Text())
	}
	for i, key := range keys {
		// A key is pressed in a tick of its own, which counts toward the next wait.
		for wait := key.Wait - game.Ticks(min(i, 1)); wait >= 0 && g.Stats().Pieces == number; wait-- {
			if now, shown := seat.Target(); !shown || now.Piece != hint.Piece {
				t.Fatalf("%s, piece %d: the hint moved before key %d", g.Mode(), number, i)
			}
			if wait == 0 {
				*person = presses{key.Action}
			}
			run(s, 1)
		}
	}
	for g.Stats().Pieces == number {
		run(s, 1)
	}
	if g.LastLock().Piece.Cells() != hint.Piece.Cells() {
		t.Fatalf("%s, piece %d: following the hint led elsewhere", g.Mode(), number)
	}
}
