package sound

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"tetris/board"
	"tetris/game"
)

// listen reads the mixer as a device would, in levels from -1 to 1.
func listen(t testing.TB, m *Mixer, d time.Duration) []float64 {
	data := make([]byte, samplesIn(d)*bytesPerSample)
	for chunk := range slices.Chunk(data, 1000) {
		if n, err := m.Read(chunk); n != len(chunk) || err != nil {
			t.Fatalf("read %d of %d bytes: %v", n, len(chunk), err)
		}
	}
	levels := make([]float64, len(data)/bytesPerSample)
	for i := range levels {
		levels[i] = float64(int16(binary.LittleEndian.Uint16(data[i*bytesPerSample:]))) / math.MaxInt16
	}
	return levels
}

func peak(levels []float64) float64 { return max(slices.Max(levels), -slices.Min(levels)) }

const audible = 0.1

func atFullVolume() *Mixer {
	m := NewMixer()
	m.SetVolumes(1, 1)
	return m
}

func TestNothingSoundsBeforeTheVolumesAreSet(t *testing.T) {
	m := NewMixer()
	m.SetMusic(true)
	m.Play(tetris)
	if p := peak(listen(t, m, time.Second)); p != 0 {
		t.Errorf("it peaks at %.2f", p)
	}
}

func TestTheLevelOfTheMusic(t *testing.T) {
	for volume, want := range map[float64]float64{0.5: -28, 1: -19} {
		m := NewMixer()
		m.SetVolumes(0, volume)
		m.SetMusic(true)
		levels, power := listen(t, m, time.Duration(len(tune))*eighth), 0.0
		for _, level := range levels {
			power += level * level / float64(len(levels))
		}
		if got := 10 * math.Log10(power); math.Abs(got-want) > 1 {
			t.Errorf("at volume %v it is %.1f dBFS, want %v", volume, got, want)
		}
	}
}

func TestBothEarsHearTheWholeSound(t *testing.T) {
	mono, both := atFullVolume(), atFullVolume()
	mono.Play(tetris)
	both.Play(tetris)
	samples, got := make([]byte, 9000), make([]byte, 18000)
	_, monoErr := io.ReadFull(mono, samples)
	if _, err := io.ReadFull(stereo{both}, got); err != nil || monoErr != nil {
		t.Fatal(err, monoErr)
	}
	var want []byte
	for sample := range slices.Chunk(samples, bytesPerSample) {
		want = append(append(want, sample...), sample...)
	}
	if !slices.Equal(got, want) {
		t.Error("the channels differ from the mixer's own sound")
	}
}

func TestEachCueIsNeitherSilentNorClipped(t *testing.T) {
	for c := range cueCount {
		m := atFullVolume()
		m.Play(c)
		if p := peak(listen(t, m, 2*time.Second)); p < audible || p >= knee {
			t.Errorf("cue %d peaks at %.2f", c, p)
		}
		if len(m.effects.voices) > 0 {
			t.Errorf("cue %d lasts more than two seconds", c)
		}
	}
}

func TestTheTuneIsNeitherSilentNorClippedAndLoops(t *testing.T) {
	m := atFullVolume()
	m.SetMusic(true)
	for bar := range len(tune)/stepsPerBar + 1 {
		if p := peak(listen(t, m, stepsPerBar*eighth)); p < audible || p >= knee {
			t.Errorf("bar %d peaks at %.2f", bar+1, p)
		}
	}
}

func TestEveryBarIsWhole(t *testing.T) {
	for _, b := range slices.Concat(theme, question, answer, bridge, lull) {
		if steps := len(strings.Fields(b.melody)); steps != stepsPerBar {
			t.Errorf("%q has %d steps", b.melody, steps)
		}
	}
}

