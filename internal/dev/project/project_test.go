package project

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

const root = "../../.."

func goTool(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir = dir
	out, err := cmd.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		t.Fatalf("go %s: %s", args[0], failure.Stderr)
	} else if err != nil {
		t.Fatal(err)
	}
	return string(out)
}

func TestAnotherModuleCanPlayAGame(t *testing.T) {
	checkout, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "mybot"))); err != nil {
		t.Fatal(err)
	}
	// Our own list of libraries stands in for "go mod tidy", which needs the network.
	for _, name := range []string{"go.mod", "go.sum"} {
		text, err := os.ReadFile(filepath.Join(root, name))
		if err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), text, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	goTool(t, dir, "mod", "edit", "-module=mybot", "-require=tetris@v0.0.0", "-replace=tetris="+checkout)
	if got, want := goTool(t, dir, "run", "-buildvcs=false", "."), "placed 20 pieces, topped out: false\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
