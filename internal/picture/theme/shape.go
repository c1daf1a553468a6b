package theme

import (
	"image"
	"image/color"
	"math"
)

// shape gives the distance from a point of the unit square to a figure's
// edge, negative inside. Distances make smooth edges at any size.
type shape func(x, y float64) float64

// box is a rectangle with round corners.
func box(left, top, right, bottom, radius float64) shape {
	return func(x, y float64) float64 {
		dx := math.Abs(x-(left+right)/2) - (right-left)/2 + radius
		dy := math.Abs(y-(top+bottom)/2) - (bottom-top)/2 + radius
		return math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius
	}
}

func disc(x, y, radius float64) shape { return box(x-radius, y-radius, x+radius, y+radius, radius) }

type point struct{ x, y float64 }

// stroke is a line of the given width through the points.
func stroke(width float64, points ...point) shape {
	return func(x, y float64) float64 {
		nearest := math.Inf(1)
		for i, b := range points[1:] {
			a := points[i]
			dx, dy := b.x-a.x, b.y-a.y
			along := unit(((x-a.x)*dx + (y-a.y)*dy) / (dx*dx + dy*dy))
			nearest = min(nearest, math.Hypot(x-a.x-along*dx, y-a.y-along*dy))
		}
		return nearest - width/2
	}
}

// polygon is the area within the points, with slightly soft corners.
func polygon(points ...point) shape {
	const softness = 0.03
	points = append(points, points[0])
	edge := stroke(0, points...)
	return func(x, y float64) float64 {
		side := 1.0
		for i, b := range points[1:] {
			if a := points[i]; (a.y > y) != (b.y > y) && x < a.x+(y-a.y)/(b.y-a.y)*(b.x-a.x) {
				side = -side
			}
		}
		return side*edge(x, y) - softness
	}
}

func (s shape) with(other shape) shape {
	return func(x, y float64) float64 { return min(s(x, y), other(x, y)) }
}

func (s shape) without(other shape) shape {
	return func(x, y float64) float64 { return max(s(x, y), -other(x, y)) }
}

// outline is a band of the given width just inside the edge.
func (s shape) outline(width float64) shape {
	return func(x, y float64) float64 { return math.Abs(s(x, y)+width/2) - width/2 }
}

func (s shape) mirrored() shape { return func(x, y float64) float64 { return s(1-x, y) } }

func (s shape) transposed() shape { return func(x, y float64) float64 { return s(y, x) } }

// cover says how much of the pixel at x, y the shape covers in an image of that size.
func (s shape) cover(x, y float64, size int) float64 { return unit(0.5 - s(x, y)*float64(size)) }

// raster returns a square image, asking for the colour at each pixel's centre.
func raster(size int, at func(x, y float64) color.NRGBA) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	for row := range size {
		for column := range size {
			img.Set(column, row, at((float64(column)+0.5)/float64(size), (float64(row)+0.5)/float64(size)))
		}
	}
	return img
}

// stencil returns the shape in white, to be tinted.
func (s shape) stencil(size int) *image.RGBA {
	return raster(size, func(x, y float64) color.NRGBA { return Fade(White, s.cover(x, y, size)) })
}

// Ring returns a white circle, 2*radius pixels across, whose quarters are the
// corners of a rounded box. A width of zero fills it.
func Ring(radius, width int) *image.RGBA {
	circle := disc(0.5, 0.5, 0.5)
	if width > 0 {
		circle = circle.outline(float64(width) / float64(2*radius))
	}
	return circle.stencil(2 * radius)
}
