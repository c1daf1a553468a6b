package replay

import (
	"encoding/binary"
	"hash/crc32"
	"strings"
	"testing"

	"tetris/game"
)

func TestWhoPlayedEachPiece(t *testing.T) {
	r, _ := start(t, Header{Setup: game.Setup{Mode: game.Marathon}})
	press := func(a game.Action) { r.Match().Apply(r.Step, 0, game.Input{Action: a}) }

	press(game.Drop)
	press(game.Drop)
	own := r.Summary()
	if own.Assisted || own.Own != own.Stats {
		t.Errorf("a robot that never had the game took part: %+v", own)
	}

	r.SetControl(0, Robot)
	press(game.Left)
	r.SetControl(0, Person)
	press(game.Drop) // the robot has steered this one
	press(game.Drop)
	r.SetControl(0, Robot)
	press(game.Drop)
	if s := mustParse(t, r.Bytes()).Summary; !s.Assisted || s.RobotPieces != 2 || s.Own != own.Stats || !s.Ranks() {
		t.Errorf("got %+v", s)
	}

	r.MarkHint(0)
	if s := mustParse(t, r.Bytes()).Summary; s.Unranked() != IsHinted {
		t.Errorf("a crash just after a hint leaves %+v", s)
	}
}

func TestAnOpponentsNameIsSafeToShow(t *testing.T) {
	r, _ := start(t, Header{Setup: game.Setup{Mode: game.Versus}, Bots: Labels{1: "a\x1b[2J\n" + strings.Repeat("b", 999)}})
	if got := mustParse(t, r.Bytes()).Summary.Opponent(); !strings.HasPrefix(got, "a?[2J b") || len(got) > 90 {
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

// asFirstFormat returns a recorder for a game that release 1.0.0 began.
func asFirstFormat(t *testing.T, mode game.Mode) *Recorder {
	t.Helper()
	data := frame([]byte(`{"mode":"`+mode.String()+`"}`), game.FirstSeatFirst)
	data = data[:len(data)-crc32.Size]
	data[len(magic)] = 1
	return mustParse(t, binary.LittleEndian.AppendUint32(data, crc32.Checksum(data, castagnoli))).Resume(nil)
}

func TestARobotThatOnlyShowedItsMoveTookPartExceptInTheFirstFormat(t *testing.T) {
	latest, _ := start(t, Header{})
	for r, want := range map[*Recorder]bool{latest: true, asFirstFormat(t, game.Classic): false} {
		r.SetControl(0, Robot)
		r.SetControl(0, Person)
		if got := mustParse(t, r.Bytes()).Summary.Assisted; got != want {
			t.Errorf("in format %d, assisted is %t", r.header.format, got)
		}
	}
}

func TestTheFourthPauseUnranksANewGameAgainstTheClock(t *testing.T) {
	begin := func(mode game.Mode) *Recorder {
		r, _ := start(t, Header{Setup: game.Setup{Mode: mode}})
		return r
	}
	for r, want := range map[*Recorder]Unranking{
		begin(game.Sprint): IsOverpaused, begin(game.Ultra): IsOverpaused, begin(game.Dig): IsOverpaused,
		begin(game.Marathon): Ranked, begin(game.Versus): Ranked, asFirstFormat(t, game.Sprint): Ranked,
	} {
		for _, want := range []Unranking{Ranked, Ranked, Ranked, want} {
			r.MarkPause()
			if s := mustParse(t, r.Bytes()).Summary; s.Unranked() != want {
				t.Errorf("%s after %d pauses is unranked for %d, want %d", s.Mode, s.Pauses, s.Unranked(), want)
			}
		}
	}
}

func TestAMatchOfTwoPeopleKeepsNamesHandicapsAndHints(t *testing.T) {
	handicap := game.Handicap{AttackPercent: 50, Garbage: 4}
	r, _ := start(t, Header{Setup: game.Setup{Mode: game.Versus, Handicaps: game.Handicaps{handicap}}, Names: Labels{"Åsa"}, People: true})
	r.MarkHint(1)
	s := mustParse(t, r.Bytes()).Summary
	if s.Seats[0].Name != "Åsa" || !s.People || s.Seats[0].Handicap != handicap || s.Seats[0].Hinted || !s.Seats[1].Hinted || !s.Ranks() {
		t.Errorf("got %+v", s)
	}
}

func TestAForfeitDecidesAMatch(t *testing.T) {
	r, _ := start(t, Header{Setup: game.Setup{Mode: game.Versus}, Bots: Labels{1: "tbp:bot"}})
	r.Match().Do(r.Step, 1, game.Order{Kind: game.Leave})
	_ = r.Finish()
	s := mustParse(t, r.Bytes()).Summary
	if winner, decided := s.Places.Winner(); !decided || winner != 0 {
		t.Errorf("got %+v", s)
	}
}
