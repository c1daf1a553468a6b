package gif

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"tetris/board"
	"tetris/game"
	"tetris/internal/picture/theme"
	"tetris/internal/replay"
	"tetris/internal/text/phrase"
	"tetris/piece"
)

// The layout of one seat, in pixels: a well, and a column to its right.
const (
	cell        = 18
	rows        = board.Visible + 2
	margin      = 14
	columnWidth = 5 * cell
	seatWidth   = 2*margin + board.Width*cell + columnWidth
	floor       = rows * cell
)

// painter draws a match's wells side by side.
type painter struct {
	theme.Palette
	bounds          image.Rectangle
	tiles           [piece.Z + 1]*image.RGBA
	outline         *image.RGBA
	caption, figure font.Face
	praise          [2]praise
}

// praise is the words for a seat's latest good lock, and the time when they go.
type praise struct {
	lines []string
	until game.Ticks
}

func newPainter(style theme.Style, seats game.Seat) (*painter, error) {
	p := &painter{
		Palette: style.Theme.Palette(),
		bounds:  image.Rect(0, 0, margin+int(seats)*seatWidth, floor+margin),
		outline: theme.BlockOutline.Stencil(cell),
	}
	for kind := range p.tiles {
		p.tiles[kind] = style.Tile(piece.Kind(kind), cell)
	}
	bold, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}
	const pixelsAsPoints = 72
	p.caption, err = opentype.NewFace(bold, &opentype.FaceOptions{Size: 11, DPI: pixelsAsPoints})
	if err != nil {
		return nil, err
	}
	p.figure, err = opentype.NewFace(bold, &opentype.FaceOptions{Size: 20, DPI: pixelsAsPoints})
	return p, err
}

// watcher returns what to tell of each step that the cursor plays.
func (p *painter) watcher(c *replay.Cursor) func(game.Step) {
	return func(step game.Step) {
		if !step.Events.Has(game.Locked) {
			return
		}
		if lines := phrase.Praise(c.Match().Game(step.Seat), step.Events); lines != nil {
			p.praise[step.Seat] = praise{lines, c.Time() + phrase.PraiseTime}
		}
	}
}

func (p *painter) paint(to *image.RGBA, c *replay.Cursor) {
	fill(to, p.bounds, p.Backdrop)
	for seat := range c.Match().Seats() {
		g, left := c.Match().Game(seat), margin+int(seat)*seatWidth
		accent, who := p.You, "YOU"
		if c.Control(seat) == replay.Robot {
			accent, who = p.Robot, "ROBOT"
		}
		p.paintWell(to, image.Pt(left, floor), g, accent)
		if praise := p.praise[seat]; c.Time() < praise.until {
			p.paintPraise(to, left+board.Width*cell/2, praise.lines)
		}
		left += board.Width*cell + margin
		p.paintColumn(to, left, g)
		write(to, p.caption, accent, image.Pt(left, floor), who)
	}
}

// paintWell takes the bottom left corner of the well's inside.
func (p *painter) paintWell(to *image.RGBA, corner image.Point, g *game.Game, accent color.NRGBA) {
	inside := image.Rect(0, -board.Visible*cell, board.Width*cell, 0).Add(corner)
	fill(to, inside.Inset(-4), theme.Mix(p.Backdrop, accent, 0.5))
	fill(to, inside.Inset(-2), p.Well)
	for x := inside.Min.X + cell; x < inside.Max.X; x += cell {
		fill(to, image.Rect(x-1, inside.Min.Y, x, inside.Max.Y), p.Grid)
	}
	for y := range min(g.Board().Top(), rows) {
		for x := range board.Width {
			if kind, filled := g.Well().At(x, y); filled {
				p.paintTile(to, corner, piece.Cell{X: int8(x), Y: int8(y)}, kind)
			}
		}
	}
	falling, inPlay := g.Piece()
	if !inPlay {
		return
	}
	ghost := image.NewUniform(theme.Fade(p.Pieces[falling.Kind], 0.75))
	for _, at := range g.Board().Dropped(falling).Cells() {
		draw.DrawMask(to, square(corner, at), ghost, image.Point{}, p.outline, image.Point{}, draw.Over)
	}
	for _, at := range falling.Cells() {
		p.paintTile(to, corner, at, falling.Kind)
	}
}

func (p *painter) paintColumn(to *image.RGBA, left int, g *game.Game) {
	const top, figureHeight = (rows-board.Visible)*cell + 6, 50
	write(to, p.caption, p.Muted, image.Pt(left, top), "NEXT")
	box := image.Rect(0, 0, columnWidth, columnWidth).Add(image.Pt(left, top+8))
	fill(to, box, p.Panel)
	next := g.Previews()[0]
	shape := next.Shape()
	corner := image.Pt(left+(columnWidth-int(shape.Width)*cell)/2, box.Max.Y-(columnWidth-int(shape.Height)*cell)/2)
	for _, at := range shape.Cells {
		p.paintTile(to, corner, at, next.Kind)
	}

	s := g.Stats()
	figures := [...][2]string{{"SCORE", phrase.Number(s.Score)}, {"LINES", phrase.Number(s.Lines)}, {"TIME", phrase.Clock(s.Ticks)}}
	if g.Mode() == game.Versus {
		figures[0] = [...]string{"ATTACK", phrase.Number(s.Attack)}
	}
	for i, figure := range figures {
		at, face := image.Pt(left, box.Max.Y+28+i*figureHeight), p.figure
		if font.MeasureString(face, figure[1]).Ceil() > columnWidth {
			face = p.caption
		}
		write(to, p.caption, p.Muted, at, figure[0])
		write(to, face, p.Text, at.Add(image.Pt(0, 22)), figure[1])
	}
}

// paintPraise writes across the upper well, the first line as large as fits.
func (p *painter) paintPraise(to *image.RGBA, middle int, lines []string) {
	for i, line := range lines {
		face := p.figure
		if i > 0 || font.MeasureString(face, line).Ceil() > board.Width*cell {
			face = p.caption
		}
		write(to, face, p.Text, image.Pt(middle-font.MeasureString(face, line).Ceil()/2, floor-(15-i)*cell), line)
	}
}

func (p *painter) paintTile(to *image.RGBA, corner image.Point, at piece.Cell, kind piece.Kind) {
	draw.Draw(to, square(corner, at), p.tiles[kind], image.Point{}, draw.Over)
}

func square(corner image.Point, at piece.Cell) image.Rectangle {
	return image.Rect(0, -cell, cell, 0).Add(corner).Add(image.Pt(int(at.X)*cell, -int(at.Y)*cell))
}

func fill(to *image.RGBA, r image.Rectangle, ink color.NRGBA) {
	draw.Draw(to, r, image.NewUniform(ink), image.Point{}, draw.Src)
}

func write(to *image.RGBA, face font.Face, ink color.NRGBA, baseline image.Point, text string) {
	pen := font.Drawer{Dst: to, Src: image.NewUniform(ink), Face: face, Dot: fixed.P(baseline.X, baseline.Y)}
	pen.DrawString(text)
}
