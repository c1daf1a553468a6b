//go:build !linux

package window

func newDesktop() desktop { return plainDesktop{} }

// keysWithNames returns the keys whose names Ebitengine can be asked for. Here
// its table of keys is fixed.
func keysWithNames(keys []key) []key { return keys }
