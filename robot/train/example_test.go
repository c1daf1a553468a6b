package train_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"tetris/robot/train"
)

func Example() {
	folder, err := os.MkdirTemp("", "weights")
	if err != nil {
		log.Fatal(err)
	}
	// Useful weights take some thousands of rounds.
	job := train.Job{Robot: "survivor", Rounds: 2, File: filepath.Join(folder, "mine.json")}
	reached, err := job.Run(context.Background(), nil)
	fmt.Println(reached.Round, "rounds;", err, os.RemoveAll(folder))
	// Output: 2 rounds; <nil> <nil>
}
