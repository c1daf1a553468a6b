package project

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	root       = "../../.."
	ebitengine = "github.com/hajimehoshi/ebiten/v2"
)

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

// dependencies maps each of our packages to all that it imports, directly or not.
func dependencies(t *testing.T) map[string][]string {
	t.Helper()
	all := map[string][]string{}
	list := goTool(t, root, "list", "-buildvcs=false", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...")
	for line := range strings.Lines(strings.ReplaceAll(list, "tetris/", "")) {
		words := strings.Fields(line)
		all[words[0]] = words[1:]
	}
	return all
}

func TestImportsPointOneWay(t *testing.T) {
	layers := [][]string{
		{"piece"},
		{"board"},
		{"game"},
		{"robot", "render", "internal/replay", "internal/input", "internal/sound"},
		{"internal/app"},
		{"internal/cli"},
	}
	imports := dependencies(t)
	for i, layer := range layers {
		for _, name := range layer {
			for _, forbidden := range slices.Concat(layers[i:]...) {
				if slices.Contains(imports[name], forbidden) {
					t.Errorf("%s depends on %s, which is not below it", name, forbidden)
				}
			}
		}
	}
}

func TestOnlyTheWindowDependsOnEbitengine(t *testing.T) {
	window := []string{"tetris", "render", "internal/cli", "internal/app/window", "internal/dev/soak"}
	imports := dependencies(t)
	if !slices.Contains(imports["internal/app/window"], ebitengine) {
		t.Fatalf("the window does not use %s, so this test looks for the wrong name", ebitengine)
	}
	for name, needs := range imports {
		if slices.Contains(needs, ebitengine) && !slices.Contains(window, name) {
			t.Errorf("%s depends on Ebitengine", name)
		}
	}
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
