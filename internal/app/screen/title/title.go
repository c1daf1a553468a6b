// Package title is the first screen: the choice of a game, and the way to
// every other screen.
package title

import (
	"tetris/internal/app"
	"tetris/internal/app/screen/play"
	"tetris/internal/app/ui"
	"tetris/internal/input"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/replay/library"
	"tetris/internal/task"
	"tetris/internal/text/phrase"
)

type scene struct {
	app     *app.App
	picker  picker
	summary librarySummary

	// stale says that games may have been played or deleted since the summary was made.
	stale   bool
	listing task.Task[librarySummary]
	// continuing brings a game that is being played up to where it was left.
	continuing task.Task[task.Outcome[*library.RecordedGame]]
}

// New returns the title screen.
func New(a *app.App) app.Scene { return &scene{app: a, picker: newPicker(), stale: true} }

// Resume reads the library again.
func (s *scene) Resume() { s.stale = true }

// Close lets go of a game that was still being opened.
func (s *scene) Close() {
	if s.continuing.Running() {
		if game := s.continuing.Wait(); game.Err == nil {
			s.app.Warn(game.Value.Close())
		}
	}
}

func (s *scene) Update() {
	if s.stale {
		s.stale, s.listing = false, task.Go(func() librarySummary { return summarise(s.app.Library.Games()) })
	}
	if summary, ok := s.listing.Take(); ok {
		s.summary = summary
	}
	if game, ok := s.continuing.Take(); ok {
		s.stale = true
		s.app.Warn(game.Err)
		if game.Err == nil {
			s.app.Push(play.Continue(s.app, game.Value))
		}
	}
}

func (s *scene) Draw(u *ui.UI) {
	if s.continuing.Running() {
		u.Limit(ui.Nothing)
	}
	page := canvas.Page().Inset(ui.Margin, 0)
	page.CutBottom(ui.FooterHeight)
	page.CutTop(24)
	top := page.CutTop(70)
	page.CutTop(20)
	links := page.CutBottom(ui.RowHeight)
	page.CutBottom(canvas.Gap)
	replays := page.CutBottom(116)
	page.CutBottom(canvas.Gap)

	drawLogo(u.Canvas, top)
	u.Write(top, canvas.Body, canvas.Right, u.Muted, "Play it, hand it to the robot, learn from the replay.")
	detail := page.CutRight(504)
	page.CutRight(canvas.Gap)
	if s.summary.unfinished != nil {
		s.drawContinue(u, page.CutTop(52), *s.summary.unfinished)
		page.CutTop(12)
	}
	s.picker.drawModes(u, page, s.app)
	s.picker.drawDetail(u, detail, s.app, &s.summary)
	s.summary.draw(u, replays, s.app)
	s.drawLinks(u, links)
	u.Footer(u.Hint("Choose", input.Up, input.Down, input.Left, input.Right), u.Hint("Confirm", input.Confirm),
		u.Hint("Full screen", input.FullScreen), u.Hint("Mute", input.Mute), u.Hint("All keys", input.Help))
}

func (s *scene) drawContinue(u *ui.UI, r canvas.Rect, entry library.Entry) {
	state := u.Control(r)
	ink, label := u.Surface(r, state, ui.You), "Continue"
	if s.continuing.Running() {
		label = "Opening…"
	}
	drawItem(u, r.Inset(ui.Spacing, 0), func(at canvas.Rect) { u.Symbol(at.Centred(24, 24), theme.Play, ink) },
		line{label, ink}, line{phrase.Mode(entry.Mode) + "  ·  " + entry.Headline(), ink})
	if state.Chosen {
		s.continuing = task.Attempt(func() (*library.RecordedGame, error) { return s.app.Library.Continue(entry) })
	}
}

func (s *scene) drawLinks(u *ui.UI, r canvas.Rect) {
	a := s.app
	links := [...]struct {
		label  string
		follow func()
	}{
		{"Replay library", func() { a.Push(a.Screens.Library()) }},
		{"Records", func() { a.Push(a.Screens.Records(s.picker.mode())) }},
		{"Settings", func() { a.Push(a.Screens.Settings()) }},
		{"Keys", a.ShowKeys},
		{"Quit", a.Quit},
	}
	for i, link := range links {
		if u.Button(r.Column(i, len(links), canvas.Gap), link.label) {
			link.follow()
		}
	}
}
