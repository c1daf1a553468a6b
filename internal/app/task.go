package app

// Task is slow work that runs beside the loop.
type Task[T any] struct{ result chan T }

// Background starts work in a goroutine of its own.
func Background[T any](work func() T) Task[T] {
	t := Task[T]{make(chan T, 1)}
	go func() { t.result <- work() }()
	return t
}

// Outcome is what work that can fail came to.
type Outcome[T any] struct {
	Value T
	Err   error
}

// Attempt is Background for work that can fail.
func Attempt[T any](work func() (T, error)) Task[Outcome[T]] {
	return Background(func() Outcome[T] {
		value, err := work()
		return Outcome[T]{value, err}
	})
}

// Take returns the result, once, when it is there. It never waits, and the
// zero Task never has one.
func (t Task[T]) Take() (result T, ok bool) {
	select {
	case result = <-t.result:
		return result, true
	default:
		return result, false
	}
}

// Wait returns the result of a task that was started and not yet taken, however long it takes.
func (t Task[T]) Wait() T { return <-t.result }
