package window

import (
	"image"
	"slices"
	"testing"

	"tetris/internal/app/apptest"
	"tetris/internal/app/screen"
	"tetris/internal/input"
	"tetris/internal/settings"
)

// fakeDesktop notes what it is asked for.
type fakeDesktop struct {
	plainDesktop
	asked []bool
}

func (*fakeDesktop) fullScreen() bool        { return false }
func (d *fakeDesktop) setFullScreen(on bool) { d.asked = append(d.asked, on) }

func TestFullScreenFollowsTheDesktop(t *testing.T) {
	u, d := apptest.New(t, t.TempDir(), screen.Title), &fakeDesktop{}
	l := newLoop(t.Context(), u.App, nil, d)
	expect := func(when string, seen, want bool) {
		t.Helper()
		d.asked = nil
		changes := l.wantedFull != want
		l.followFullScreen(seen)
		if saved := settings.Load(u.Profile.Store).FullScreen; saved != want || changes != slices.Equal(d.asked, []bool{want}) {
			t.Errorf("%s: the setting is %v and the desktop was asked for %v", when, saved, d.asked)
		}
	}
	expect("the desktop fills the screen", true, true)
	u.Tap("F11")
	expect("one press leaves", true, false)
	expect("the desktop is slow to obey", true, false)
	expect("it has obeyed", false, false)
	u.Tap("F11")
	expect("a press fills the screen", false, true)
	expect("it is filled", true, true)
	expect("the desktop leaves", false, false)
}

func TestAGamepadOfUnknownLayoutIsMentioned(t *testing.T) {
	u := apptest.New(t, t.TempDir(), screen.Title)
	l := newLoop(t.Context(), u.App, func() input.Frame { return input.Frame{UnknownPads: 1} }, &fakeDesktop{})
	l.pixels = pixelsOf(960, 720, 1)
	if err := l.Update(); err != nil {
		t.Fatal(err)
	}
	u.Expect("its layout is unknown")
}

func TestThePictureHasTheWindowsOwnPixels(t *testing.T) {
	for _, scale := range []float64{1, 1.1, 1.25, 1.5, 1.75, 2} {
		for width := 480; width < 2000; width++ {
			if got := pixelsOf(float64(width)/scale, 1, scale).Dx(); got != width {
				t.Fatalf("%d pixels at scale %v are laid out as %d", width, scale, got)
			}
		}
	}
	if got, want := pixelsOf(801, 601, 1.5), image.Rect(0, 0, 1202, 902); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
