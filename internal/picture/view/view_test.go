package view

import (
	"image"
	"slices"
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/words/phrase"
)

var windows = []image.Point{{640, 480}, {777, 583}, {960, 720}, {1920, 1080}}

// played returns a game after some actions, with the effects that they started.
func played(t *testing.T, setup game.Setup, rows []string, actions ...game.Action) (*game.Game, *Effects) {
	var err error
	setup.Board, err = board.Parse(rows)
	if err != nil {
		t.Fatal(err)
	}
	m, err := game.NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	e := new(Effects)
	for _, a := range actions {
		m.Apply(func(step game.Step) { e.Watch(m.Game(0), step) }, 0, game.Input{Action: a})
	}
	return m.Game(0), e
}

func tetris(t *testing.T) (*game.Game, *Effects) {
	rows := append([]string{"##........"}, slices.Repeat([]string{"#####.####"}, 4)...)
	return played(t, game.Setup{Mode: game.Marathon, Queue: "I"}, rows, game.TurnRight, game.Drop)
}

func draw(window image.Point, w Well) []canvas.Mark {
	var c canvas.Canvas
	c.Begin(image.Rectangle{Max: window}, theme.Style{})
	w.Draw(&c, Solo(&c, canvas.Page()).Grid)
	return c.Marks()
}

func only(kind canvas.Kind, marks []canvas.Mark) []canvas.Mark {
	return slices.DeleteFunc(marks, func(m canvas.Mark) bool { return m.Kind != kind })
}

func TestTilesLieOnAnEvenGridInsideTheWindow(t *testing.T) {
	g, _ := played(t, game.Setup{Mode: game.Sprint, Queue: "I"}, []string{"#########.", ".#########"}, game.TurnRight)
	for _, window := range windows {
		tiles := only(canvas.TileMark, draw(window, Well{Game: g}))
		if len(tiles) != 18+4 {
			t.Fatalf("%d tiles in %v: the piece that sticks out must show whole", len(tiles), window)
		}
		first := tiles[0].Bounds
		for _, tile := range tiles {
			offset := tile.Bounds.Min.Sub(first.Min)
			if tile.Bounds.Size() != first.Size() || offset.X%first.Dx() != 0 || offset.Y%first.Dx() != 0 ||
				!tile.Bounds.In(image.Rectangle{Max: window}) {
				t.Fatalf("in %v, %v is off the grid of %v", window, tile.Bounds, first)
			}
		}
	}
}

func TestTheStackWaitsAboveClearedRowsUnlessMotionIsReduced(t *testing.T) {
	g, effects := tetris(t)
	waiting := only(canvas.TileMark, draw(windows[2], Well{Game: g, Effects: effects}))[0].Bounds
	fallen := only(canvas.TileMark, draw(windows[2], Well{Game: g}))[0].Bounds
	if want := fallen.Sub(image.Pt(0, 4*fallen.Dy())); waiting != want {
		t.Errorf("the stack is at %v, want %v", waiting, want)
	}
}

func TestEffectsNameTheClearAndLeaveNothingBehind(t *testing.T) {
	g, effects := tetris(t)
	var c canvas.Canvas
	c.Begin(image.Rect(0, 0, canvas.Width, canvas.Height), theme.Style{})
	l := Compact(&c, canvas.Page(), Well{Game: g, Effects: effects})
	words := only(canvas.TextMark, c.Marks())
	if last := words[len(words)-1]; last.Text != "TETRIS" || float64(last.Bounds.Min.X) < l.Grid.Frame().Right() {
		t.Errorf("the words are %v, and the well ends at %v", last, l.Grid.Frame().Right())
	}
	for range phrase.PraiseTime {
		g.Tick()
		effects.Tick()
	}
	if !slices.Equal(draw(windows[2], Well{Game: g, Effects: effects}), draw(windows[2], Well{Game: g})) {
		t.Error("an effect is still on show")
	}
}

func TestEachModeSaysHowFarItsGoalIs(t *testing.T) {
	for setup, want := range map[game.Setup]string{
		{Mode: game.Classic}:                 "50 points to speed 2",
		{Mode: game.Classic, Level: 11}:      "Top speed",
		{Mode: game.Marathon, Level: 3}:      "30 lines to level 4",
		{Mode: game.Marathon, Relaxed: true}: "Stays at this level",
		{Mode: game.Sprint}:                  "0 of 40 cleared",
		{Mode: game.Dig}:                     "0 of 40 cleared",
	} {
		g, _ := played(t, setup, nil)
		if _, way := headline(g); way.words != want {
			t.Errorf("%s says %q, want %q", setup.Mode, way.words, want)
		}
	}
}
