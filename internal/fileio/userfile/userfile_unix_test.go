//go:build unix

package userfile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func namedPipe(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func readAll(path string) (string, error) {
	file, err := Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	return string(data), err
}

func TestOnlyARegularFileWithinItsLimitIsRead(t *testing.T) {
	for path, want := range map[string]error{t.TempDir(): ErrFolder, namedPipe(t): errDevice, "/dev/zero": errDevice} {
		if _, err := Read(path, 4); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", path, err, want)
		}
	}
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte("four"), 0o600); err != nil {
		t.Fatal(err)
	}
	if data, err := Read(path, 4); string(data) != "four" || err != nil {
		t.Errorf("at the limit: got %q, %v", data, err)
	}
	if _, err := Read(path, 3); err == nil || !strings.Contains(err.Error(), "limit of 3 B") {
		t.Errorf("past the limit: got %v", err)
	}
}

func TestWhatWouldNeverEndIsRefused(t *testing.T) {
	t.Parallel()
	for path, want := range map[string]error{t.TempDir(): ErrFolder, namedPipe(t): errSilent, "/dev/zero": errDevice} {
		if _, err := readAll(path); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", path, err, want)
		}
	}
}

func TestANamedPipeIsReadUntilItStalls(t *testing.T) {
	t.Parallel()
	path := namedPipe(t)
	writer, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	fmt.Fprint(writer, "so far")
	if got, err := readAll(path); got != "so far" || !errors.Is(err, errSilent) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTheShellsPipeMayTakeItsTime(t *testing.T) {
	t.Parallel()
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	time.AfterFunc(patience+patience/2, func() {
		defer writer.Close()
		fmt.Fprint(writer, "late")
	})
	if got, err := readAll(fmt.Sprint("/dev/fd/", reader.Fd())); got != "late" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
