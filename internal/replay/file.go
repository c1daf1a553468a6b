package replay

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"tetris/game"
	"tetris/internal/fileio/userfile"
)

// Create records m in a new file in dir, which it makes if need be. The file
// is written even if no piece is placed. For an empty dir it returns a nil
// Recorder, which records nothing.
func Create(dir string, h Header, m *game.Match) (*Recorder, error) {
	if dir == "" {
		return nil, nil
	}
	r, err := NewRecorder(nil, h, m)
	if err != nil {
		return nil, err
	}
	file, err := CreateFile(dir, r.header.Setup.Mode, r.header.Started)
	if err != nil {
		return nil, cannotRecord(err)
	}
	r.out, r.minLocks = file, 0
	r.write()
	return r, nil
}

// MakeFolder does the first step of Create, for a caller that may have no game to record.
func MakeFolder(dir string) error {
	if dir == "" {
		return nil
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return cannotRecord(err)
	}
	return nil
}

func cannotRecord(cause error) error {
	return fmt.Errorf("cannot record: %w: name a folder that can be written", cause)
}

// CreateFile makes dir and in it an empty file for a recording. The names sort
// by time, and no two programs get the same.
func CreateFile(dir string, mode game.Mode, started time.Time) (*os.File, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	for stamp := started.UTC(); ; stamp = stamp.Add(time.Microsecond) {
		name := fmt.Sprintf("%s-%06d-%s%s", stamp.Format("20060102-150405"), stamp.Nanosecond()/1000, mode, Extension)
		file, err := os.OpenFile(filepath.Join(dir, name), os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o644)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
	}
}

// Open reads and verifies the recording in a file. Its errors name the file.
func Open(path string) (*Recording, error) {
	r, err := open(path)
	if errors.Is(err, userfile.ErrFolder) {
		return nil, fmt.Errorf("%s: a folder, not a recording: name a file in it", path)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%s: %w: `tetris list` shows the recorded games", path, failure.Err)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

func open(path string) (*Recording, error) {
	file, err := userfile.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadFile(file)
}

// ReadFile is Read for a file. It refuses one that is too large without reading it.
func ReadFile(file fs.File) (*Recording, error) {
	in := bufio.NewReader(file)
	prefix, err := in.Peek(prefixSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if err := checkPrefix(prefix); err != nil {
		return nil, err
	}
	// The room is taken at once, as a buffer that grows needs three times as much.
	room := int64(maxBytes + 1)
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		if info.Size() > maxBytes {
			return nil, errTooLarge
		}
		room = info.Size()
	}
	data := make([]byte, room)
	n, err := io.ReadFull(in, data)
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, err
	}
	return Parse(data[:n])
}

// Recognise reports whether a file begins as a recording does.
func Recognise(path string) bool {
	// Reading a pipe or a terminal would wait for ever.
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, len(magic))
	_, err = io.ReadFull(file, start)
	return err == nil && string(start) == magic
}
