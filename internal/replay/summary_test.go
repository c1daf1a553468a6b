package replay

import (
	"strings"
	"testing"

	"tetris/game"
)

func TestWhoGetsTheCredit(t *testing.T) {
	r, _ := start(t, Header{Setup: game.Setup{Mode: game.Marathon}})
	press := func(a game.Action) { r.Match().Apply(r.Step, 0, game.Input{Action: a}) }

	press(game.Drop)
	r.SetControl(0, Robot)
	r.Match().Advance(r.Step)
	r.SetControl(0, Person)
	press(game.Drop)
	own := r.Summary()
	if own.Assisted || own.Own != own.Stats {
		t.Errorf("a robot that did nothing took part: %+v", own)
	}

	r.SetControl(0, Robot)
	press(game.Left)
	r.SetControl(0, Person)
	press(game.Drop) // the robot has steered this one
	press(game.Drop)
	r.SetControl(0, Robot)
	press(game.Drop)
	if s := mustParse(t, r.Bytes()).Summary; !s.Assisted || s.RobotPieces != 2 || s.Own != own.Stats || s.Unranked() != "" {
		t.Errorf("got %+v", s)
	}

	r.MarkHint()
	if s := mustParse(t, r.Bytes()).Summary; s.Unranked() != "used a hint" {
		t.Errorf("a crash just after a hint leaves %+v", s)
	}
}

func TestAnOpponentsNameIsSafeToShow(t *testing.T) {
	r, _ := start(t, Header{Setup: game.Setup{Mode: game.Versus}, Bots: [2]string{1: "a\x1b[2J\n" + strings.Repeat("b", 999)}})
	if got := mustParse(t, r.Bytes()).Summary.Opponent; !strings.HasPrefix(got, "a?[2J?b") || len(got) > 80 {
		t.Errorf("got %q", got)
	}
}

func TestUntimedPlayTakesTimeUntilAPersonPlaysOn(t *testing.T) {
	r, _ := start(t, Header{Untimed: true})
	r.Match().Apply(r.Step, 0, game.Input{Action: game.Drop})
	for range 2 {
		c := mustParse(t, r.Bytes()).Cursor()
		c.Seek(game.Second)
		r, _ = c.Branch(&disk{})
		r.Match().Apply(r.Step, 0, game.Input{Action: game.Drop})
		if got := mustParse(t, r.Bytes()).Length(); got != untimedInput {
			t.Errorf("one untimed input and some timed ones last %d ticks", got)
		}
	}
}
