package canvas

// Frame is a canvas that has no methods. A public package can take one without
// promising to other modules all that a Canvas can do.
type Frame struct{ canvas *Canvas }

// Frame returns the canvas as a Frame, which lasts until the next Begin.
func (c *Canvas) Frame() Frame { return Frame{c} }

// Of returns a frame's canvas.
func Of(f Frame) *Canvas { return f.canvas }
