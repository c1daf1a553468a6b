package robot_test

import (
	"strings"
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot"
)

// rows reads a board whose rows are joined by slashes.
func rows(t testing.TB, text string) board.Board {
	t.Helper()
	b, err := board.Parse(strings.FieldsFunc(text, func(r rune) bool { return r == '/' }))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestATuckIsWithinReachOnlyWithSlack(t *testing.T) {
	cave := rows(t, "####..####/####...###/####...###")
	for _, c := range []struct {
		mode  game.Mode
		level int
		want  bool
	}{
		{game.Classic, 1, true},
		{game.Classic, 9, true},   // the piece rests for 200 ms
		{game.Classic, 11, false}, // and here for 50 ms
		{game.Marathon, 12, true}, // the lock delay gives 500 ms
	} {
		g := newMatch(t, game.Setup{Mode: c.mode, Level: c.level, Board: cave, Queue: "O"}).Game(0)
		o, _ := g.Piece()
		tuck := robot.Move{Piece: o.Moved(5-o.Corner().X, -o.Corner().Y)}
		if _, ok := robot.Route(g, tuck, robot.Fast); !ok {
			t.Fatalf("%s at %d: not even a robot can make the tuck", c.mode, c.level)
		}
		if got := robot.WithinReach(g, tuck); got != c.want {
			t.Errorf("%s at %d: within reach is %v", c.mode, c.level, got)
		}
		hint, ok := robot.Hint(t.Context(), robot.For(c.mode), g)
		if !ok || hint.Piece.Kind == piece.O && hint.Piece.Cells() == tuck.Piece.Cells() && !c.want {
			t.Errorf("%s at %d: the hint is %v, %v", c.mode, c.level, hint, ok)
		}
	}
}

func TestTheSlowPaceIsAboutAPieceInTwoSecondsAndKeepsUpWithGravity(t *testing.T) {
	const pieces = 60
	for _, setup := range []game.Setup{{Relaxed: true}, {Mode: game.Versus}, {Level: 11}, {Mode: game.Marathon, Level: 20}} {
		m := newMatch(t, setup)
		play(m, robot.NewPilot(robot.For(setup.Mode), robot.Slow), pieces, nil)
		seconds := float64(m.Game(0).Stats().Ticks) / float64(game.Second) / pieces
		if m.Over() || setup.Level == 0 && (seconds < 1.7 || seconds > 2.3) {
			t.Errorf("%s at %d: %.2f seconds a piece, and over is %v", setup.Mode, setup.Level, seconds, m.Over())
		}
	}
}
