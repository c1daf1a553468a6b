package window

import (
	"context"
	"image"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/app/apptest"
	"tetris/internal/canvas"
	"tetris/internal/device"
	"tetris/internal/scene/play"
	"tetris/robot"
)

// mainThread runs functions on the thread that a window must be opened from.
var mainThread = make(chan func())

func TestMain(m *testing.M) {
	go func() { os.Exit(m.Run()) }()
	for f := range mainThread {
		f()
	}
}

func TestTheFirstWindowFitsTheMonitor(t *testing.T) {
	for monitor, want := range map[image.Point]image.Point{
		{1920, 1080}: {960, 720},
		{960, 720}:   {960, 720},
		{1280, 600}:  {640, 480},
	} {
		if got := image.Pt(firstSize(monitor.X, monitor.Y)); got != want {
			t.Errorf("on a monitor of %v the window is %v, want %v", monitor, got, want)
		}
	}
}

// BenchmarkFrame times the loop's Update and Draw in a real window while the
// robot plays. It needs a display, and can run once in a process:
//
//	xvfb-run go test -run '^$' -bench Frame -benchtime 1800x ./internal/window
func BenchmarkFrame(b *testing.B) {
	if err := Check(); err != nil {
		b.Skip(err)
	}
	ctx, stop := context.WithCancel(b.Context())
	w := &stopwatch{loop: loop{stop: ctx.Done(), devices: device.NewReader()}, frames: make(chan time.Duration), next: make(chan *app.App)}
	closed := make(chan error)
	mainThread <- func() {
		ebiten.SetWindowSize(canvas.Width, canvas.Height)
		ebiten.SetScreenClearedEveryFrame(false)
		w.app = <-w.next
		closed <- ebiten.RunGame(w)
	}
	for _, mode := range []game.Mode{game.Classic, game.Marathon, game.Versus} {
		user := apptest.New(b, b.TempDir(), func(a *app.App) app.Scene {
			scene, err := play.Start(a, play.Plan{Setup: game.Setup{Mode: mode}, KeepSeed: true, Autoplay: true, Pace: robot.Calm, Opponent: "expert"})
			if err != nil {
				b.Fatal(err)
			}
			return scene
		})
		b.Run(mode.String(), func(b *testing.B) { w.measure(b, user.App) })
	}
	stop()
	close(w.next)
	if err := <-closed; err != nil {
		b.Fatal(err)
	}
}

// stopwatch is a loop that reports the time that each frame spent in it.
type stopwatch struct {
	loop
	spent  time.Duration
	frames chan time.Duration
	next   chan *app.App
}

func (w *stopwatch) measure(b *testing.B, a *app.App) {
	w.next <- a
	var times []time.Duration
	for b.Loop() {
		times = append(times, <-w.frames)
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op") // That would be the wait for the next frame.
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}

func (w *stopwatch) Update() error {
	began := time.Now()
	err := w.loop.Update()
	w.spent += time.Since(began)
	return err
}

func (w *stopwatch) Draw(screen *ebiten.Image) {
	if w.spent == 0 {
		return // No tick has passed, so there is nothing to paint.
	}
	began := time.Now()
	w.loop.Draw(screen)
	select {
	case w.frames <- w.spent + time.Since(began):
	case next, more := <-w.next:
		if more {
			w.app = next
		}
	}
	w.spent = 0
}
