package awake

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

// The command line's test of match stops a real process.
func TestWithoutAStopItIsAPlainClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, want := range []time.Duration{time.Millisecond, 1234 * time.Millisecond} {
			finished := false
			if got := Measure(func() { finished = Sleep(t.Context(), want) }); got != want || !finished {
				t.Errorf("a sleep of %v took %v, and finished: %t", want, got, finished)
			}
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if Sleep(ctx, time.Hour) {
			t.Error("a sleep that was cut short says that its time is up")
		}
	})
}