func TestNotesAreInTune(t *testing.T) {
	for name, hertz := range map[string]int{"A4": 440, "C4": 262, "Bb2": 117, "C#5": 554} {
		m := atFullVolume()
		m.effects.start([]tone{{pitch: note(name), length: 2 * time.Second, gain: 0.3}}, 0)
		levels, cycles := listen(t, m, time.Second), 0
		for i := range levels[1:] {
			if levels[i] > 0 && levels[i+1] <= 0 {
				cycles++
			}
		}
		if cycles != hertz {
			t.Errorf("%s has %d cycles a second, want %d", name, cycles, hertz)
		}
	}
}

func TestEverythingAtOnceDoesNotClip(t *testing.T) {
	m := atFullVolume()
	m.SetMusic(true)
	for c := range cueCount {
		m.Play(c)
	}
	if p := peak(listen(t, m, time.Second)); p <= knee || p > 0.99 {
		t.Errorf("the mix peaks at %.3f, want it squeezed between the knee and full scale", p)
	}
}

func TestEffectsAndMusicHaveTheirOwnVolumes(t *testing.T) {
	for _, c := range []struct {
		effects, music    float64
		cue, tune, sounds bool
	}{
		{0, 1, true, false, false}, {0, 1, false, true, true},
		{1, 0, true, false, true}, {1, 0, false, true, false},
	} {
		m := atFullVolume()
		m.SetVolumes(c.effects, c.music)
		m.SetMusic(c.tune)
		if c.cue {
			m.Play(tetris)
		}
		if p := peak(listen(t, m, time.Second/2)); p > 0 != c.sounds {
			t.Errorf("%+v peaks at %.2f", c, p)
		}
	}
}

func TestPausedMusicFallsSilentAndKeepsItsPlace(t *testing.T) {
	m := atFullVolume()
	m.SetMusic(true)
	listen(t, m, time.Second)
	m.SetMusic(false)
	step := m.step
	listen(t, m, 3*time.Second)
	if p := peak(listen(t, m, time.Second)); p != 0 || m.step != step {
		t.Errorf("peak %.2f at step %d, want silence at step %d", p, m.step, step)
	}
}

func TestVoicesDoNotPileUpWithoutADevice(t *testing.T) {
	m := atFullVolume()
	for range 1000 {
		m.Play(drop)
	}
	if got := len(m.effects.voices); got != len(cues[drop]) {
		t.Errorf("%d voices wait", got)
	}
}

func TestAGameIsHeard(t *testing.T) {
	const gap = "###....###"
	for name, c := range map[string]struct {
		rows    []string
		actions []game.Action
		want    []Cue
	}{
		"steering":       {nil, []game.Action{game.Left, game.TurnRight, game.Hold}, []Cue{move, turn, hold}},
		"a drop":         {nil, []game.Action{game.Drop}, []Cue{drop}},
		"a single":       {[]string{gap, "#########."}, []game.Action{game.Drop}, []Cue{drop, single}},
		"a perfect four": {slices.Repeat([]string{"#####.####"}, 4), []game.Action{game.TurnRight, game.Drop}, []Cue{turn, drop, tetris, perfect}},
		"the end":        {slices.Repeat([]string{"#########."}, 20), []game.Action{game.Drop}, []Cue{drop, lost}},
	} {
		b, err := board.Parse(c.rows)
		if err != nil {
			t.Fatal(err)
		}
		match, err := game.NewMatch(game.Setup{Mode: game.Marathon, Board: b, Queue: "I"})
		if err != nil {
			t.Fatal(err)
		}
		m := atFullVolume()
		for _, a := range c.actions {
			match.Apply(func(s game.Step) { m.Hear(match.Game(0), s) }, 0, game.Input{Action: a})
		}
		var heard []Cue
		for cue := range cueCount {
			if m.free[cue] > 0 {
				heard = append(heard, cue)
			}
		}
		if !slices.Equal(heard, c.want) {
			t.Errorf("%s: heard cues %v, want %v", name, heard, c.want)
		}
	}
}

func BenchmarkOneSecondOfMusic(b *testing.B) {
	m := atFullVolume()
	m.SetMusic(true)
	second := make([]byte, sampleRate*bytesPerSample)
	for b.Loop() {
		if _, err := m.Read(second); err != nil {
			b.Fatal(err)
		}
	}
}
