package e2e

import (
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"tetris/game"
)

func TestTheBuiltProgram(t *testing.T) {
	program := build(t)
	for name, test := range map[string]func(*testing.T, *desktop){
		"play, autoplay, quit and replay":   playAndReplay,
		"a killed game is continued":        killAndContinue,
		"two people, killed and continued":  twoPeople,
		"a faulty settings file":            faultySettings,
		"a covered window repairs itself":   repair,
		"a scaled window fits and is sharp": scaled,
		"a keymap that lacks keys":          sparseKeymap,
		"a window manager's full screen":    managedFullScreen,
		"sound comes back with its server":  soundReturns,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, newDesktop(t, program))
		})
	}
}

// place presses keys that end in a drop until the player has placed another
// piece. It leaves each try the time to reach the disk, so that the well does not fill.
func (d *desktop) place(keys ...string) {
	d.t.Helper()
	before := d.latest()
	var tried time.Time
	d.until("the player places a piece", func() bool {
		if time.Since(tried) > 1200*time.Millisecond {
			d.press(keys...)
			tried = time.Now()
		}
		return d.latest().ownPieces() > before.ownPieces()
	})
	const soonestByGravity = 15 * game.Second
	if took := d.latest().Ticks - before.Ticks; took >= soonestByGravity {
		d.t.Fatalf("%v did nothing: gravity placed the piece, after %d ticks", keys, took)
	}
}

func playAndReplay(t *testing.T, d *desktop) {
	w := d.open("play", "--seed", "1", "--pace", "fast", "--relaxed")
	d.place("Left", "Left", "Up", "space")
	d.press("a")
	d.until("the robot places pieces", func() bool { return d.latest().RobotPieces >= 3 })
	d.press("a")
	d.place("Right", "space")
	if status := w.end(syscall.SIGINT); status != 0 || w.stderr.Len() > 0 {
		t.Errorf("quitting gave status %d and said %q", status, &w.stderr)
	}
	if g := d.onlyGame(); !g.OK || g.Finished || g.Mode != "classic" || g.ownPieces() < 2 || g.RobotPieces < 3 {
		t.Errorf("got %+v, want a sound, unfinished game by both players", g)
	}

	// Only the viewer, with the game open, saves a GIF.
	w = d.open("replay")
	d.until("the viewer saves a GIF", func() bool {
		d.press("End", "g")
		gifs, _ := filepath.Glob(filepath.Join(d.home, "gifs", "*.gif"))
		return len(gifs) > 0
	})
	if status := w.end(syscall.SIGTERM); status != 0 {
		t.Errorf("closing the replay gave status %d", status)
	}
}

func killAndContinue(t *testing.T, d *desktop) {
	w := d.open("play", "--mode", "marathon", "--robot", "--pace", "fast")
	d.until("the robot places pieces", func() bool { return d.latest().Pieces >= 3 })
	w.end(syscall.SIGKILL)
	killed := d.onlyGame()
	if !killed.OK || killed.Finished {
		t.Fatalf("the kill left %+v", killed)
	}

	// Continue has the focus on the title screen, and then Resume.
	w = d.open()
	d.until("the game goes on", func() bool {
		time.Sleep(time.Second / 2)
		d.press("Return")
		return d.latest().Pieces > killed.Pieces
	})
	w.end(syscall.SIGTERM)
	if g := d.onlyGame(); !g.OK || g.File != killed.File {
		t.Errorf("continuing %+v gave %+v", killed, g)
	}
}

func faultySettings(t *testing.T, d *desktop) {
	d.writeSettings("[keys]\nhard_drop = ['J']\nflip = ['Nonsense']")
	w := d.open("play", "--mode", "sprint")
	d.place("j")
	w.end(syscall.SIGTERM)
	if said := w.stderr.String(); strings.Count(said, "\n") != 1 || !strings.Contains(said, "line 3: flip") {
		t.Errorf("standard error got %q, want one line about line 3", said)
	}
}

func twoPeople(t *testing.T, d *desktop) {
	// playBoth gives each try the time to reach the disk. The keys of the two seats go in one batch.
	playBoth := func(before [2]int) (after [2]int) {
		d.until("both seats place a piece", func() bool {
			d.press("a", "Right", "c", "period", "w", "Up")
			time.Sleep(1500 * time.Millisecond)
			for seat, at := range d.latest().Seats {
				after[seat] = at.Pieces
			}
			return after[0] > before[0] && after[1] > before[1]
		})
		return after
	}
	w := d.open("play", "--opponent", "person")
	placed := playBoth([2]int{})
	w.end(syscall.SIGKILL)
	killed := d.onlyGame()
	if !killed.OK || killed.Finished || len(killed.Seats) != 2 || killed.Ticks >= 15*game.Second {
		t.Fatalf("the kill left %+v", killed)
	}

	// Continue has the focus on the title screen, and then Resume.
	w = d.open()
	d.until("the match goes on", func() bool {
		time.Sleep(time.Second / 2)
		d.press("Return")
		return d.latest().Ticks > killed.Ticks+game.Second
	})
	playBoth(placed)
	d.until("the left seat tops out", func() bool {
		d.press("w", "w", "w")
		return d.latest().Finished
	})
	w.end(syscall.SIGTERM)
	if g := d.onlyGame(); !g.OK || g.File != killed.File || g.Seats[0].Pieces <= g.Seats[1].Pieces {
		t.Errorf("continuing %+v gave %+v", killed, g)
	}
}
