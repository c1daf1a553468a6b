// Package project has no code. Its tests hold the module as a whole to its
// design: imports point one way, and another module can play a game.
package project
