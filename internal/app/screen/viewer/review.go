package viewer

import (
	"context"
	"fmt"
	"image/color"
	"slices"
	"sync/atomic"

	"tetris/internal/app"
	"tetris/internal/app/ui"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/picture/view"
	"tetris/internal/replay"
	"tetris/internal/replay/review"
	"tetris/internal/task"
	"tetris/internal/text/phrase"
)

// reviewPanel is the review of the game, which is made while the replay plays.
type reviewPanel struct {
	work     task.Task[task.Outcome[[]review.Mistake]]
	reached  atomic.Int64
	done     bool
	mistakes []review.Mistake
}

func (l *reviewPanel) start(ctx context.Context, r *replay.Recording) {
	l.work = task.Attempt(func() ([]review.Mistake, error) {
		return review.Game(ctx, r, func(pieces int) { l.reached.Store(int64(pieces)) })
	})
}

func (l *reviewPanel) update(a *app.App) {
	if found, done := l.work.Take(); done {
		l.done, l.mistakes = true, found.Value
		a.Warn(found.Err)
	}
}

// place returns the index of the mistake on a piece, or else of the next after it.
func (l *reviewPanel) place(piece int) (i int, found bool) {
	return slices.BinarySearchFunc(l.mistakes, piece, func(m review.Mistake, piece int) int { return m.Piece - piece })
}

// mistake returns the mistake that the piece in play is about to be, or nil.
func (s *screen) mistake() *review.Mistake {
	i, found := s.review.place(s.piece())
	if _, inPlay := s.game().Piece(); !found || !inPlay {
		return nil
	}
	return &s.review.mistakes[i]
}

// stepMistake goes to the next mistake or the one before, and round at either end.
func (s *screen) stepMistake(step int) {
	count := len(s.review.mistakes)
	if count == 0 {
		return
	}
	i, _ := s.review.place(s.piece())
	if step < 0 || s.mistake() != nil {
		i += step
	}
	s.showMistake((i + count) % count)
}

func (s *screen) showMistake(i int) { s.stopAtPiece(s.review.mistakes[i].Piece) }

func (s *screen) drawOutlines(u *ui.UI, grid view.Grid) {
	if m := s.mistake(); m != nil {
		grid.Faint(u.Canvas, m.Played)
		grid.Outline(u.Canvas, m.Played, u.Danger)
		grid.Outline(u.Canvas, m.Better.Piece, u.Robot)
	}
}

const mistakeHeight, listRowHeight, leastRowHeight = 128, 25, 20

func (s *screen) drawReview(u *ui.UI, card canvas.Rect) {
	const buttonHeight, messageHeight = 32, 108
	l, summary := &s.review, &s.recording.Summary
	if len(l.mistakes) == 0 {
		card.H = messageHeight
	}
	whole := card
	inside := view.Card(u.Canvas, &card, card.H, "")
	title := inside.CutTop(buttonHeight)
	inside.CutTop(4)
	if len(l.mistakes) > 0 {
		for _, step := range []int{1, -1} {
			if u.SymbolButton(title.CutRight(buttonHeight), ui.Plain, [...]theme.Symbol{theme.Left, 2: theme.Right}[step+1], "") {
				s.stepMistake(step)
			}
			title.CutRight(4)
		}
	}
	switch m := s.mistake(); {
	case !l.done:
		u.Write(title, canvas.Strong, canvas.Left, u.Text, "Reviewing…")
		u.Meter(inside.CutTop(6), float64(l.reached.Load())/float64(max(1, summary.Stats.Pieces)), u.Robot)
	case len(l.mistakes) == 0:
		u.Write(title, canvas.Strong, canvas.Left, u.Text, "Review")
		u.Paragraph(inside, canvas.Small, canvas.Left, u.Muted, review.AllClear(summary))
	case m == nil:
		u.Write(title, canvas.Strong, canvas.Left, u.Text, phrase.Count(len(l.mistakes), "mistake"))
		s.drawMistakeList(u, inside)
	default:
		i, _ := l.place(m.Piece)
		u.Stroke(whole, canvas.CardRadius, 1.5, u.Danger)
		u.Write(title, canvas.Strong, canvas.Left, u.Danger, fmt.Sprintf("Mistake %d of %d", i+1, len(l.mistakes)))
		if inside.H >= mistakeHeight+review.MostMistakes/2*leastRowHeight {
			s.drawMistakeList(u, inside.CutBottom(inside.H-mistakeHeight))
		}
		drawMistake(u, inside, m)
	}
}

func drawMistake(u *ui.UI, r canvas.Rect, m *review.Mistake) {
	const keyHeight = 24
	better := "The better move"
	if m.Better.Hold {
		better = "Better: hold, then here"
	}
	text, font := r, canvas.Body
	text.H -= 2*keyHeight + ui.Spacing
	if float64(len(u.Wrap(font, r.W, m.Reason)))*font.Leading() > text.H {
		font = canvas.Small
	}
	r.CutTop(u.Paragraph(text, font, canvas.Left, u.Text, m.Reason) + ui.Spacing)
	played := r.CutTop(keyHeight)
	u.Tile(canvas.Rect{X: played.X, Y: played.Y, W: swatchSize, H: played.H}, m.Played.Kind, view.FaintOpacity)
	drawKey(u, played, u.Danger, "Where it went")
	drawKey(u, r.CutTop(keyHeight), u.Robot, better)
}

const swatchSize = 18

func drawKey(u *ui.UI, line canvas.Rect, ink color.NRGBA, meaning string) {
	u.Symbol(line.CutLeft(swatchSize), theme.BlockOutline, ink)
	line.CutLeft(ui.Spacing)
	u.Write(line, canvas.Small, canvas.Left, u.Muted, meaning)
}

// drawMistakeList shows each mistake's time and size, in two columns if one is too short.
func (s *screen) drawMistakeList(u *ui.UI, r canvas.Rect) {
	mistakes, columns, worst := s.review.mistakes, 1, 0.0
	if float64(len(mistakes))*listRowHeight > r.H {
		columns = 2
	}
	for i := range mistakes {
		worst = max(worst, mistakes[i].Loss)
	}
	perColumn := (len(mistakes) + columns - 1) / columns
	for i := range mistakes {
		column := r.Inset(-6, 0).Column(i/perColumn, columns, 0)
		row := column.CutTop(min(listRowHeight, r.H/float64(perColumn)))
		row = row.Moved(0, float64(i%perColumn)*row.H)
		if u.Row(row, &mistakes[i] == s.mistake()).Chosen {
			s.showMistake(i)
		}
		row = row.Inset(6, 0)
		u.Write(row.CutLeft(48), canvas.Small, canvas.Left, u.Text, phrase.Clock(mistakes[i].Arrival.Time()))
		u.Meter(row.Centred(row.W, 6), mistakes[i].Loss/worst, u.Danger)
	}
}
