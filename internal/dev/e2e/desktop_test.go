package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"tetris/game"
)

// patience is far more than any step needs: it only ends a test that hangs.
const patience = 60 * time.Second

// desktop is a display of its own, with the built program and an empty data folder.
type desktop struct {
	t                      *testing.T
	program, home, display string
	env                    []string
}

// need skips the test unless the tools are installed.
func need(t *testing.T, tools ...string) {
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed", tool)
		}
	}
}

func build(t *testing.T) (program string) {
	need(t, "Xvfb", "xdotool")
	// go test reuses a result until a folder that the test itself has read changes.
	if err := filepath.WalkDir(filepath.Join("..", "..", ".."), func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	program = filepath.Join(t.TempDir(), "tetris")
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", program, "tetris").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return program
}

func newDesktop(t *testing.T, program string) *desktop {
	// With -displayfd the server picks a free number, and prints it when it is ready.
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset")
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start:", err)
	}
	d := &desktop{t: t, program: program, home: t.TempDir(), display: ":" + strings.TrimSpace(number)}
	d.env = append(os.Environ(), "DISPLAY="+d.display, "TETRIS_HOME="+d.home)
	d.writeSettings("")
	return d
}

// writeSettings also keeps the tests off the speakers.
func (d *desktop) writeSettings(text string) {
	if err := os.WriteFile(filepath.Join(d.home, "settings.toml"), []byte(text+"\n[sound]\nmuted = true\n"), 0o600); err != nil {
		d.t.Fatal(err)
	}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(d.t.Context(), name, args...)
	cmd.Env = d.env
	return cmd
}

func (d *desktop) run(name string, args ...string) []byte {
	d.t.Helper()
	output, err := d.command(name, args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s %v: %v: %s", name, args, err, output)
	}
	return output
}

// serve runs a program until stop is called, or else until the test ends.
func (d *desktop) serve(name string, args ...string) (stop func()) {
	d.t.Helper()
	server := d.command(name, args...)
	if err := server.Start(); err != nil {
		d.t.Fatal(err)
	}
	stop = sync.OnceFunc(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	d.t.Cleanup(stop)
	return stop
}

// until repeats a step until it reports true, so that no test depends on the machine's speed.
func (d *desktop) until(what string, step func() bool) {
	d.t.Helper()
	for began := time.Now(); !step(); time.Sleep(100 * time.Millisecond) {
		if time.Since(began) > patience {
			d.t.Fatalf("gave up waiting until %s; the games are %+v", what, d.games())
		}
	}
}

func (d *desktop) press(keys ...string) {
	d.t.Helper()
	d.run("xdotool", append([]string{"key"}, keys...)...)
}

// recorded is what list and verify say of a game.
type recorded struct {
	File, Mode   string
	Ticks        game.Ticks
	Pieces       int
	RobotPieces  int `json:"robot_pieces"`
	Finished, OK bool
	Seats        []struct{ Pieces int }
}

func (r recorded) ownPieces() int { return r.Pieces - r.RobotPieces }

func (d *desktop) report(args ...string) (games []recorded) {
	d.t.Helper()
	for line := range bytes.Lines(d.run(d.program, append(args, "--json")...)) {
		var r recorded
		if err := json.Unmarshal(line, &r); err != nil {
			d.t.Fatalf("%v: %s", err, line)
		}
		games = append(games, r)
	}
	return games
}

func (d *desktop) games() []recorded { return d.report("list") }

// latest returns the newest game as far as it is on disk, or the zero value.
func (d *desktop) latest() recorded { return append(d.games(), recorded{})[0] }

// onlyGame returns the one game that there must be, verified.
func (d *desktop) onlyGame() recorded {
	d.t.Helper()
	games := d.games()
	if len(games) != 1 {
		d.t.Fatalf("the library holds %+v, want one game", games)
	}
	return d.report("verify", games[0].File)[0]
}

// window is the running program.
type window struct {
	*desktop
	process *exec.Cmd
	stderr  bytes.Buffer
}

// open starts the program and gives its window the focus, as a window manager would.
func (d *desktop) open(args ...string) *window {
	d.t.Helper()
	w := &window{desktop: d, process: d.command(d.program, args...)}
	w.process.Stderr = &w.stderr
	if err := w.process.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() {
		_ = w.process.Wait()
		if d.t.Failed() {
			d.t.Logf("tetris %v said: %s", args, &w.stderr)
		}
	})
	d.until("the window opens", func() bool {
		return d.command("xdotool", "search", "--onlyvisible", "--name", "^Tetris$", "windowfocus").Run() == nil
	})
	return w
}

// end sends a signal, and returns the exit status.
func (w *window) end(signal syscall.Signal) int {
	w.t.Helper()
	if err := w.process.Process.Signal(signal); err != nil {
		w.t.Fatal(err)
	}
	_ = w.process.Wait() // The status says the same.
	return w.process.ProcessState.ExitCode()
}
