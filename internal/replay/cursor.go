package replay

import (
	"io"
	"sort"
	"time"

	"tetris/game"
)

// untimedInput is the playback time that an input of an untimed recording takes.
const untimedInput game.Ticks = 4

// position is a place in a recording, with the match as it stands there.
type position struct {
	match  game.Match
	credit credit
	// offset is that of the next operation, of whose ticks waited have passed.
	offset int
	waited game.Ticks
	time   game.Ticks
}

// Cursor plays a recording, and can jump to any place in it. Like a match it
// is a plain value: a copy goes its own way.
type Cursor struct {
	recording *Recording
	position
}

// Cursor returns a cursor at the start.
func (r *Recording) Cursor() *Cursor { return &Cursor{recording: r, position: r.stops[0]} }

// Match returns the match at the cursor. Do not change it.
func (c *Cursor) Match() *game.Match { return &c.match }

// Time returns the playback time, from zero to the recording's Length.
func (c *Cursor) Time() game.Ticks { return c.time }

// AtEnd reports whether there is nothing more to play.
func (c *Cursor) AtEnd() bool { return !c.more() }

// Control says who has a seat at the cursor.
func (c *Cursor) Control(seat game.Seat) Controller { return c.credit.seats[seat].control }

// Step plays one input or tick, and reports false at the end. If watch is not
// nil it is told what happened, as by the match.
func (c *Cursor) Step(watch func(game.Step)) bool {
	for c.more() {
		plays := c.recording.data[c.offset] <= opWait
		c.next(watch)
		if plays {
			return true
		}
	}
	return false
}

// PlayTo plays on until time t. The recording's Length is its very end.
func (c *Cursor) PlayTo(t game.Ticks, watch func(game.Step)) {
	for (c.time < t || t >= c.recording.Length()) && c.more() {
		c.next(watch)
	}
}

// Seek goes to where playing from the start until time t would.
func (c *Cursor) Seek(t game.Ticks) {
	c.jump(func(p *position) bool { return p.time >= t })
	c.PlayTo(t, nil)
}

// SeekPiece goes to where the first seat has just locked so many pieces, or to the end.
func (c *Cursor) SeekPiece(pieces int) { c.SeekPieceOf(0, pieces) }

// SeekPieceOf is SeekPiece for either seat.
func (c *Cursor) SeekPieceOf(seat game.Seat, pieces int) {
	reached := func(p *position) bool { return p.match.Game(seat).Stats().Pieces >= pieces }
	c.jump(reached)
	for !reached(&c.position) && c.more() {
		c.next(nil)
	}
}

// jump goes to the last stop that has not reached some goal, or to the start.
func (c *Cursor) jump(reached func(*position) bool) {
	stops := c.recording.stops
	c.position = stops[max(sort.Search(len(stops), func(i int) bool { return reached(&stops[i]) })-1, 0)]
}

// more reports whether a whole operation is left.
func (c *Cursor) more() bool {
	data := c.recording.data
	return c.offset < len(data) && c.offset+operationSize(data[c.offset]) <= len(data)
}

// next carries out one operation, or one tick of its wait. It returns the events of all seats.
func (c *Cursor) next(watch func(game.Step)) (events game.Events) {
	observe := func(s game.Step) {
		events |= s.Events
		c.credit.step(&c.match, s)
		if watch != nil {
			watch(s)
		}
	}
	op := c.recording.data[c.offset]
	switch {
	case op < opWait:
		wait, seat, input := unpackInput(op)
		if c.waited < wait {
			c.tick(observe)
			return events
		}
		if c.credit.untimed {
			c.time += untimedInput
			c.match.Apply(observe, seat, input)
		} else {
			c.match.Feed(observe, seat, input)
		}
	case op == opWait:
		c.tick(observe)
		if c.waited < game.Ticks(c.recording.data[c.offset+1]) {
			return events
		}
	default:
		c.credit.mark(&c.match, op)
	}
	c.offset, c.waited = c.offset+operationSize(op), 0
	return events
}

func (c *Cursor) tick(watch func(game.Step)) {
	c.waited++
	c.time++
	c.match.Advance(watch)
}

// Branch starts an unranked game from the cursor, with a person in the first
// seat. Its recording holds a copy of the play so far, so it stands on its own;
// nothing is written to out, which may be nil, until a new piece has locked.
func (c *Cursor) Branch(out io.WriteCloser) (*Recorder, error) {
	from := c.recording.Cursor()
	h := c.recording.Header
	h.Started = time.Time{}
	r, err := NewRecorder(out, h, &from.match)
	if err != nil {
		return nil, err
	}
	r.minLocks = locks(&c.match) + 1
	// The mark comes first, so that no cut can turn the copy into a ranked game.
	r.mark(opBranch)
	record := r.Step
	for from.offset < c.offset || from.waited < c.waited {
		from.next(record)
		for seat := range from.match.Seats() {
			r.SetControl(seat, from.Control(seat))
		}
		if !from.credit.untimed {
			r.markTimed()
		}
	}
	r.markTimed()
	r.SetControl(0, Person)
	return r, nil
}
