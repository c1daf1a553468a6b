package window

import (
	"testing"
	"testing/synctest"
)

func TestOnlyTheFirstAskingWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		answers := make(chan int, 1)
		q := query[int]{ask: func() int { return <-answers }, interval: 3}
		answers <- 1
		for range 10 {
			if got := q.tick(); got != 1 {
				t.Fatalf("%d before a second answer, want the first", got)
			}
		}
		answers <- 2
		synctest.Wait()
		if got := q.tick(); got != 2 {
			t.Errorf("%d after the second answer", got)
		}
	})
}
