package app

import (
	"tetris/internal/library"
	"tetris/internal/task"
)

// Continuation opens an unfinished game beside the loop, since a long one takes a moment.
type Continuation struct {
	task.Task[task.Outcome[*library.RecordedGame]]
}

// Continue starts to bring a game up to where it was left. Take the game, or else Abandon it.
func (a *App) Continue(e library.Entry) Continuation {
	return Continuation{task.Attempt(func() (*library.RecordedGame, error) { return a.Profile.Library.Continue(e) })}
}

// Abandon frees the lock of a game that was still being opened.
func (c *Continuation) Abandon() error {
	if !c.Running() {
		return nil
	}
	if game := c.Wait(); game.Err == nil {
		return game.Value.Close()
	}
	return nil
}
