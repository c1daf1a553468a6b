package safefile

import (
	"os"
	"path/filepath"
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
