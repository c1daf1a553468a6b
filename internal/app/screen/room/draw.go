package room

import (
	"tetris/game"
	"tetris/internal/app/sandbox"
	"tetris/internal/app/ui"
	"tetris/internal/input"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/view"
)

func (s *screen) Draw(u *ui.UI) {
	s.open()
	if s.painter.byKeys {
		u.Limit(ui.PointerOnly)
	}
	s.game.Planned = s.advice == analysis || s.solver.rest(s.game.Game()) != nil
	stage, g := s.game.Draw(u, "Practice"), s.game.Game()
	if !s.game.Planned {
		s.drawGuide(u, stage.Grid)
	}
	s.drawTools(u, sandbox.Panel(u, stage.Left))
	if s.Page() != nil {
		s.drawPage(u, sandbox.Panel(u, stage.Right.CutBottom(248)))
		stage.Right.CutBottom(12)
	}
	s.drawAdvice(u, sandbox.Panel(u, stage.Right), stage.Grid)
	s.paint(u, stage.Grid)
	if g.Over() && !s.painter.busy() {
		s.drawEnd(u, stage.Grid.Frame())
	}
	if s.painter.byKeys {
		u.Footer(u.Hint("Move", input.Up, input.Down, input.Left, input.Right), u.Hint("Paint or erase", input.Confirm),
			u.Hint("Colour", input.PageUp, input.PageDown), u.Hint("Undo", input.TakeBack), u.Hint("Done", input.Back))
		return
	}
	s.game.Footer(u, u.Hint("Undo", input.TakeBack), u.Hint("Restart", input.Restart))
}

func endNotice(frame canvas.Rect) canvas.Rect { return frame.Centred(frame.W-64, 100) }

// drawEnd offers undo where a game would be over.
func (s *screen) drawEnd(u *ui.UI, frame canvas.Rect) {
	words := "No pieces are left"
	if s.game.Game().Outcome() == game.ToppedOut {
		words = "Topped out"
	}
	card := view.Plate(u.Canvas, endNotice(frame), u.Line)
	u.Write(card.CutTop(40), canvas.Heading, canvas.Centre, u.Text, words)
	if u.TonedButton(card.Inset(ui.Spacing, 4), ui.Primary, "Undo") {
		s.undo()
	}
}
