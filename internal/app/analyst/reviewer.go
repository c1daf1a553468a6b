package analyst

import (
	"context"
	"sync/atomic"

	"tetris/internal/app"
	"tetris/internal/replay"
	"tetris/internal/review"
	"tetris/internal/task"
)

// Reviewer reviews a recording beside the loop, and has the report as far as it has got.
type Reviewer struct {
	Report review.Report
	Done   bool

	app     *app.App
	work    task.Task[task.Outcome[*replay.Recording]]
	reached atomic.Pointer[review.Report]
}

// Review starts to review a recording. Call Close when done.
func Review(a *app.App, from app.Source) *Reviewer {
	r := &Reviewer{app: a}
	r.work = task.Try(func(ctx context.Context) (*replay.Recording, error) {
		recording, err := from()
		if err != nil {
			return nil, err
		}
		report, err := review.Game(ctx, recording, func(sofar review.Report) { r.reached.Store(&sofar) })
		r.reached.Store(&report)
		return recording, err
	})
	return r
}

// Follow takes in what has been found. Call it in every tick.
func (r *Reviewer) Follow() {
	outcome, done := r.work.Take()
	if latest := r.reached.Swap(nil); latest != nil {
		r.Report = *latest
	}
	if !done {
		return
	}
	r.Done = true
	r.app.Warn(outcome.Err)
	if outcome.Err == nil {
		r.app.Profile.KeepMistakes(&outcome.Value.Summary, &r.Report)
	}
}

// Close ends the review.
func (r *Reviewer) Close() { r.work.Cancel() }
