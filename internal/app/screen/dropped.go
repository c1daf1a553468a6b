package screen

import (
	"errors"
	"fmt"
	"io/fs"

	"tetris/internal/app"
	"tetris/internal/app/screen/room"
	"tetris/internal/app/ui"
	"tetris/internal/input"
	"tetris/internal/picture/canvas"
	"tetris/internal/practice"
	"tetris/internal/practice/fumen"
	"tetris/internal/replay"
	"tetris/internal/task"
	"tetris/internal/text/clean"
)

// dropped finds out beside the loop what was dropped on the window, and then gives way to its screen.
type dropped struct {
	app.Dialog
	screens *screens
	// inRoom says that the practice room is already open.
	inRoom  bool
	reading task.Task[task.Outcome[content]]
}

// content is either a recording or the text of a fumen.
type content struct {
	recording *replay.Recording
	fumen     string
}

func (s *screens) Dropped(files fs.FS) app.Scene {
	return &dropped{screens: s, inRoom: room.Is(s.app.Scene()), reading: task.Attempt(func() (content, error) { return firstOf(files) })}
}

func (d *dropped) Update() {
	a := d.screens.app
	read, done := d.reading.Take()
	if !done && !a.Controls.Pressed(input.Back) {
		return
	}
	a.Pop()
	a.Warn(read.Err)
	switch found := read.Value; {
	case found.recording != nil:
		a.Push(d.screens.Viewer(app.Opened(found.recording), false))
	case found.fumen != "":
		s, err := d.screens.Fumen(found.fumen)
		a.Warn(err)
		if err == nil && !d.inRoom {
			a.Push(s)
		}
	}
}

func (*dropped) Draw(u *ui.UI) {
	u.Write(u.Dialog(280, 80), canvas.Body, canvas.Centre, u.Muted, "Opening the file…")
}

// firstOf returns the first recording or fumen among some files.
func firstOf(files fs.FS) (content, error) {
	const mostFiles = 100
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return content{}, err
	}
	problem := errors.New("drop a recording or a text file with a fumen here, not a folder")
	for _, entry := range entries[:min(len(entries), mostFiles)] {
		if entry.IsDir() {
			continue
		}
		found, err := contentOf(files, entry.Name())
		if err == nil {
			return found, nil
		}
		problem = fmt.Errorf("cannot open %s: %w", clean.Word(entry.Name()), err)
	}
	return content{}, problem
}

func contentOf(files fs.FS, name string) (c content, err error) {
	if info, err := fs.Stat(files, name); err == nil && !info.Mode().IsRegular() {
		return c, errors.New("it is not a plain file")
	}
	c.recording, err = read(files, name, replay.ReadFile)
	if !errors.Is(err, replay.ErrNotRecording) {
		return c, err
	}
	c.fumen, err = read(files, name, func(file fs.File) (string, error) { return fumen.Text(file) })
	if err == nil {
		_, err = practice.ReadSheet(c.fumen)
	}
	if errors.Is(err, practice.ErrNoPosition) {
		err = errors.New("not a recording, nor a text with a fumen or a board")
	}
	return c, err
}

func read[T any](files fs.FS, name string, parse func(fs.File) (T, error)) (none T, _ error) {
	file, err := files.Open(name)
	if err != nil {
		return none, err
	}
	defer file.Close()
	return parse(file)
}
