package view

import (
	"image"
	"slices"
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/piece"
)

func standing(kind piece.Kind, facing piece.Facing, x, y int8) piece.Piece {
	p := piece.Piece{System: piece.Modern, Kind: kind, Facing: facing}
	return p.Moved(x-p.Corner().X, y-p.Corner().Y)
}

func TestALineThatClearsRowsIsDrawnOnTheWellAsItIsNow(t *testing.T) {
	b, err := board.Parse([]string{"######....", "#########."})
	if err != nil {
		t.Fatal(err)
	}
	// The first I clears row 1, and the second then stands across it and clears row 0.
	all, cleared := outlines(b, []piece.Piece{standing(piece.I, piece.North, 6, 1), standing(piece.I, piece.East, 9, 0), standing(piece.O, piece.North, 0, 0)})
	if want := (outline{{X: 9}, {X: 9, Y: 2}, {X: 9, Y: 3}, {X: 9, Y: 4}}); all[1] != want || all[2][0] != (piece.Cell{Y: 2}) || cleared != 0b11 {
		t.Errorf("the outlines are %v, and rows %b clear", all, cleared)
	}
	if got := all[1].labelled(func(piece.Cell) bool { return true }); !slices.Equal(got, []piece.Cell{{X: 9}, {X: 9, Y: 3}}) {
		t.Errorf("the two parts have their numbers at %v", got)
	}
}

func TestALineNeverCoversThePiece(t *testing.T) {
	g, err := game.New(game.Setup{Mode: game.Ultra, Queue: "T"})
	if err != nil {
		t.Fatal(err)
	}
	for range board.Visible {
		g.Apply(game.Down)
	}
	var c canvas.Canvas
	c.Begin(image.Rect(0, 0, canvas.Width, canvas.Height), theme.Style{})
	grid := Solo(&c, canvas.Page()).Grid
	inPlay, _ := g.Piece()
	grid.Faint(&c, inPlay)
	tiles := slices.Clone(c.Marks()[1:])
	grid.Line(&c, &g, []piece.Piece{standing(piece.T, piece.North, 1, 0), standing(piece.O, piece.North, 4, 0)}, c.Robot)
	drawn := c.Marks()[1+len(tiles):]
	for _, m := range drawn {
		if slices.ContainsFunc(tiles, func(tile canvas.Mark) bool { return tile.Bounds.Overlaps(m.Bounds) }) {
			t.Errorf("%+v lies on the piece", m)
		}
	}
	if len(drawn) == 0 {
		t.Error("nothing was drawn")
	}
}
