package play_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tetris/game"
	"tetris/internal/input"
	"tetris/internal/replay"
	"tetris/internal/session"
	"tetris/internal/words"
	"tetris/piece"
	"tetris/robot"
)

var sprint = session.Plan{Setup: game.Setup{Mode: game.Sprint}}

func TestARankedRunHidesItsWellInAPauseAndWarnsBeforeTheFourth(t *testing.T) {
	inGame(t, t.TempDir(), sprint, func(p player) {
		p.wait(session.Countdown)
		p.Tap(input.KeySpace, "P")
		p.Expect("Pause 1 of 3")
		if shown := tiles(p.Canvas()); len(shown) > 0 {
			p.t.Errorf("%d tiles show in a pause", len(shown))
		}
		p.Tap("P", "F1", "F1")
		p.Give(input.Frame{Unfocused: true})
		p.Expect("last free pause")
		p.Tap("P")
		p.Expect("NO PAUSES LEFT")
		p.Tap("P", "P")
		p.Expect("UNRANKED")
	})
}

func TestHandingOverShowsAtOnceAndStays(t *testing.T) {
	inGame(t, t.TempDir(), sprint, func(p player) {
		p.Tap("A", "A")
		p.Expect("ROBOT'S GAME")
		p.expectNo("best")
	})
}

func TestRestartWorksAfterATopOutAndInThePauseMenu(t *testing.T) {
	inGame(t, t.TempDir(), session.Plan{}, func(p player) {
		for !p.Shows("Game over") {
			p.Give(input.Tap(input.KeySpace))
		}
		p.wait(game.Second)
		p.Give(input.Hold("R"))
		p.Expect("Pieces 0")
		p.Tap(input.KeySpace, "P")
		for range game.Second {
			p.Give(input.Hold("R"))
		}
		p.expectNo("Paused")
		p.Expect("Pieces 0")
		p.Profile.Settings.Input.TapRestart = true
		p.Tap(input.KeySpace, "R")
		p.Expect("Pieces 0")
	})
}

func TestSpaceThatIsStillBeingTappedChoosesNothingOnTheResults(t *testing.T) {
	inGame(t, t.TempDir(), session.Plan{}, func(p player) {
		for range 100 {
			p.Tap(input.KeySpace)
		}
		p.Expect("STACK HEIGHT")
		p.wait(game.Second)
		p.Tap(input.KeySpace)
		p.Expect("Pieces 0")
	})
}

func TestARobotThatIsChosenInAPausePlaysThisGameAndTheNext(t *testing.T) {
	inGame(t, t.TempDir(), session.Plan{Autoplay: true}, func(p player) {
		p.Tap("P")
		p.Profile.Settings.Robots[piece.Classic] = "dellacherie"
		p.Click("Restart")
		p.Expect("Dellacherie")
		p.Tap("O", input.KeyDown, input.KeyEnter)
		p.Expect("BCTS")
	})
}

func TestStepLetsOnePieceLockWithThePlanOnShow(t *testing.T) {
	inGame(t, t.TempDir(), session.Plan{Autoplay: true, Pace: robot.Fast}, func(p player) {
		p.Give(input.Tap("Period"))
		p.Tap("I")
		for _, want := range []string{"Pieces 0", "Pieces 1", "Pieces 2"} {
			p.wait(game.Second)
			p.Expect("RUNNERS-UP")
			p.Tap("I")
			p.Expect(want)
			p.Tap("I", "Period")
		}
	})
}

func TestAGameThatCouldNotBeSavedIsAskedAboutAndSavedOnceItCanBe(t *testing.T) {
	folder := t.TempDir()
	recordings := filepath.Join(folder, "recordings")
	inGame(t, folder, session.Plan{}, func(p player) {
		p.Tap(input.KeySpace, input.KeySpace)
		if err := errors.Join(os.RemoveAll(recordings), os.WriteFile(recordings, nil, 0o600)); err != nil {
			p.t.Fatal(err)
		}
		p.Give(input.Frame{Closing: true})
		p.Expect("Quit and lose the game?")
		p.Click("Cancel")
		p.Tap("P")
		p.Click("Save and leave")
		p.Click("Leave")
		p.Expect("NOT SAVED")
		if err := os.Remove(recordings); err != nil {
			p.t.Fatal(err)
		}
		p.wait(2 * game.Second)
		p.expectNo("NOT SAVED")
		p.Expect("Continue")
		if games := p.games(); len(games) != 1 || games[0].Stats.Pieces != 2 {
			p.t.Errorf("recorded %+v", games)
		}
	})
}

func twoPeople() session.Plan {
	return session.Plan{
		Setup:  game.Setup{Mode: game.Versus, Handicaps: game.Handicaps{{Garbage: 3}}},
		People: &session.People{Names: replay.Labels{"Ann", "Bo"}, Seating: input.NewSeating()}, Series: session.Series{Goal: 1},
	}
}

func TestTwoGamepadsEachPlayTheirOwnWellAndPullingOneOutPauses(t *testing.T) {
	inGame(t, t.TempDir(), twoPeople(), func(p player) {
		pads := func(first, second []input.Button) {
			p.Give(input.Frame{Pads: []input.Pad{{ID: 3, Held: first}, {ID: 8, Held: second}}})
		}
		for range session.Countdown {
			pads(nil, nil)
		}
		drop := []input.Button{input.PadUp}
		for _, both := range [][2][]input.Button{{drop, drop}, {nil, drop}, {nil, drop}, {{input.PadNorth}, nil}} {
			pads(both[0], both[1])
			pads(nil, nil)
		}
		p.Expect("Fighter")
		p.Expect("Bo")
		p.Give(input.Frame{Pads: []input.Pad{{ID: 3}}})
		p.Expect("Paused")
		if seats := p.games()[0].Seats; seats[0].Pieces != 1 || seats[1].Pieces != 3 || !seats[0].Assisted || seats[1].Assisted {
			p.t.Errorf("recorded %+v", seats)
		}
	})
}

func TestAMatchOfTwoShowsItsHandicapAndHasAOneKeyRematch(t *testing.T) {
	inGame(t, t.TempDir(), twoPeople(), func(p player) {
		p.wait(session.Countdown)
		p.Tap(input.KeySpace, input.KeyUp) // Space belongs to a game alone.
		p.Tap(slices.Repeat([]input.Button{"W"}, 20)...)
		p.wait(2 * game.Second)
		for _, text := range []string{"Bo wins", "Bo wins the series!", "0 – 1", "Handicap: 3 garbage rows."} {
			p.Expect(text)
		}
		p.expectFits()
		p.Tap("R")
		p.Expect("0 – 0")
		if g := p.games()[0]; g.Seats[1].Pieces != 1 || words.Headline(&g.Summary) != "Bo beat Ann" || words.Remark(&g) != "Ann: 3 garbage rows" {
			p.t.Errorf("recorded %+v", g.Summary)
		}
	})
}
