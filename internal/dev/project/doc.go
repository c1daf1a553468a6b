// Package project has no code. Its tests hold the module as a whole to its
// design and its promises: imports point one way, another module can play a
// game, and what a release stored still opens.
package project
