package e2e

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func soundReturns(t *testing.T, d *desktop) {
	need(t, "pulseaudio", "parec")
	// The server has no speakers and a folder of its own, so the sound need not be muted.
	d.must(os.Remove(filepath.Join(d.home, "settings.toml")))
	folder, err := os.MkdirTemp("", "pulse") //nolint:usetesting // A socket's path must be short.
	d.must(err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	socket := filepath.Join(folder, "socket")
	d.env = append(d.env, "HOME="+folder, "XDG_RUNTIME_DIR="+folder, "PULSE_SERVER=unix:"+socket)
	start := func() (stop func()) {
		stop = d.serve("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
			"-L", "module-null-sink sink_name=null norewinds=1", "-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
		d.until("the server runs", func() bool { return d.listen() != nil })
		return stop
	}
	heard := func() bool { return slices.ContainsFunc(d.listen(), func(b byte) bool { return b != 0 }) }

	stop := start()
	d.open("play", "--robot")
	d.until("the game is heard", heard)
	stop()
	start()
	d.until("the game is heard again", heard)
}

// listen returns a moment of what the sound server plays, or nil if there is no server.
func (d *desktop) listen() []byte {
	recorder := d.command("parec", "-d", "null.monitor", "--format=s16le", "--latency-msec=20")
	output, err := recorder.StdoutPipe()
	d.must(err)
	d.must(recorder.Start())
	defer func() {
		_ = recorder.Process.Kill()
		_ = recorder.Wait()
	}()
	sound := make([]byte, 1<<15)
	if _, err := io.ReadFull(output, sound); err != nil {
		return nil
	}
	return sound
}
