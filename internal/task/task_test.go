package task

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestAResultIsTakenOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		work := Go(func() int {
			time.Sleep(time.Second)
			return 7
		})
		if _, ok := work.TakeWithin(time.Second / 2); ok || !work.Running() {
			t.Fatal("a result came early")
		}
		if got, ok := work.TakeWithin(time.Second); !ok || got != 7 {
			t.Fatalf("got %d, %t", got, ok)
		}
		if _, again := work.Take(); again || work.Running() {
			t.Error("the result came twice")
		}
	})
}

func TestStopWaitsForTheWorkToEnd(t *testing.T) {
	ended := false
	work := Start(func(ctx context.Context) bool {
		<-ctx.Done()
		ended = true
		return true
	})
	work.Stop()
	if !ended || work.Running() {
		t.Errorf("ended %t, running %t", ended, work.Running())
	}
}
