package sound

import (
	"context"

	"github.com/ebitengine/oto/v3"
)

// applicationName is what the system's volume control calls the sound.
const applicationName = "Tetris"

// Connect plays the mixer on the sound device until stop is called. With no
// device nothing happens: Ebitengine's own audio would end the game instead.
// A program can connect once.
func Connect(m *Mixer) (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	// Opening a device can take seconds, and the window must not wait for it.
	go play(ctx, m)
	return stop
}

const (
	// playerBuffer is what oto holds ready for its driver. It must cover what a driver
	// takes at once: 50 ms on Windows, and 32 ms on macOS, or twice that when late.
	playerBuffer = 64 * ms
	// longestRead keeps oto near that: given all it asks for, it holds up to twice as much.
	longestRead = 8 * ms
)

// playOnOto returns when ctx ends, or at once if there is no device. It leaves
// the device's buffer to oto, whose drivers each know what they can keep full.
func playOnOto(ctx context.Context, m *Mixer) {
	// Those buffers are counted in bytes, so in mono the sound would be twice as late.
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE, ApplicationName: applicationName,
	})
	if err != nil {
		return
	}
	<-ready
	if device.Err() != nil {
		return
	}
	m.dropEffects()
	player := device.NewPlayer(stereo{m})
	player.SetBufferSize(int(samplesIn(playerBuffer)) * bytesPerFrame)
	player.Play()
	<-ctx.Done()
	player.Pause()
}

// stereo gives each of a mixer's samples to both ears.
type stereo struct{ mixer *Mixer }

const bytesPerFrame = 2 * bytesPerSample

func (s stereo) Read(p []byte) (int, error) {
	frames := min(len(p)/bytesPerFrame, int(samplesIn(longestRead)))
	_, err := s.mixer.Read(p[:frames*bytesPerSample])
	for i := frames - 1; i >= 0; i-- {
		sample := p[i*bytesPerSample:][:bytesPerSample]
		copy(p[i*bytesPerFrame+bytesPerSample:], sample)
		copy(p[i*bytesPerFrame:], sample)
	}
	return frames * bytesPerFrame, err
}
