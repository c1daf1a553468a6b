package gif

import (
	"image"

	"tetris/game"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/picture/view"
	"tetris/internal/replay"
	"tetris/internal/text/phrase"
)

// bounds is the smallest size that the screens are made to be read at.
var bounds = image.Rect(0, 0, 640, 480)

// scene plays a recording, and draws it as the window would.
type scene struct {
	recording *replay.Recording
	cursor    *replay.Cursor
	style     theme.Style
	canvas    canvas.Canvas
	effects   [2]view.Effects
}

func newScene(r *replay.Recording, from game.Ticks, style theme.Style) *scene {
	s := &scene{recording: r, cursor: r.Cursor(), style: style}
	s.cursor.Seek(from)
	for seat := range s.effects {
		s.effects[seat].WordsOnly = true // The rest blends more colours than a GIF has.
	}
	return s
}

// playTo plays a frame's ticks, which end at time t.
func (s *scene) playTo(t game.Ticks) {
	for seat := range s.effects {
		for range frameTicks {
			s.effects[seat].Tick()
		}
	}
	s.cursor.PlayTo(t, func(step game.Step) { s.effects[step.Seat].Watch(s.cursor.Match().Game(step.Seat), step) })
}

func (s *scene) marks() []canvas.Mark {
	c := &s.canvas
	c.Begin(bounds, s.style)
	var seats []view.Seat
	for number := range s.cursor.Match().Seats() {
		seat := view.Seat{Name: "You", Well: view.Well{Game: s.cursor.Match().Game(number), Accent: c.You, Ghost: true, Effects: &s.effects[number]}}
		if s.cursor.Control(number) == replay.Robot {
			seat.Name, seat.Accent = "Robot", c.Robot
		}
		if number > 0 {
			seat.Name = phrase.Opponent(s.recording.Summary.Opponent)
		}
		seats = append(seats, seat)
	}
	view.Page(c, seats...)
	return c.Marks()
}
