package cli

import (
	"fmt"
	"io"
	"os"
)

// loadWeights carries out --weights. An empty path leaves the robot as it is.
func loadWeights(r interface{ LoadWeights(io.Reader) error }, path string) error {
	if path == "" {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("%w: give --weights a file that `tetris train` wrote", err)
	}
	defer file.Close()
	if err := r.LoadWeights(file); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
