package project

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tetris/internal/cli"
)

const asProgram = "TETRIS_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(cli.Run(os.Args[1:]))
	}
	m.Run()
}

// Each folder of testdata/releases has a home folder that a release wrote, and
// what that release then printed for some of these commands. Never change them.
var commands = map[string]string{
	"list.jsonl":   "list --json",
	"config.jsonl": "config --json",
	"deep.jsonl":   "bench --mode dig --games 1 --pieces 30 --weights home/deep.json --json",
	"bench.jsonl":  "bench --mode research --height 8 --depth 1 --games 20 --weights home/mine.json --json",
}

func TestWhatAReleaseStoredOpensWhole(t *testing.T) {
	releases, _ := filepath.Glob(filepath.Join("testdata", "releases", "*"))
	if len(releases) == 0 {
		t.Fatal("there is no release to test")
	}
	for _, release := range releases {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS(release)); err != nil {
			t.Fatal(err)
		}
		files, _ := filepath.Glob(filepath.Join(release, "*.jsonl"))
		if len(files) < 3 {
			t.Fatalf("%s has only %q", release, files)
		}
		for _, file := range files {
			command := commands[filepath.Base(file)]
			printed, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			got, want := objects(t, run(t, dir, command)), objects(t, printed)
			if len(got) != len(want) {
				t.Fatalf("%s: %s prints %d lines, want %d", release, command, len(got), len(want))
			}
			for i := range want {
				if !got[i].includes(want[i]) {
					t.Errorf("%s: %s prints\n%v, want all of\n%v", release, command, got[i], want[i])
				}
			}
		}
	}
}

func run(t *testing.T, dir, command string) []byte {
	t.Helper()
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, strings.Fields(command)...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), asProgram+"=1", "TETRIS_HOME=home"), &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s", command, err, &complaints)
	}
	return out
}

// object is a line of JSON, whose fields a later release may add to.
type object map[string]any

func objects(t *testing.T, lines []byte) (all []object) {
	t.Helper()
	for line := range bytes.Lines(lines) {
		var o object
		if err := json.Unmarshal(line, &o); err != nil {
			t.Fatal(err)
		}
		delete(o, "seconds")
		delete(o, "pieces_per_second")
		if path, ok := o["file"].(string); ok {
			o["file"] = filepath.Base(path)
		}
		all = append(all, o)
	}
	return all
}

func (o object) includes(other object) bool {
	for name, want := range other {
		if !includes(o[name], want) {
			return false
		}
	}
	return true
}

func includes(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		table, _ := got.(map[string]any)
		return object(table).includes(want)
	case []any:
		list, _ := got.([]any)
		return slices.EqualFunc(list, want, includes)
	}
	return got == want
}
