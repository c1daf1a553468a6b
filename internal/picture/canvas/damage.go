package canvas

import (
	"image"
	"slices"
)

// History remembers the last frame, to tell what the next one changes.
// The zero value has seen none.
type History struct {
	marks   []Mark
	regions []image.Rectangle
}

// Damage returns regions that hold every pixel in which a frame differs from
// the one before it: none if they are the same. The next call reuses the slice.
func (h *History) Damage(frame []Mark) []image.Rectangle {
	h.regions = h.regions[:0]
	if slices.Equal(h.marks, frame) {
		return nil
	}
	// Marks that both frames draw in the same order cannot change a pixel.
	next := 0
	for i := range frame {
		place, found := h.find(&frame[i], next)
		if !found {
			h.include(frame[i].Bounds)
			continue
		}
		for _, gone := range h.marks[next:place] {
			h.include(gone.Bounds)
		}
		next = place + 1
	}
	for _, gone := range h.marks[next:] {
		h.include(gone.Bounds)
	}
	h.marks = append(h.marks[:0], frame...)
	return h.regions
}

// find looks for a mark in the last frame, from a place on. Nearly all others differ in their corner.
func (h *History) find(m *Mark, from int) (place int, found bool) {
	for place := from; place < len(h.marks); place++ {
		if old := &h.marks[place]; old.Bounds.Min == m.Bounds.Min && *old == *m {
			return place, true
		}
	}
	return 0, false
}

// include adds a region, joined with any that is near: each region costs a
// pass over the frame, which is worth some thousands of pixels.
func (h *History) include(region image.Rectangle) {
	const passCost = 128 * 128
	area := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	for i := 0; i < len(h.regions); i++ {
		if other := h.regions[i]; area(region.Union(other)) <= area(region)+area(other)+passCost {
			region, h.regions, i = region.Union(other), slices.Delete(h.regions, i, i+1), -1
		}
	}
	h.regions = append(h.regions, region)
}
