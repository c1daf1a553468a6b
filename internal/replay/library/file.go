package library

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"tetris/game"
	"tetris/internal/replay"
)

// file keeps a copy of a growing recording in the library's folder, and holds
// its lock. The bytes in memory are the truth: if the file is deleted, moved
// away or altered, another is written from them.
type file struct {
	dir  string
	mode game.Mode

	path   string
	handle *os.File
	// seen is the file as our last write left it.
	seen fs.FileInfo
}

// save makes the file hold data, of which it should already hold a first part.
func (f *file) save(data []byte) error {
	written, ok := f.resume(data)
	if !ok {
		if err := f.create(); err != nil {
			return err
		}
	}
	_, err := f.handle.WriteAt(data[written:], written)
	if err != nil && written == 0 {
		f.discard() // Less than a header would only be litter.
		return err
	}
	f.seen, _ = f.handle.Stat()
	return err
}

// resume returns how much of data the file holds, or false if a new one is needed.
func (f *file) resume(data []byte) (written int64, ok bool) {
	if f.handle == nil {
		return 0, false
	}
	now, found := f.locate()
	if found && f.seen != nil && now.Size() == f.seen.Size() && now.ModTime().Equal(f.seen.ModTime()) {
		return now.Size(), true
	}
	// An editor or a sync program may have put a copy in its place.
	if !found && f.open(f.path) != nil {
		return 0, false
	}
	held, err := io.ReadAll(io.NewSectionReader(f.handle, 0, int64(len(data))+1))
	if err != nil || !bytes.HasPrefix(data, held) {
		_ = f.release() // What somebody else wrote is left alone.
		return 0, false
	}
	return int64(len(held)), true
}

// locate finds the open file in the folder, under whatever name it has now.
func (f *file) locate() (fs.FileInfo, bool) {
	own, err := f.handle.Stat()
	if err != nil {
		return nil, false
	}
	isAt := func(path string) bool {
		there, err := os.Stat(path)
		return err == nil && os.SameFile(own, there)
	}
	if isAt(f.path) {
		return own, true
	}
	entries, _ := os.ReadDir(f.dir)
	for _, entry := range entries {
		if path := filepath.Join(f.dir, entry.Name()); listed(path) && isAt(path) {
			f.path = path
			return own, true
		}
	}
	return nil, false
}

func (f *file) create() (err error) {
	f.handle, err = replay.CreateFile(f.dir, f.mode, time.Now())
	if err != nil {
		return err
	}
	f.path = f.handle.Name()
	return claim(f.handle)
}

// open lets go of the present file, and takes up one that exists.
func (f *file) open(path string) error {
	_ = f.release()
	handle, err := openRegular(path, os.O_RDWR)
	if err != nil {
		return err
	}
	if err := claim(handle); err != nil {
		return errors.Join(err, handle.Close())
	}
	f.path, f.handle = path, handle
	return nil
}

// settle is save for a recording that is complete: it compares every byte, and
// waits until they are on the disk.
func (f *file) settle(data []byte) error {
	f.seen = nil
	if err := f.save(data); err != nil {
		return err
	}
	err := f.handle.Sync()
	if err != nil {
		_ = f.release() // After a failed sync the system may have dropped any part of it.
	}
	return err
}

func (f *file) release() error {
	if f.handle == nil {
		return nil
	}
	handle := f.handle
	f.handle, f.seen = nil, nil
	return handle.Close()
}

func (f *file) discard() {
	_ = cmp.Or(f.release(), os.Remove(f.path))
	f.path = ""
}
