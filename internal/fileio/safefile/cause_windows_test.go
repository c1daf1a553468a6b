package safefile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFileThatIsHeldOpenIsNamedAsSuch(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.gif")
	viewer, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer viewer.Close()
	if err := Write(path, []byte("new")); err == nil || !strings.Contains(err.Error(), "another program has it open") {
		t.Errorf("got %v", err)
	}
}
