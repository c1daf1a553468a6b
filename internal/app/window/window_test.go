package window

import (
	"image"
	"testing"
)

func TestTheFirstWindowFitsTheMonitor(t *testing.T) {
	for monitor, want := range map[image.Point]image.Point{
		{1920, 1080}: {960, 720},
		{1280, 720}:  {816, 612}, // 1920x1080 at 150%
		{640, 360}:   {408, 306},
		{600, 1024}:  {510, 383},
		{0, 0}:       {960, 720},
	} {
		if got := image.Pt(firstSize(monitor.X, monitor.Y)); got != want {
			t.Errorf("on a monitor of %v the window is %v, want %v", monitor, got, want)
		}
	}
}
