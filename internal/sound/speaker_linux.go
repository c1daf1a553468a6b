package sound

import (
	"context"
	"time"

	"github.com/jfreymuth/pulse"
	"github.com/jfreymuth/pulse/proto"
)

const (
	// serverLatency is how late the sound is. Less runs dry on a busy machine.
	serverLatency = 80 * ms
	// serverInterval is the time between looks at whether the sound server is there.
	serverInterval = time.Second
)

// play talks to PulseAudio or PipeWire itself, with the library that oto uses,
// because oto cannot connect a second time. A machine with only ALSA is left to oto.
func play(ctx context.Context, m *Mixer) {
	if !playOnServer(ctx, m) {
		hushDriver()
		playOnOto(ctx, m)
	}
	for wait(ctx) {
		playOnServer(ctx, m)
	}
}

// playOnServer plays until ctx ends or the stream is lost, and reports whether there was a server.
func playOnServer(ctx context.Context, m *Mixer) (found bool) {
	client, err := pulse.NewClient(pulse.ClientApplicationName(applicationName))
	if err != nil {
		return false
	}
	defer client.Close()
	stream, err := client.NewPlayback(pulse.NewReader(m, proto.FormatInt16LE), pulse.PlaybackMediaName(applicationName),
		pulse.PlaybackSampleRate(sampleRate), pulse.PlaybackLatency(serverLatency.Seconds()))
	if err != nil {
		return true
	}
	m.dropEffects()
	go func() {
		// If the server goes just now, Start never returns, or sends on a closed channel.
		defer func() { _ = recover() }()
		stream.Start()
	}()
	for err == nil && wait(ctx) {
		_, err = stream.Volume() // Only asking shows a stream that the server has ended.
	}
	return true
}

// wait lets an interval pass, and reports false if ctx ends instead.
func wait(ctx context.Context) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(serverInterval):
		return true
	}
}
