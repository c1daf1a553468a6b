//go:build !amd64 || purego

package published

func (c *Chooser) quickest() choice { return c.choosePlainly }
