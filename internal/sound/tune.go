package sound

import (
	"slices"
	"strings"
	"time"
)

// An eighth note, at 126 beats a minute, is the tune's smallest step.
const (
	eighth      = time.Minute / 126 / 2
	stepsPerBar = 8
)

// bar is a chord and a melody of eight steps, in which "-" holds a note on
// and "." rests.
type bar struct {
	chord, melody string
	// quiet leaves out the drums.
	quiet bool
}

const (
	dMinor = "D3 F3 A3"
	bFlat  = "Bb2 D3 F3"
	fMajor = "F2 A2 C3"
	cMajor = "C3 E3 G3"
	gMinor = "G2 Bb2 D3"
	aMajor = "A2 C#3 E3"
	aMinor = "A2 C3 E3"
)

var (
	theme = []bar{
		{chord: dMinor, melody: "D5 - - A4 D5 E5 F5 -"},
		{chord: bFlat, melody: "F5 - D5 - Bb4 - C5 D5"},
		{chord: fMajor, melody: "C5 - - A4 C5 F5 A5 -"},
		{chord: cMajor, melody: "G5 - - - E5 - . ."},
		{chord: dMinor, melody: "D5 - - A4 D5 E5 F5 -"},
		{chord: bFlat, melody: "Bb5 - A5 - F5 - D5 F5"},
	}
	question = []bar{
		{chord: gMinor, melody: "G5 - - F5 E5 - D5 -"},
		{chord: aMajor, melody: "E5 - - - C#5 - . ."},
	}
	answer = []bar{
		{chord: aMajor, melody: "G5 - F5 - E5 - C#5 -"},
		{chord: dMinor, melody: "D5 - - - - - . ."},
	}
	bridge = []bar{
		{chord: bFlat, melody: ". F5 F5 G5 A5 - Bb5 -"},
		{chord: cMajor, melody: "G5 - - E5 - - C5 -"},
		{chord: aMinor, melody: ". E5 E5 F5 G5 - A5 -"},
		{chord: dMinor, melody: "F5 - - D5 - - A4 -"},
		{chord: gMinor, melody: ". Bb4 D5 F5 G5 - F5 -"},
		{chord: cMajor, melody: "E5 - C5 - G5 - E5 -"},
		{chord: fMajor, melody: "A5 - - F5 - - C5 -"},
		{chord: aMajor, melody: "C#5 - E5 - A5 - . ."},
	}
	lull = []bar{
		{dMinor, "A4 - - - - - F4 G4", true},
		{fMajor, "A4 - - - C5 - - -", true},
		{gMinor, "Bb4 - - - - - G4 A4", true},
		{bFlat, "Bb4 - - - D5 - - -", true},
		{dMinor, "F5 - - - - - E5 D5", true},
		{fMajor, "C5 - - - A4 - - -", true},
		{gMinor, "Bb4 - - - D5 - - -", false},
		{aMajor, "E5 - - - - - A4 C#5", false},
	}

	// tune holds the tones that start on each step.
	tune = arrange(slices.Concat(theme, question, theme, answer, bridge, theme, answer, lull))
)

// arrange sets each bar's melody over a bass, a broken chord and drums.
func arrange(bars []bar) (steps [][]tone) {
	for _, b := range bars {
		chord, melody := notes(b.chord), strings.Fields(b.melody)
		for i := range melody {
			tones := slices.Concat(lead(melody[i:]), accompany(chord, i))
			if !b.quiet {
				tones = append(tones, drums[i%len(drums)]...)
			}
			steps = append(steps, tones)
		}
	}
	return steps
}

// lead returns the note with which the melody starts, if any, and its echo.
func lead(melody []string) []tone {
	if melody[0] == "-" || melody[0] == "." {
		return nil
	}
	held := 1
	for held < len(melody) && melody[held] == "-" {
		held++
	}
	sung := tone{timbre: reed, pitch: note(melody[0]), length: time.Duration(held+1) * eighth, gain: 0.12}
	echo := sung
	echo.timbre, echo.after, echo.gain = pure, 3*eighth/2, 0.025
	return []tone{sung, echo}
}

func accompany(chord []pitch, step int) []tone {
	broken := [stepsPerBar]int{0, 2, 1, 2, 0, 2, 1, 2}
	tones := []tone{{timbre: bell, pitch: chord[broken[step]] + octave, length: 3 * eighth / 2, gain: 0.05}}
	// The bass counts three, three, two.
	if step%3 == 0 {
		tones = append(tones, tone{timbre: round, pitch: chord[0], length: 7 * eighth / 2, gain: 0.15})
	}
	return tones
}

var (
	kick  = tone{timbre: pure, pitch: note("C3"), slide: -19, length: 130 * ms, gain: 0.13}
	snare = tone{timbre: hiss, pitch: note("C9"), slide: -octave, length: 110 * ms, gain: 0.035}
	hat   = tone{timbre: hiss, pitch: note("B9"), length: 35 * ms, gain: 0.018}
	drums = [][]tone{{kick}, {hat}, {snare}, {hat}}
)

// note reads a name such as "C4", "F#5" or "Bb2".
func note(name string) pitch {
	const scale = "C D EF G A B"
	p := pitch(strings.IndexByte(scale, name[0]) + strings.Count(name, "#") - strings.Count(name, "b"))
	return p + pitch(name[len(name)-1]-'0'+1)*octave
}

func notes(names string) (pitches []pitch) {
	for name := range strings.FieldsSeq(names) {
		pitches = append(pitches, note(name))
	}
	return pitches
}
