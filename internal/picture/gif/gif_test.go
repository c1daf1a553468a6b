package gif

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	standard "image/gif"
	"slices"
	"strings"
	"testing"

	"tetris/game"
	"tetris/internal/dev/replaytest"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/sprite"
	"tetris/internal/picture/theme"
	"tetris/internal/replay"
)

func TestTheFramesAddUpToTheGame(t *testing.T) {
	for i, colours := range theme.Themes() {
		style := theme.Style{Theme: colours, Patterns: colours == theme.Light}
		r := replaytest.Game(t, game.Setup{Mode: []game.Mode{game.Classic, game.Dig, game.Versus}[i]}, 20)
		clip, drawn := Around(r, r.Length()), 0
		data, err := Encode(t.Context(), clip, style, func(frames int) { drawn = frames })
		if err != nil {
			t.Fatal(err)
		}
		movie, err := standard.DecodeAll(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		got, hundredths := image.NewRGBA(movie.Image[0].Rect), -lastFrameDelay
		for i, frame := range movie.Image {
			draw.Draw(got, frame.Rect, frame, frame.Rect.Min, draw.Over)
			hundredths += movie.Delay[i]
		}
		if over := hundredths - int(100*r.Length()/game.Second); len(movie.Image) < 20 || drawn != clip.Frames() || over < 0 || over > 2*frameDelay {
			t.Errorf("%s: %d frames last %d hundredths for %d ticks", colours, len(movie.Image), hundredths, r.Length())
		}

		end, afresh := newScene(r, clip.from, style), sprite.NewRaster(bounds, style)
		for frame := range clip.Frames() {
			end.playTo(min(clip.from+game.Ticks(frame)*frameTicks, clip.to))
		}
		afresh.Refresh(end.marks())
		want := afresh.Image
		for i := range want.Pix {
			if off := int(got.Pix[i]) - int(want.Pix[i]); max(off, -off) > 48 {
				t.Fatalf("%s: pixel %d, %d of the last frame is off by %d", colours, i%want.Stride/4, i/want.Stride, off)
			}
		}
	}
}

func count(marks []canvas.Mark, text string) (n int) {
	for _, m := range marks {
		if m.Text == text {
			n++
		}
	}
	return n
}

func TestAMatchShowsBothWellsWithHoldAndPreviews(t *testing.T) {
	marks := newScene(replaytest.Game(t, game.Setup{Mode: game.Versus}, 5), 0, theme.Style{}).marks()
	if holds, queues := count(marks, "HOLD"), count(marks, "NEXT"); holds != 2 || queues != 2 {
		t.Errorf("%d holds and %d queues, want two of each", holds, queues)
	}
}

func TestAGoodClearIsPraisedForAMoment(t *testing.T) {
	s := newScene(replaytest.Game(t, game.Setup{Mode: game.Marathon}, 40), 0, theme.Style{})
	var praised []bool
	for now := game.Ticks(0); !s.cursor.AtEnd(); now += frameTicks {
		s.playTo(now)
		praised = append(praised, count(s.marks(), "LEVEL 2") > 0)
	}
	if changes := slices.Compact(praised); !slices.Equal(changes, []bool{false, true, false}) {
		t.Errorf("the praise came and went as %v", changes)
	}
}

func TestClips(t *testing.T) {
	r := replaytest.Game(t, game.Setup{}, 1200)
	for _, ends := range [][2]int{{0, 0}, {100, 0}, {0, 900}} {
		if clip, err := Pieces(r, ends[0], ends[1]); err != nil || clip.Length() != DefaultLength {
			t.Errorf("%v lasts %d ticks (error %v)", ends, clip.Length(), err)
		}
	}
	for second, want := range map[game.Ticks]string{2: "0:00 to 0:30", 60: "0:45 to 1:15"} {
		if got := Around(r, second*game.Second).String(); got != want {
			t.Errorf("around second %d: %s", second, got)
		}
	}
	clip, _ := Pieces(r, 10, 12)
	c := r.Cursor()
	c.Seek(clip.to)
	if pieces := c.Match().Game(0).Stats().Pieces; pieces != 12 {
		t.Errorf("a clip to piece 12 ends with %d locked", pieces)
	}
	if _, err := Pieces(r, 1201, 0); err == nil {
		t.Error("a clip starts after the end")
	}

	_, err := Pieces(r, 5, 1200)
	_, advice, _ := strings.Cut(fmt.Sprint(err), "try ")
	var first, last int
	if _, err := fmt.Sscanf(advice, "--from %d --to %d", &first, &last); err != nil {
		t.Fatalf("a long range got the advice %q", advice)
	}
	if clip, err := Pieces(r, first, last); err != nil || clip.Length() < MaxLength-game.Second {
		t.Errorf("the advised range lasts %d ticks (error %v)", clip.Length(), err)
	}
}

func TestAMatchOfTwoPeopleShowsBothNames(t *testing.T) {
	r := replaytest.Start(t, replay.Header{Setup: game.Setup{Mode: game.Versus}, People: true, Names: replay.Labels{"Ann", "Bo"}})
	replaytest.Play(t, r, 2)
	marks := newScene(replaytest.Finish(t, r), 0, theme.Style{}).marks()
	for _, name := range []string{"Ann", "Bo"} {
		if !slices.ContainsFunc(marks, func(m canvas.Mark) bool { return m.Text == name }) {
			t.Errorf("%s is not named", name)
		}
	}
}
