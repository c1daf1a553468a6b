// Package awake tells time without counting what passes while this program is
// stopped, as by Ctrl-Z or a closed lid. A bot must not be charged for that.
//
// No system signals every kind of stop, so it sleeps in short steps and takes
// a step that ends far too late for one.
package awake

import (
	"context"
	"math"
	"time"
)

const (
	step = 50 * time.Millisecond
	// longestDelay is how late a busy machine may end a step.
	longestDelay = 250 * time.Millisecond
)

// Sleep waits until the program has run for a time, or ctx ends. It reports
// whether the time is up.
func Sleep(ctx context.Context, d time.Duration) bool {
	sleep(ctx, d)
	return ctx.Err() == nil
}

// Measure returns how long the program ran during some work.
func Measure(work func()) time.Duration {
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan time.Duration, 1)
	go func() { stopped <- sleep(ctx, math.MaxInt64) }()
	start := time.Now()
	work()
	took := time.Since(start)
	cancel()
	return max(took-<-stopped, 0)
}

// sleep returns the time that it did not count.
func sleep(ctx context.Context, left time.Duration) (stopped time.Duration) {
	for last := time.Now(); left > 0 && ctx.Err() == nil; {
		select {
		case <-time.After(min(left, step)):
		case <-ctx.Done():
		}
		passed := time.Since(last)
		last = last.Add(passed)
		if passed > step+longestDelay {
			stopped += passed
		} else {
			left -= passed
		}
	}
	return stopped
}
