package viewer

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/fileio/home"
	"tetris/internal/picture/gif"
	"tetris/internal/task"
)

// export saves the half minute around the place in the replay as a GIF.
type export struct {
	// frames is zero unless a GIF is being drawn.
	frames int
	drawn  atomic.Int64
	work   task.Task[task.Outcome[string]]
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
	e.work = task.Attempt(func() (string, error) {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return "", fmt.Errorf("cannot save the GIF: %w", err)
		}
		return fmt.Sprintf("Saved %s as %s", clip, path), gif.Save(ctx, path, clip, style, func(frames int) { e.drawn.Store(int64(frames)) })
	})
}

func (e *export) update(a *app.App) {
	if saved, done := e.work.Take(); done {
		e.frames = 0
		a.Warn(saved.Err)
		if saved.Err == nil {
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
