package sound

import (
	"time"

	"tetris/board"
	"tetris/game"
)

// Cue names a sound effect.
type Cue uint8

// The cues that screens play. Those of a game follow, and come from Hear.
const (
	Focus  Cue = iota // the focus or a value moved
	Choose            // a control was used
	Count             // one step of a countdown
	Go                // the end of a countdown
	Swap              // the game changed hands
	Best              // the score passed the best so far
	move
	turn
	hold
	lock
	drop
	single
	double
	triple
	tetris
	spin
	perfect
	garbage
	faster
	won
	lost
	cueCount
)

const ms = time.Millisecond

// The effects use the notes of the tune's key, D minor, so that they never
// jar against it.
var cues = [cueCount][]tone{
	Focus:  {{timbre: pure, pitch: note("A5"), length: 45 * ms, gain: 0.12}},
	Choose: run(bell, 45*ms, 110*ms, 0.17, "D5 A5"),
	Count:  run(bell, 0, 160*ms, 0.24, "A4"),
	Go:     run(bell, 0, 320*ms, 0.15, "D5 A5"),
	Swap:   {{timbre: reed, pitch: note("D4"), slide: 2 * octave, length: 220 * ms, gain: 0.2}},

	move: {{timbre: round, pitch: note("D5"), length: 30 * ms, gain: 0.11}},
	turn: {{timbre: round, pitch: note("F5"), slide: 7, length: 60 * ms, gain: 0.14}},
	hold: run(round, 40*ms, 80*ms, 0.16, "C5 G4"),
	lock: {{timbre: round, pitch: note("A3"), slide: -7, length: 90 * ms, gain: 0.26}},
	drop: {
		{timbre: round, pitch: note("F3"), slide: -15, length: 140 * ms, gain: 0.34},
		{timbre: hiss, pitch: note("C8"), slide: -2 * octave, length: 70 * ms, gain: 0.09},
	},

	single:  run(bell, 55*ms, 220*ms, 0.19, "D5 A5"),
	double:  run(bell, 55*ms, 240*ms, 0.19, "D5 F5 A5"),
	triple:  run(bell, 55*ms, 260*ms, 0.19, "D5 F5 A5 D6"),
	tetris:  append(run(bell, 50*ms, 420*ms, 0.16, "F5 A5 C6 F6 A6"), run(reed, 100*ms, 600*ms, 0.11, "F3 C4 F4")...),
	spin:    {{timbre: reed, pitch: note("A4"), slide: 17, length: 200 * ms, gain: 0.17}},
	perfect: delayed(300*ms, run(bell, 70*ms, 500*ms, 0.13, "C6 F6 A6 C7 A6 C7 F7")),
	garbage: {
		{timbre: hiss, pitch: note("D5"), slide: octave, length: 220 * ms, gain: 0.13},
		{timbre: reed, pitch: note("D2"), slide: 5, length: 220 * ms, gain: 0.18},
	},
	Best:   run(reed, 70*ms, 260*ms, 0.16, "C5 E5 G5 C6 G5 C6"),
	faster: delayed(260*ms, run(reed, 80*ms, 200*ms, 0.16, "A4 C5 D5 F5 A5")),
	won:    delayed(200*ms, run(reed, 120*ms, 520*ms, 0.16, "F4 A4 C5 F5 C5 F5 A5")),
	lost:   delayed(120*ms, run(reed, 170*ms, 560*ms, 0.2, "A4 F4 E4 D4 A3 D3")),
}

// run returns notes that start a gap apart.
func run(t timbre, gap, length time.Duration, gain float32, names string) (tones []tone) {
	for i, p := range notes(names) {
		tones = append(tones, tone{timbre: t, pitch: p, after: time.Duration(i) * gap, length: length, gain: gain})
	}
	return tones
}

func delayed(by time.Duration, tones []tone) []tone {
	for i := range tones {
		tones[i].after += by
	}
	return tones
}

// Hear plays the sounds of a step that has just happened to g.
func (m *Mixer) Hear(g *game.Game, step game.Step) {
	events, l := step.Events, g.LastLock()
	playIf := func(happened bool, c Cue) {
		if happened {
			m.Play(c)
		}
	}
	playIf(events.Has(game.Moved), move)
	playIf(events.Has(game.Turned), turn)
	playIf(events.Has(game.Held), hold)
	if events.Has(game.Locked) {
		playIf(step.Input.Action == game.Drop, drop)
		playIf(step.Input.Action != game.Drop, lock)
		playIf(l.Spin != board.NoSpin, spin)
	}
	if events.Has(game.Cleared) {
		// Each clear of a combo sounds a step higher, up to an octave.
		const wholeTone = 2
		m.play(min(single+Cue(l.Cleared.Count()-1), tetris), pitch(min(l.Combo*wholeTone, int(octave))))
		playIf(l.Perfect, perfect)
	}
	playIf(events.Has(game.GarbageRose), garbage)
	playIf(events.Has(game.LevelRose), faster)
	playIf(events.Has(game.Ended) && g.Outcome() == game.ReachedGoal, won)
	playIf(events.Has(game.Ended) && g.Outcome() == game.ToppedOut, lost)
}
