// Package soak holds the test behind "make soak". It uses every screen in a
// real window, round after round, and fails if the heap, the goroutines, the
// open files or the images grow.
package soak
