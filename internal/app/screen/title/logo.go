package title

import (
	"tetris/internal/picture/canvas"
	"tetris/piece"
)

// logo is the name in blocks, each written as the kind whose colour it has.
var logo = [...]string{
	"ZZZ LLL OOO SS  I TTT",
	" Z  L    O  S S I T  ",
	" Z  LL   O  SS  I TTT",
	" Z  L    O  S S I   T",
	" Z  LLL  O  S S I TTT",
}

// drawLogo draws the logo from the top left of r, as high as r.
func drawLogo(c *canvas.Canvas, r canvas.Rect) {
	size := c.Snap(r.H / float64(len(logo)))
	for y, row := range logo {
		for x, letter := range row {
			if letter == ' ' {
				continue
			}
			kind, _ := piece.ParseKind(string(letter))
			c.Tile(canvas.Rect{X: c.Snap(r.X) + float64(x)*size, Y: c.Snap(r.Y) + float64(y)*size, W: size, H: size}, kind, 1)
		}
	}
}
