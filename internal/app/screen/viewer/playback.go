package viewer

import (
	"fmt"

	"tetris/game"
	"tetris/internal/picture/view"
	"tetris/internal/replay"
	"tetris/internal/sound"
	"tetris/internal/words/phrase"
)

// speed is a rate of playback, in quarters of game time.
type speed int64

const (
	slowest speed = 1
	normal  speed = 4
	// Above lively, effects and sounds would only be noise.
	lively speed = 2 * normal
	// Every recording plays at up to brisk, and a long one as fast as shows it in shortestShow.
	brisk        speed = 64 * normal
	shortestShow       = 10 * game.Second
)

func (s speed) String() string {
	if s < normal {
		return fmt.Sprintf("%g×", float64(s)/float64(normal))
	}
	return phrase.Number(int64(s/normal)) + "×"
}

// playback is a cursor that moves with the clock, and what lights up as it does.
type playback struct {
	recording *replay.Recording
	cursor    replay.Cursor
	// seat is the one that pieces are counted, reviewed and analysed for.
	seat game.Seat
	// clock is the time on show. The cursor runs ahead of it by the rest of an untimed input.
	clock  game.Ticks
	paused bool
	speed  speed
	// owed is the part of a tick that is yet to be played.
	owed    speed
	effects [game.MaxSeats]view.Effects
	keypads [game.MaxSeats]view.Keypad
}

func newPlayback(r *replay.Recording) *playback {
	return &playback{recording: r, cursor: *r.Cursor(), speed: normal}
}

func (p *playback) game() *game.Game { return p.cursor.Match().Game(p.seat) }

// piece returns the number of the piece in play, from 1.
func (p *playback) piece() int { return p.game().Stats().Pieces + 1 }

// tick plays a sixtieth of a second's worth.
func (p *playback) tick(speakers *sound.Mixer) {
	if p.paused && !p.cursor.AtEnd() {
		return
	}
	p.owed += p.speed
	ticks := game.Ticks(p.owed / normal)
	p.owed %= normal
	if ticks == 0 {
		return
	}
	p.clock = min(p.clock+ticks, p.recording.Length())
	if p.speed > brisk {
		// Jump most of the way, and play the rest for the keys that it shows.
		p.cursor.Seek(p.clock - game.Second)
	}
	for seat := range p.effects {
		p.effects[seat].Tick()
		p.keypads[seat].Tick()
	}
	p.cursor.PlayTo(p.clock, func(s game.Step) {
		p.keypads[s.Seat].Press(s.Input.Action)
		if g := p.cursor.Match().Game(s.Seat); p.speed <= lively {
			p.effects[s.Seat].Watch(g, s)
			if s.Seat == p.seat {
				speakers.Hear(g, s)
			}
		}
	})
	p.paused = p.paused || p.cursor.AtEnd()
}

func (p *playback) togglePause() {
	p.paused = !p.paused
	if p.cursor.AtEnd() {
		p.seek(0)
		p.paused = false
	}
}

// changeSpeed doubles or halves the speed, as far as that is of use.
func (p *playback) changeSpeed(step int) {
	switch {
	case step < 0:
		p.speed = max(slowest, p.speed/2)
	case step > 0 && (p.speed < brisk || p.recording.Length()/game.Ticks(2*p.speed/normal) >= shortestShow):
		p.speed *= 2
	}
}

func (p *playback) seek(t game.Ticks) {
	p.cursor.Seek(max(t, 0))
	p.arrive()
}

// seekShare goes to a share of the way through.
func (p *playback) seekShare(share float64) {
	p.seek(game.Ticks(min(share, 1) * float64(p.recording.Length())))
}

// stopAtPiece pauses where a piece comes into play.
func (p *playback) stopAtPiece(piece int) {
	p.cursor.SeekPieceOf(p.seat, piece-1)
	for p.game().Delay() > 0 && !p.cursor.AtEnd() {
		p.cursor.Step(nil)
	}
	p.paused = true
	p.arrive()
}

// arrive sets the clock by the cursor, and drops what belonged to the place that it left.
func (p *playback) arrive() {
	p.clock, p.effects, p.keypads = p.cursor.Time(), [game.MaxSeats]view.Effects{}, [game.MaxSeats]view.Keypad{}
}
