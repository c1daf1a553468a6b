package room

import (
	"math/rand/v2"

	"tetris/internal/app"
	"tetris/internal/fileio/stored"
	"tetris/internal/practice"
	"tetris/internal/practice/fumen"
	"tetris/internal/task"
)

// Store is the one practice room of an app, which it keeps on the disk.
type Store struct {
	app *app.App
	// file is nil until the room is first needed. Only the saving uses it after that.
	file *stored.File[*practice.Room]
	practice.Room
	pages []fumen.Page

	unsaved, warned bool
	saving          task.Task[error]
}

// NewStore returns a store that has not read its file yet.
func NewStore(a *app.App) *Store { return &Store{app: a} }

func (s *Store) load() {
	if s.file != nil {
		return
	}
	var err error
	s.file, err = practice.LoadRoom(s.app.Folder)
	s.app.Warn(err)
	s.Room = practice.NewRoom(rand.Uint64())
	if left := s.file.Value; left != nil {
		s.Room = left.Stored()
		s.pages, _ = fumen.Read(s.Fumen) // Without its fumen, the position is still good.
	}
}

// Go moves on to a position, which is on a page of the given fumen if there is one.
func (s *Store) Go(at practice.Position, fumenText string) {
	s.load()
	if fumenText != "" {
		s.SetFumen(fumenText)
		s.pages, _ = fumen.Read(fumenText)
	}
	s.Room.Go(at)
	s.unsaved = true
}

// Open moves on to the first page of a fumen.
func (s *Store) Open(text string) error {
	pages, err := fumen.Read(text)
	if err == nil {
		s.Go(practice.OnPage(pages, 1, rand.Uint64()), text)
	}
	return err
}

// page returns the fumen's page that the position came from, or nil.
func (s *Store) page() *fumen.Page {
	if s.Now.Page < 1 || s.Now.Page > len(s.pages) {
		return nil
	}
	return &s.pages[s.Now.Page-1]
}

// save writes the room beside the loop, if it has changed. Call it in every tick.
func (s *Store) save() {
	if err, done := s.saving.Take(); done {
		s.report(err)
	}
	if s.unsaved && !s.saving.Running() {
		snapshot := s.Stored()
		s.unsaved, s.saving = false, task.Go(func() error { return s.file.Update(func(r **practice.Room) { *r = &snapshot }) })
	}
}

func (s *Store) report(err error) {
	if !s.warned {
		s.app.Warn(err)
	}
	s.warned = err != nil
}

// flush waits until the room is on the disk, trying once more after a failure.
func (s *Store) flush() {
	if s.saving.Running() {
		s.report(s.saving.Wait())
	}
	s.unsaved = s.unsaved || s.warned
	s.save()
	if s.saving.Running() {
		s.report(s.saving.Wait())
	}
}
