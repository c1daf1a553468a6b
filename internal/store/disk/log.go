package disk

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tetris/internal/fileio/safefile"
	"tetris/internal/store"
)

// log is a store.Log in a file, which it keeps open and locked. The system frees the lock when the process ends, however it ends.
type log struct {
	dir      string
	nextName func() string

	path   string
	handle *os.File
	// seen is the file as our last write left it.
	seen fs.FileInfo
}

// NewLog implements store.Store.
func (s *Store) NewLog(kind store.Kind, name func() string) store.Log {
	return &log{dir: s[kind], nextName: name}
}

// OpenLog implements store.Store.
func (s *Store) OpenLog(key store.Key, name func() string) (store.Log, error) {
	f := &log{dir: s[key.Kind], nextName: name}
	return f, f.open(s.Place(key))
}

func (f *log) Name() string {
	_, name := filepath.Split(f.path)
	return name
}

func (f *log) Truncate(size int64) error { return f.handle.Truncate(size) }

func (f *log) Save(data []byte) error {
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
func (f *log) resume(data []byte) (written int64, ok bool) {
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
		_ = f.Release() // What somebody else wrote is left alone.
		return 0, false
	}
	return int64(len(held)), true
}

// locate finds the open file in the folder, under whatever name it has now.
func (f *log) locate() (fs.FileInfo, bool) {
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
		if path := filepath.Join(f.dir, entry.Name()); listed(entry.Name()) && isAt(path) {
			f.path = path
			return own, true
		}
	}
	return nil, false
}

func (f *log) create() (err error) {
	f.handle, err = safefile.CreateNew(f.dir, f.nextName)
	if err != nil {
		return err
	}
	f.path = f.handle.Name()
	return claim(f.handle)
}

// open lets go of the present file, and takes up one that exists.
func (f *log) open(path string) error {
	_ = f.Release()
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

func (f *log) Settle(data []byte) error {
	f.seen = nil
	if err := f.Save(data); err != nil {
		return err
	}
	err := f.handle.Sync()
	if err != nil {
		_ = f.Release() // After a failed sync the system may have dropped any part of it.
	}
	return err
}

func (f *log) Release() error {
	if f.handle == nil {
		return nil
	}
	handle := f.handle
	f.handle, f.seen = nil, nil
	return handle.Close()
}

func (f *log) discard() {
	_ = cmp.Or(f.Release(), os.Remove(f.path))
	f.path = ""
}
