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
	"tetris/internal/picture/theme"
	"tetris/internal/replay/replaytest"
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
		got, want, hundredths := image.NewRGBA(movie.Image[0].Rect), image.NewRGBA(movie.Image[0].Rect), -lastFrameDelay
		for i, frame := range movie.Image {
			draw.Draw(got, frame.Rect, frame, frame.Rect.Min, draw.Over)
			hundredths += movie.Delay[i]
		}
		if over := hundredths - int(100*r.Length()/game.Second); len(movie.Image) < 20 || drawn != clip.Frames() || over < 0 || over > 2*frameDelay {
			t.Errorf("%s: %d frames last %d hundredths for %d ticks", colours, len(movie.Image), hundredths, r.Length())
		}

		end := r.Cursor()
		p, _ := newPainter(style, end.Match().Seats())
		end.PlayTo(r.Length(), p.watcher(end))
		p.paint(want, end)
		for i := range want.Pix {
			if off := int(got.Pix[i]) - int(want.Pix[i]); max(off, -off) > 48 {
				t.Fatalf("%s: pixel %d, %d of the last frame is off by %d", colours, i%want.Stride/4, i/want.Stride, off)
			}
		}
	}
}

func TestAGoodClearIsPraisedForAMoment(t *testing.T) {
	c := replaytest.Game(t, game.Setup{Mode: game.Marathon}, 60).Cursor()
	watched, _ := newPainter(theme.Style{}, 1)
	plain, _ := newPainter(theme.Style{}, 1)
	with, without := image.NewRGBA(plain.bounds), image.NewRGBA(plain.bounds)
	var praised []bool
	for now := game.Ticks(0); !c.AtEnd(); now += game.Second / 2 {
		c.PlayTo(now, watched.watcher(c))
		watched.paint(with, c)
		plain.paint(without, c)
		praised = append(praised, !bytes.Equal(with.Pix, without.Pix))
	}
	if changes := slices.Compact(praised); len(changes) < 3 || changes[0] {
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
