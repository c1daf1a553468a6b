package play_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"tetris/game"
	"tetris/internal/app/apptest"
	"tetris/internal/app/screen"
	"tetris/internal/app/screen/play"
	"tetris/internal/input"
	"tetris/internal/library"
	"tetris/internal/picture/canvas"
	"tetris/internal/replay"
	"tetris/internal/session"
	"tetris/robot"
)

// player is a user who has started a game, in a synctest bubble.
type player struct {
	*apptest.User
	t *testing.T
}

func inGame(t *testing.T, folder string, plan session.Plan, test func(player)) {
	synctest.Test(t, func(t *testing.T) {
		p := player{apptest.New(t, folder, screen.Title), t}
		plan.KeepSeed = true
		s, err := play.Start(p.App, plan)
		if err != nil {
			t.Fatal(err)
		}
		p.Push(s)
		p.wait(2)
		test(p)
	})
}

// wait lets ticks pass, and all work in the background finish after each.
func (p player) wait(ticks game.Ticks) {
	for range ticks {
		synctest.Wait()
		p.Wait(1)
	}
}

func (p player) expectNo(text string) {
	p.t.Helper()
	if strings.Contains(p.Text(), text) {
		p.t.Fatalf("%q is in: %s", text, p.Text())
	}
}

func (p player) topOut() {
	for range 40 {
		p.Give(input.Tap(input.KeySpace))
	}
	p.wait(2 * game.Second)
}

// games closes the app, and returns what it recorded.
func (p player) games() library.Games {
	p.Close()
	return p.Profile.Library.Games()
}

func tiles(c *canvas.Canvas) []canvas.Mark {
	return slices.DeleteFunc(slices.Clone(c.Marks()), func(m canvas.Mark) bool { return m.Kind != canvas.TileMark })
}

func TestTheKeyThatTakesOverDoesNotDropThePiece(t *testing.T) {
	inGame(t, t.TempDir(), session.Plan{}, func(p player) {
		p.Tap(input.KeySpace, "A")
		p.Expect("Show its plan")
		p.wait(3 * game.Second)
		before := tiles(p.Canvas())
		for range session.Countdown / 2 {
			p.Give(input.Hold(input.KeySpace))
		}
		p.Expect("Get ready")
		for range session.Countdown/2 + 2 {
			p.Give(input.Hold(input.KeySpace))
		}
		p.expectNo("Get ready")
		if !slices.Equal(before, tiles(p.Canvas())) {
			p.t.Error("the piece moved")
		}
		if g := p.games()[0]; g.Players() != library.Both || !g.CanContinue() {
			p.t.Errorf("recorded %+v", g.Summary)
		}
	})
}

func TestLosingFocusPausesAPersonButNotTheRobot(t *testing.T) {
	inGame(t, t.TempDir(), session.Plan{}, func(p player) {
		p.Give(input.Frame{Unfocused: true})
		p.Expect("Paused")
	})
	inGame(t, t.TempDir(), session.Plan{Autoplay: true}, func(p player) {
		p.Give(input.Frame{Unfocused: true})
		p.expectNo("Paused")
	})
}

func TestPausingPassesNoGameTime(t *testing.T) {
	ticksAfter := func(pauses int) (ticks game.Ticks) {
		inGame(t, t.TempDir(), session.Plan{}, func(p player) {
			p.Tap(input.KeySpace)
			for range pauses {
				p.Tap("P")
				p.Give(input.Tap(input.KeySpace)) // on Resume
				p.wait(session.Countdown)
			}
			ticks = p.games()[0].Stats.Ticks
		})
		return ticks
	}
	if paused, straight := ticksAfter(5), ticksAfter(0); paused != straight {
		t.Errorf("the game is at tick %d, and at %d without the pauses", paused, straight)
	}
}

func TestRestartNeedsAHoldAndFinishesOneGame(t *testing.T) {
	inGame(t, t.TempDir(), session.Plan{}, func(p player) {
		p.Tap(input.KeySpace, "R")
		p.Expect("Pieces 1")
		for range 2 * game.Second {
			p.Give(input.Hold("R"))
		}
		p.Expect("Pieces 0")
		if games := p.games(); len(games) != 1 || games[0].Ending != replay.Finished {
			p.t.Errorf("recorded %+v", games)
		}
	})
}

func TestResultsCompareWithTheBestBefore(t *testing.T) {
	folder, plan := t.TempDir(), session.Plan{Setup: game.Setup{Mode: game.Marathon}}
	for _, round := range []struct {
		drops int
		want  string
	}{{2, "your first result"}, {1, "your 2nd best"}, {3, "New best!"}} {
		inGame(t, folder, plan, func(p player) {
			p.Tap(slices.Repeat([]input.Button{input.KeySpace}, round.drops)...)
			p.Tap("P")
			p.Click("End game")
			p.Expect(round.want)
			p.Expect("FINESSE FAULTS")
		})
	}
}

