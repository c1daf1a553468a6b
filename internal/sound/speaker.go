package sound

import "github.com/ebitengine/oto/v3"

// The sound is about this late, in the device and before it. Shorter buffers
// crackle on a busy machine.
const (
	deviceBuffer = 30 * ms
	playerBuffer = 40 * ms
)

// Connect plays the mixer on the sound device until stop is called. With no
// device nothing happens: Ebitengine's own audio would end the game instead.
// A program can connect once.
func Connect(m *Mixer) (stop func()) {
	hushDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE,
		BufferSize: deviceBuffer, ApplicationName: "Tetris",
	})
	stopped := make(chan struct{})
	// Opening a device can take seconds, and the window must not wait for it.
	go func() {
		if err != nil {
			return
		}
		if <-ready; device.Err() != nil {
			return
		}
		player := device.NewPlayer(m)
		player.SetBufferSize(int(samplesIn(playerBuffer)) * bytesPerSample)
		player.Play()
		<-stopped
		player.Pause()
	}()
	return func() { close(stopped) }
}
