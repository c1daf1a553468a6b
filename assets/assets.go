// Package assets holds the files that are built into the program: the weights
// of the trained robots. Each names the command that produced it.
package assets

import "embed"

//go:embed weights/*.json
var files embed.FS

// Weights returns the weights file of casual, or of a name that "tetris train
// --robot" takes, in the form that it writes. For any other name, ok is false.
func Weights(robot string) (text []byte, ok bool) {
	text, err := files.ReadFile("weights/" + robot + ".json")
	return text, err == nil
}
