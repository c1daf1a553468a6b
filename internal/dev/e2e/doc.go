// Package e2e holds the tests that build the program and play it in a real
// window, with real key presses. They need Xvfb and xdotool, and some need
// openbox, wmctrl or PulseAudio too. Each is skipped without its tools.
package e2e
