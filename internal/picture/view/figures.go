package view

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"tetris/game"
	"tetris/internal/picture/canvas"
	"tetris/internal/replay/stats"
	"tetris/internal/text/phrase"
)

// FigureHeight is the height that a Figure takes.
const FigureHeight = 62

// Figure is a number with its name.
type Figure struct{ Name, Value string }

// Draw writes the name, and the value large below it.
func (f Figure) Draw(c *canvas.Canvas, r canvas.Rect) {
	c.Write(r.CutTop(captionHeight), canvas.Caption, canvas.Left, c.Muted, strings.ToUpper(f.Name))
	c.Write(r.CutTop(29), canvas.Figure, canvas.Left, c.Text, f.Value)
}

// progress is the way to the next level or to the mode's goal.
type progress struct {
	share float64
	words string
}

// headline returns the three figures that matter most in a game's mode.
func headline(g *game.Game) ([3]Figure, progress) {
	s, goal := g.Stats(), g.Mode().Goal()
	score, lines := Figure{"Score", phrase.Number(s.Score)}, Figure{"Lines", phrase.Number(s.Lines)}
	time, pieces := Figure{"Time", phrase.Stopwatch(s.Ticks)}, Figure{"Pieces", phrase.Number(s.Pieces)}
	countdown := func(name string, done, needed int) ([3]Figure, progress) {
		return [...]Figure{time, pieces, {name + " left", phrase.Number(max(0, needed-done))}},
			progress{float64(done) / float64(needed), fmt.Sprintf("%d of %d cleared", min(done, needed), needed)}
	}
	switch {
	case goal.Lines > 0:
		return countdown("Lines", s.Lines, goal.Lines)
	case goal.Garbage > 0:
		return countdown("Garbage", s.Dug, goal.Garbage)
	case goal.Time > 0:
		left := Figure{"Time left", phrase.Clock(goal.Time - s.Ticks + game.Second - 1)}
		pace := phrase.Rate(s.Pieces, s.Ticks, game.Second) + " pieces/s"
		return [...]Figure{score, lines, left}, progress{float64(s.Ticks) / float64(goal.Time), pace}
	default:
		return [...]Figure{score, lines, {phrase.Level(g.Mode()), phrase.Number(s.Level)}}, levelProgress(g)
	}
}

func levelProgress(g *game.Game) progress {
	done, needed := g.LevelProgress()
	level, name, unit := g.Stats().Level, phrase.Level(g.Mode()), "line"
	if g.Mode().Rules().PointsPerLevel > 0 {
		unit = "point"
	}
	switch {
	case needed > 0:
		return progress{float64(done) / float64(needed), fmt.Sprintf("%s to %s %d", phrase.Count(needed-done, unit), name, level+1)}
	case level == g.Mode().MaxLevel():
		return progress{1, "Top " + name}
	default:
		return progress{0, "Stays at this " + name}
	}
}

// Figures takes the card of the game's main figures off the top of a column.
// The note, such as the score to beat, is its last line.
func Figures(c *canvas.Canvas, column *canvas.Rect, g *game.Game, note string, ink color.NRGBA) {
	figures, way := headline(g)
	inside := Card(c, column, 3*FigureHeight+82, "")
	for _, f := range figures {
		f.Draw(c, inside.CutTop(FigureHeight))
	}
	c.Meter(inside.CutTop(6), way.share, c.Text)
	inside.CutTop(8)
	c.Write(inside.CutTop(22), canvas.Small, canvas.Left, c.Muted, way.words)
	c.Write(inside.CutTop(22), canvas.Small, canvas.Left, ink, note)
}

// Tally is a named count, for a bar chart.
type Tally struct {
	Name  string
	Count int
}

// ClearTallies names the numbers of clears of one to four rows.
func ClearTallies(counts [4]int) []Tally {
	tallies := make([]Tally, len(counts))
	for i, count := range counts {
		tallies[i] = Tally{phrase.Clear(i + 1), count}
	}
	return tallies
}

// Bars draws tallies as a bar chart that fills r.
func Bars(c *canvas.Canvas, r canvas.Rect, tallies []Tally) {
	most := max(1, slices.MaxFunc(tallies, func(a, b Tally) int { return a.Count - b.Count }).Count)
	names := 0.0
	for _, t := range tallies {
		names = max(names, c.Measure(canvas.Small, t.Name))
	}
	for i, t := range tallies {
		row := r.Row(i, len(tallies), 0)
		c.Write(row.CutLeft(names+10), canvas.Small, canvas.Left, c.Muted, t.Name)
		c.Write(row.CutRight(max(20, c.Measure(canvas.Small, phrase.Number(most)))+10), canvas.Small, canvas.Right, c.Text, phrase.Number(t.Count))
		c.Meter(row.Centred(row.W, 8), float64(t.Count)/float64(most), c.Muted)
	}
}

// Lines writes each figure on a line of its own, from the top of r, with its value at the right.
func Lines(c *canvas.Canvas, r canvas.Rect, figures []Figure) {
	const highest = 32
	height := min(highest, r.H/float64(len(figures)))
	for _, f := range figures {
		line := r.CutTop(height)
		value := line.CutRight(c.Measure(canvas.Strong, f.Value) + 4)
		c.Write(line, canvas.Small, canvas.Left, c.Muted, f.Name)
		c.Write(value, canvas.Strong, canvas.Right, c.Text, f.Value)
	}
}

// Splits lists a run's time at each ten lines, and how far that is from another run's.
func Splits(c *canvas.Canvas, r canvas.Rect, run, against []game.Ticks) {
	for i, at := range run {
		line := r.Row(i, max(len(run), game.Sprint.Goal().Lines/stats.SplitLines), 0)
		c.Write(line.CutLeft(60), canvas.Small, canvas.Left, c.Muted, phrase.Count((i+1)*stats.SplitLines, "line"))
		if gap, ink := line.CutRight(76), c.Muted; i < len(against) {
			if at < against[i] {
				ink = c.You
			}
			c.Write(gap, canvas.Small, canvas.Right, ink, phrase.Lead(at, against[i]))
		}
		c.Write(line, canvas.Strong, canvas.Right, c.Text, phrase.Stopwatch(at))
	}
}
