// Package sound synthesises the effects and the music as they play. There are
// no recordings: each sound is a short list of tones.
//
// A Mixer is told what happens and is read for samples. It needs no device;
// Connect plays it on one if there is any.
package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

const (
	bytesPerSample = 2
	// knee is the level above which the mix is squeezed, so that it never clips
	// however many sounds pile up. No sound reaches it alone.
	knee = 0.75
	// fullGain brings the loudest sound at full volume up to the knee.
	fullGain = 1.9
	// retrigger is the soonest that a cue sounds again: ten moves in one tick
	// are one click, not a bang.
	retrigger = 25 * ms
)

// Mixer is the sound of the game, as an endless stream. It is safe for
// concurrent use.
type Mixer struct {
	mu             sync.Mutex
	effects, music track
	now            samples
	// free holds the time from which each cue can sound again.
	free [cueCount]samples

	playing bool
	// step is the next step of the tune, and untilStep the time until it is due.
	step      int
	untilStep samples

	mix []float32
}

// track is the voices that share a volume.
type track struct {
	voices []voice
	gain   float32
}

// NewMixer returns a mixer that is silent until its volumes are set.
func NewMixer() *Mixer { return &Mixer{} }

// SetVolumes sets both volumes, each from 0 to 1.
func (m *Mixer) SetVolumes(effects, music float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.effects.gain, m.music.gain = gainAt(effects), gainAt(music)
}

// gainAt makes half the volume 9 dB quieter, which is heard as about half as loud.
func gainAt(volume float64) float32 { return float32(fullGain * math.Pow(volume, 1.5)) }

// SetMusic plays the tune, or lets its last notes ring out and keeps its place.
func (m *Mixer) SetMusic(on bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.playing = on
}

// Play starts a sound effect.
func (m *Mixer) Play(c Cue) { m.play(c, 0) }

func (m *Mixer) play(c Cue, raised pitch) {
	m.mu.Lock()
	defer m.mu.Unlock()
	// With no device time stands still, so this also keeps voices from piling up.
	if m.now >= m.free[c] {
		m.free[c] = m.now + samplesIn(retrigger)
		m.effects.start(cues[c], raised)
	}
}

// dropEffects forgets the effects that were started while no device listened.
func (m *Mixer) dropEffects() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.effects.voices = nil
}

// Read gives the next samples: mono, signed 16-bit, little-endian.
func (m *Mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	mix := m.render(samples(len(p) / bytesPerSample))
	for i, level := range mix {
		binary.LittleEndian.PutUint16(p[i*bytesPerSample:], uint16(int16(limit(level)*math.MaxInt16)))
	}
	return len(mix) * bytesPerSample, nil
}

func (m *Mixer) render(count samples) []float32 {
	m.mix = append(m.mix[:0], make([]float32, count)...)
	m.now += count
	m.effects.addTo(m.mix)
	rest := m.mix
	for m.playing && m.untilStep < samples(len(rest)) {
		m.music.addTo(rest[:m.untilStep])
		m.music.start(tune[m.step], 0)
		rest, m.step, m.untilStep = rest[m.untilStep:], (m.step+1)%len(tune), samplesIn(eighth)
	}
	m.music.addTo(rest)
	if m.playing {
		m.untilStep -= samples(len(rest))
	}
	return m.mix
}

func (t *track) start(tones []tone, raised pitch) {
	for _, tone := range tones {
		tone.pitch += raised
		t.voices = append(t.voices, tone.voice())
	}
}

func (t *track) addTo(out []float32) {
	for i := range t.voices {
		t.voices[i].addTo(out, t.gain)
	}
	t.voices = slices.DeleteFunc(t.voices, voice.finished)
}

func limit(level float32) float64 {
	x := float64(level)
	if over := math.Abs(x) - knee; over > 0 {
		return math.Copysign(knee+(1-knee)*over/(over+1-knee), x)
	}
	return x
}
