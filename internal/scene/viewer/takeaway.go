package viewer

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/gif"
	"tetris/internal/home"
	"tetris/internal/store"
)

// branch turns the place in the replay into a new game.
type branch struct {
	copying bool
	task    app.Task[app.Outcome[*store.Live]]
}

func (b *branch) start(a *app.App, p *playback) {
	if b.copying {
		return
	}
	// From the very end, the last piece is the nearest that can be played.
	if p.cursor.Match().Over() {
		p.stopAtPiece(p.piece() - 1)
	}
	at := p.cursor
	b.copying, p.paused = true, true
	b.task = app.Attempt(func() (*store.Live, error) { return a.Library.Branch(&at) })
}

func (b *branch) update(a *app.App) {
	if live, done := b.task.Take(); done {
		b.copying = false
		if a.Warn(live.Err); live.Err == nil {
			a.Push(a.Screens.Play(live.Value))
		}
	}
}

func (b *branch) label() string {
	if b.copying {
		return "Starting…"
	}
	return "Play from here"
}

// export saves the half minute around the place in the replay as a GIF.
type export struct {
	// frames is zero unless a GIF is being drawn.
	frames int
	drawn  atomic.Int64
	task   app.Task[app.Outcome[string]]
}

func (e *export) running() bool { return e.frames > 0 }

func (e *export) start(ctx context.Context, a *app.App, p *playback) {
	if e.running() {
		return
	}
	clip, style, s := gif.Around(p.recording, p.cursor.Time()), a.Canvas().Style(), p.recording.Summary
	name := fmt.Sprintf("%s-%s-%ds.gif", s.Mode, s.Started.Local().Format("20060102-150405"), p.cursor.Time()/game.Second)
	path := filepath.Join(home.Exports(), name)
	e.frames = clip.Frames()
	e.drawn.Store(0)
	e.task = app.Attempt(func() (string, error) {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return "", fmt.Errorf("cannot save the GIF: %w", err)
		}
		return fmt.Sprintf("Saved %s as %s", clip, path), gif.Save(ctx, path, clip, style, func(frames int) { e.drawn.Store(int64(frames)) })
	})
}

func (e *export) update(a *app.App) {
	if saved, done := e.task.Take(); done {
		e.frames = 0
		if a.Warn(saved.Err); saved.Err == nil {
			a.Say(saved.Value)
		}
	}
}

func (e *export) label() string {
	if e.running() {
		return fmt.Sprintf("GIF %d%%", 100*int(e.drawn.Load())/e.frames)
	}
	return "Save GIF"
}
