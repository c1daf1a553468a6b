package sound

import (
	"math"
	"time"
)

const sampleRate = 48000

// samples is a length of sound.
type samples int

func samplesIn(d time.Duration) samples { return samples(d * sampleRate / time.Second) }

// pitch counts semitones as MIDI does: 60 is middle C.
type pitch int

const octave pitch = 12

func (p pitch) hertz() float64 { return 440 * math.Exp2(float64(p-69)/float64(octave)) }

// timbre is the shape of a wave.
type timbre uint8

const (
	pure timbre = iota
	round
	reed
	bell
	hiss
)

// harmonics holds the strengths of each timbre's overtones. Building waves
// from so few keeps high notes from aliasing, as a true square wave would.
var harmonics = [hiss][]float64{
	pure:  {1},
	round: {0.7, 0.25, 0.12},
	reed:  {0.75, 0.1, 0.25, 0.05, 0.12, 0, 0.05},
	bell:  {0.7, 0.2, 0, 0.15},
}

const cycleLength = 2048

// cycles holds one period of each pitched timbre.
var cycles = func() (all [hiss][cycleLength]float32) {
	for t := range all {
		for i := range all[t] {
			for h, strength := range harmonics[t] {
				all[t][i] += float32(strength * math.Sin(2*math.Pi*float64((h+1)*i)/cycleLength))
			}
		}
	}
	return all
}()

// tone is one note: it starts at once and dies away over its length.
type tone struct {
	timbre timbre
	// pitch sets the brightness of a hiss.
	pitch pitch
	// slide is how far the pitch moves by the end.
	slide         pitch
	after, length time.Duration
	gain          float32
}

// voice is a tone that is being played.
type voice struct {
	timbre timbre
	gain   float32
	// at is negative while the voice waits for its start.
	at, length samples
	// phase and step are in cycles; glide multiplies the step at each sample.
	phase, step, glide float64
	noise              uint32
}

func (t tone) voice() voice {
	length := samplesIn(t.length)
	return voice{
		timbre: t.timbre, gain: t.gain, at: -samplesIn(t.after), length: length,
		step:  t.pitch.hertz() / sampleRate,
		glide: math.Exp2(float64(t.slide) / float64(octave) / float64(length)),
	}
}

func (v voice) finished() bool { return v.at >= v.length }

// addTo mixes the voice's next samples into out.
func (v *voice) addTo(out []float32, gain float32) {
	const attack = sampleRate / 400 // Just long enough not to click.
	for i := 0; i < len(out) && !v.finished(); i, v.at = i+1, v.at+1 {
		if v.at >= 0 {
			left := 1 - float32(v.at)/float32(v.length)
			out[i] += v.oscillate() * min(float32(v.at)/attack, 1) * left * left * v.gain * gain
		}
	}
}

func (v *voice) oscillate() float32 {
	v.phase += v.step
	v.step *= v.glide
	if v.phase >= 1 {
		v.phase--
		v.noise = v.noise*1664525 + 1013904223
	}
	if v.timbre == hiss {
		return float32(int32(v.noise)) / math.MaxInt32
	}
	return cycles[v.timbre][int(v.phase*cycleLength)]
}
