package room

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"tetris/board"
	"tetris/internal/app/sandbox"
	"tetris/internal/app/ui"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/picture/view"
	"tetris/internal/practice"
	"tetris/internal/practice/fumen"
	"tetris/internal/text/clean"
	"tetris/piece"
)

// drawGuide shows what is to be built: the cells of the guide that are still empty, or the page's piece.
func (s *screen) drawGuide(u *ui.UI, grid view.Grid) {
	if page := s.Page(); page != nil && page.Piece.Kind != piece.None && *page.Well.Board() == *s.Now.Well.Board() {
		grid.Faint(u.Canvas, page.Piece)
	}
	for x, column := range s.Now.Guide.Board() {
		for y := range min(column.Top(), board.Visible) {
			if kind, wanted := s.Now.Guide.At(x, y); wanted && !s.Now.Well.Board().Filled(x, y) {
				u.Tile(grid.Cell(x, y), kind, view.FaintOpacity*3/4)
			}
		}
	}
}

// drawPage draws the card of the fumen's page.
func (s *screen) drawPage(u *ui.UI, panel canvas.Rect) {
	page, top := s.Page(), sandbox.Row(&panel)
	if u.SymbolButton(top.CutLeft(top.H), ui.Plain, theme.Left, "") {
		s.turnPage(-1)
	}
	if u.SymbolButton(top.CutRight(top.H), ui.Plain, theme.Right, "") {
		s.turnPage(1)
	}
	u.Write(top.Inset(4, 0), canvas.Strong, canvas.Centre, u.Text, fmt.Sprintf("Page %d of %d", s.Now.Page, len(s.Pages)))
	advice := "Play on from here."
	if practice.HasPieces(&page.Well) {
		advice = "Play on from here, or build this shape yourself."
		if u.Button(panel.CutBottom(sandbox.ButtonHeight), "Build it yourself") {
			s.edit(func(p *practice.Position) { p.Rebuild(page.Well, rand.Uint64()) })
		}
		panel.CutBottom(6)
	}
	if page.Piece.Kind != piece.None {
		advice = fmt.Sprintf("Put the %v on its faint shape, and the page turns.", page.Piece.Kind)
	}
	sandbox.Say(u, &panel, canvas.Small, u.Muted, advice)
	const mostLetters = 200
	comment := strings.Map(func(letter rune) rune {
		if canvas.CanDraw(string(letter)) {
			return letter
		}
		return '?'
	}, clean.Short(fumen.Note(s.Pages, s.Now.Page-1), mostLetters))
	u.QuoteParagraph(panel, canvas.Small, canvas.Left, u.Text, comment)
}
