// Package e2e holds the tests that build the program and play it in a real
// window, with real key presses. They need Xvfb and xdotool, and are skipped
// without them.
package e2e
