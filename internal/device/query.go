package device

// query is a question that takes a trip to the window system, which can last
// milliseconds. Only the first asking waits for the answer.
type query[T any] struct {
	ask func() T
	// interval is the number of ticks from an answer to the next asking.
	interval int

	asked   bool
	latest  T
	age     int
	pending chan T
}

// tick returns the latest answer.
func (q *query[T]) tick() T {
	if !q.asked {
		q.latest, q.asked = q.ask(), true
	}
	select {
	case q.latest = <-q.pending:
		q.pending, q.age = nil, 0
	default:
	}
	if q.age++; q.age >= q.interval && q.pending == nil {
		answer := make(chan T, 1)
		q.pending = answer
		go func() { answer <- q.ask() }()
	}
	return q.latest
}
