// Tetris is a desktop game with a robot that can take over at any moment and
// replays that teach. Run "tetris --help" for its commands.
package main

import (
	"os"

	"tetris/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:]))
}
