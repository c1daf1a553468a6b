// Package window joins the app to a real window, with Ebitengine. Each tick it
// reads the keyboard, gamepads and mouse into one plain input.Frame for the app,
// and has package render paint what changed on the app's canvas. Nothing else
// asks Ebitengine about input, so every screen can be driven without a display.
package window

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tetris/internal/app"
	"tetris/internal/input"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/sound"
	"tetris/render"
)

// Check reports whether a window can be opened.
func Check() error {
	if ebiten.Monitor() == nil {
		return errors.New("there is no display to open a window on; " +
			"list, verify, review, export, config, sim, bench, train, perft, tbp and match work without one")
	}
	return nil
}

// Run shows the app until it is done or ctx is. It calls read for each tick's input.
func Run(ctx context.Context, a *app.App, read func() input.Frame) error {
	defer sound.Connect(a.Sound)()

	ebiten.SetWindowTitle("Tetris")
	ebiten.SetWindowIcon([]image.Image{theme.Icon(16), theme.Icon(32), theme.Icon(48), theme.Icon(128)})
	ebiten.SetWindowSize(firstSize(ebiten.Monitor().Size()))
	ebiten.SetWindowSizeLimits(canvas.Width/2, canvas.Height/2, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)

	err := ebiten.RunGameWithOptions(
		&loop{stop: ctx.Done(), app: a, read: read},
		&ebiten.RunGameOptions{X11ClassName: "tetris", X11InstanceName: "tetris"})
	if err != nil {
		return fmt.Errorf("the window failed: %w", err)
	}
	return nil
}

// firstSize is the page's own size, or two thirds of it on a small monitor.
func firstSize(monitorWidth, monitorHeight int) (width, height int) {
	if monitorWidth < canvas.Width || monitorHeight < canvas.Height {
		return canvas.Width * 2 / 3, canvas.Height * 2 / 3
	}
	return canvas.Width, canvas.Height
}

// loop is the ebiten.Game.
type loop struct {
	stop     <-chan struct{}
	app      *app.App
	read     func() input.Frame
	renderer render.Renderer
	pixels   image.Rectangle
	// fullScreen is what was last asked for. The window manager may differ.
	fullScreen bool
	// lastActivity is when the picture last changed, or the player did something.
	lastActivity time.Time
}

func (l *loop) Update() error {
	frame := l.read()
	select {
	case <-l.stop:
		frame.Closing, frame.Signalled = true, true
	default:
	}
	l.app.Tick(frame, l.pixels)
	if l.app.Done() {
		return ebiten.Termination
	}
	if l.app.Controls.Active() {
		l.lastActivity = time.Now()
	}
	if wanted := l.app.Settings.FullScreen; wanted != l.fullScreen {
		l.fullScreen = wanted
		ebiten.SetFullscreen(wanted)
	}
	return nil
}

// A window that has been still for longer than any running game can be sleeps
// between frames: even an empty frame costs Ebitengine several trips to the window system.
const (
	idleAfter = 2 * time.Second
	idleSleep = time.Second / 30
)

func (l *loop) Draw(screen *ebiten.Image) {
	if l.renderer.Refresh(screen, l.app.Canvas().Frame()) {
		l.lastActivity = time.Now()
	} else if time.Since(l.lastActivity) > idleAfter {
		time.Sleep(idleSleep)
	}
}

// LayoutF asks for one pixel for each of the monitor's, so that nothing is stretched.
func (l *loop) LayoutF(width, height float64) (float64, float64) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	width, height = max(1, width*scale), max(1, height*scale)
	l.pixels = image.Rect(0, 0, int(math.Ceil(width)), int(math.Ceil(height)))
	return width, height
}

// Layout is never called, because there is LayoutF.
func (l *loop) Layout(width, height int) (int, int) { return width, height }
