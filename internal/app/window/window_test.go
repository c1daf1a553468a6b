package window

import (
	"image"
	"testing"
)

func TestTheFirstWindowFitsTheMonitor(t *testing.T) {
	for monitor, want := range map[image.Point]image.Point{
		{1920, 1080}: {960, 720},
		{960, 720}:   {960, 720},
		{1280, 600}:  {640, 480},
	} {
		if got := image.Pt(firstSize(monitor.X, monitor.Y)); got != want {
			t.Errorf("on a monitor of %v the window is %v, want %v", monitor, got, want)
		}
	}
}