func TestKeysMeantForALostGameDoNotSkipItsResults(t *testing.T) {
	inGame(t, t.TempDir(), session.Plan{}, func(p player) {
		p.topOut()
		p.Expect("Game over")
		p.Click("Play again")
		p.Expect("Pieces 0")
	})
}

func TestTheFirstHintAsksAndThenUnranksTheGame(t *testing.T) {
	inGame(t, t.TempDir(), session.Plan{}, func(p player) {
		p.expectNo("UNRANKED")
		p.Tap("H")
		p.wait(2)
		p.Expect("Press H again")
		p.expectNo("UNRANKED")
		p.Tap("H")
		p.wait(2)
		p.Expect("UNRANKED")
		p.topOut()
		p.Expect("Unranked: used a hint")
	})
}

func TestALostRaceShowsHowFarItGotAndNoTime(t *testing.T) {
	inGame(t, t.TempDir(), session.Plan{Setup: game.Setup{Mode: game.Sprint}}, func(p player) {
		p.wait(session.Countdown)
		p.topOut()
		p.Expect("SPRINT PROGRESS 0 of 40 lines")
	})
}

func TestWinsRunOnFromMatchToMatch(t *testing.T) {
	inGame(t, t.TempDir(), session.Plan{Setup: game.Setup{Mode: game.Versus}, Opponent: "novice"}, func(p player) {
		for _, score := range []string{"0 – 1", "0 – 2"} {
			p.wait(session.Countdown)
			p.topOut()
			p.Expect("Defeat")
			p.Click("Play again")
			p.Expect(score)
		}
	})
}

func TestResultsSayWhyAnOpponentForfeited(t *testing.T) {
	u := apptest.New(t, t.TempDir(), screen.Title)
	s, err := play.Start(u.App, session.Plan{Setup: game.Setup{Mode: game.Versus}, Opponent: "tbp:./no-such-bot"})
	if err != nil {
		t.Fatal(err)
	}
	u.Push(s)
	u.Await("no-such-bot forfeited")
	u.Wait(60 * game.Second) // longer than any notice lasts
	u.Expect("It cannot be started")
}

func TestRecordsOpenAtTheModeJustPlayed(t *testing.T) {
	inGame(t, t.TempDir(), session.Plan{Setup: game.Setup{Mode: game.Versus}, Opponent: "novice"}, func(p player) {
		p.wait(session.Countdown)
		p.topOut()
		p.Click("Records")
		p.wait(2)
		p.Expect("Novice 0 – 1")
	})
}

func TestThePaceCardForgetsTheLastPace(t *testing.T) {
	inGame(t, t.TempDir(), session.Plan{Autoplay: true, Pace: robot.Fast}, func(p player) {
		p.wait(3 * game.Second)
		p.Click("Calm")
		p.expectNo("pieces/s")
		p.wait(2 * game.Second)
		p.Expect("pieces/s")
		p.Tap("A")
		p.wait(3 * game.Second)
		p.expectNo("pieces/s")
	})
}

func TestAFolderThatCannotBeWrittenIsSaidAndTheGamePlaysOn(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "recordings"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	inGame(t, folder, session.Plan{}, func(p player) {
		p.Tap(input.KeySpace, input.KeySpace)
		p.Expect("NOT SAVED")
		p.Expect("Pieces 2")
		p.topOut()
		p.Expect("STACK HEIGHT")
		p.Expect("NOT SAVED")
	})
}

func TestARecordedOpponentIsNeverAProgram(t *testing.T) {
	inGame(t, t.TempDir(), session.Plan{}, func(p player) {
		recorded, err := p.Profile.Library.Start(replay.Header{Setup: game.Setup{Mode: game.Versus}, Bots: replay.Labels{1: "tbp:no-such-bot"}})
		if err != nil {
			p.t.Fatal(err)
		}
		p.Push(play.From(p.App, recorded))
		p.wait(2 * session.Countdown)
		p.Expect("Fighter stands in for no-such-bot")
		p.expectNo("You win")
	})
}

func TestEveryModeFitsEveryWindowWithNoTextCut(t *testing.T) {
	for _, mode := range game.Modes() {
		inGame(t, t.TempDir(), session.Plan{Setup: game.Setup{Mode: mode}, Opponent: "skilled"}, func(p player) {
			p.wait(session.Countdown)
			p.expectFits()
			p.topOut()
			p.Expect("Watch replay")
			p.expectFits()
		})
	}
}

func (p player) expectFits() {
	for _, size := range []image.Point{{640, 480}, {960, 720}, {1920, 1080}} {
		window := image.Rectangle{Max: size}
		p.Tick(input.Frame{}, window)
		for _, m := range p.Canvas().Marks() {
			if !m.Bounds.In(window) || strings.HasSuffix(m.Text, "…") {
				p.t.Errorf("in %v, %q at %v does not fit", size, m.Text, m.Bounds)
			}
		}
	}
}
