package window

import "tetris/internal/task"

// query is a question that takes a trip to the window system, which can last
// milliseconds. Only the first asking waits for the answer.
type query[T any] struct {
	ask func() T
	// interval is the number of ticks from an answer to the next asking.
	interval int

	asked   bool
	latest  T
	age     int
	pending task.Task[T]
}

// tick returns the latest answer.
func (q *query[T]) tick() T {
	if !q.asked {
		q.latest, q.asked = q.ask(), true
	}
	if answer, ok := q.pending.Take(); ok {
		q.latest, q.age = answer, 0
	}
	q.age++
	if q.age >= q.interval && !q.pending.Running() {
		q.pending = task.Go(q.ask)
	}
	return q.latest
}
