package safefile

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
)

func TestALinkStaysALink(t *testing.T) {
	folder := t.TempDir()
	target, link := filepath.Join(folder, "target"), filepath.Join(folder, "link")
	if err := os.Symlink(target, link); err != nil {
		t.Skip("this system makes no links:", err)
	}
	for _, want := range []string{"a new file", "replaced"} {
		if err := Write(link, []byte(want)); err != nil {
			t.Fatal(err)
		}
		if got, err := os.ReadFile(target); string(got) != want {
			t.Errorf("the target holds %q (%v), want %q", got, err, want)
		}
	}
}

func TestAFolderIsRefusedAndKept(t *testing.T) {
	folder := t.TempDir()
	err := Write(folder, []byte("text"))
	if info, statErr := os.Stat(folder); err == nil || statErr != nil || !info.IsDir() {
		t.Errorf("error %v; afterwards %v", err, statErr)
	}
}

func TestLitterGoesAndOtherFilesStay(t *testing.T) {
	for name, tidy := range map[string]func(string){"Tidy": Tidy, "Write": func(path string) { _ = Write(path, nil) }} {
		folder := t.TempDir()
		for _, file := range []string{draftPrefix + "LEFT", "file", "file2"} {
			if err := os.WriteFile(filepath.Join(folder, file), nil, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		tidy(filepath.Join(folder, "file"))
		if left, _ := fs.Glob(os.DirFS(folder), "*"); !slices.Equal(left, []string{"file", "file2"}) {
			t.Errorf("%s left %q", name, left)
		}
	}
}

func TestTidyingSpoilsNoWrite(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there, writers of one file hold it open against each other")
	}
	path := filepath.Join(t.TempDir(), "file")
	var writers sync.WaitGroup
	for range 4 {
		writers.Go(func() {
			for range 5 {
				if err := Write(path, []byte("whole")); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	if got, err := os.ReadFile(path); string(got) != "whole" {
		t.Errorf("the file holds %q, %v", got, err)
	}
}

func TestAnErrorNamesTheFileAndWhatToDo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "a.gif")
	err := Write(path, nil)
	if text := fmt.Sprint(err); !strings.Contains(text, path) || !strings.Contains(text, "a folder that exists") || strings.Contains(text, draftPrefix) {
		t.Errorf("got %v", err)
	}
}
