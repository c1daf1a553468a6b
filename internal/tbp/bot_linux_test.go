package tbp

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kballard/go-shellquote"
)

// running counts a process that only waits to be reaped as gone.
func running(pid string) bool {
	stat, err := os.ReadFile(filepath.Join("/proc", pid, "stat"))
	return err == nil && !strings.Contains(string(stat), ") Z ")
}

func TestCloseLeavesNoProcessBehind(t *testing.T) {
	file := filepath.Join(t.TempDir(), "pids")
	b := newBot(t, shellquote.Join("fakebot", "parent", file))
	column(t, b)
	text, err := os.ReadFile(file)
	pids := strings.Fields(string(text))
	if err != nil || len(pids) != 2 || !running(pids[0]) || !running(pids[1]) {
		t.Fatalf("the bot and its child are not both running: %q, %v", pids, err)
	}
	b.Close()
	for deadline := time.Now().Add(10 * time.Second); running(pids[0]) || running(pids[1]); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("one of %q is still running", pids)
		}
	}
}
