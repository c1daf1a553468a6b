package soak

import (
	"os"
	"runtime"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// vital is something that a leak would make grow.
type vital struct {
	name string
	read func(*testing.T) int
	// slack is the growth that is no leak, such as the library's entries for the new games.
	slack    int
	readings []int
}

func newVitals() []*vital {
	return []*vital{
		{name: "heap KiB", read: heap, slack: 1024},
		{name: "goroutines", read: func(*testing.T) int { return runtime.NumGoroutine() }},
		{name: "open files", read: openFiles},
		{name: "image KiB", read: images},
	}
}

func heap(*testing.T) int {
	runtime.GC()
	runtime.GC() // Pools let go only at the second.
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc >> 10)
}

func openFiles(t *testing.T) int {
	files, err := os.ReadDir("/dev/fd")
	if err != nil {
		t.Fatal(err)
	}
	return len(files)
}

func images(*testing.T) int {
	var info ebiten.DebugInfo
	ebiten.ReadDebugInfo(&info)
	return int(info.TotalGPUImageMemoryUsageInBytes >> 10)
}

// floors returns the lowest reading of the run's second quarter and of its
// last. The first fills the caches; after it they come and go, but only a leak
// lifts the floor.
func (v *vital) floors() (early, late int) {
	quarter := len(v.readings) / 4
	return slices.Min(v.readings[quarter : 2*quarter]), slices.Min(v.readings[len(v.readings)-quarter:])
}
