package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/dustin/go-humanize"

	"tetris/board"
	"tetris/internal/practice"
	"tetris/piece"
	"tetris/robot/bench"
)

type perftCommand struct {
	Queue string `arg:"" help:"The pieces' letters, such as IOLJSZ."`
	boardFlag
	format
}

// Help returns the examples that --help shows.
func (*perftCommand) Help() string {
	return "Modern rules with no hold, gravity or flip, on one thread. A placement is a distinct set of cells.\n\n" +
		examples("tetris perft IOLJSZ", "tetris perft T --board '##......../#...######/##.#######'")
}

// Run counts the placements, or as many as it can before Ctrl-C.
func (cmd *perftCommand) Run(ctx context.Context, c *console) error {
	queue, b, err := cmd.position()
	if err != nil {
		return usageError{err}
	}
	start := time.Now()
	nodes := bench.Perft(ctx, &b, queue)
	result := struct {
		Nodes   uint64  `json:"nodes"`
		Seconds float64 `json:"seconds"`
	}{nodes, time.Since(start).Seconds()}
	text := fmt.Sprintf("%s nodes in %.3f s", humanize.Comma(int64(nodes)), result.Seconds)
	if result.Seconds >= 0.01 { // A shorter time says nothing of speed.
		text += fmt.Sprintf(", %.1f million a second", float64(nodes)/result.Seconds/1e6)
	}
	return errors.Join(cmd.print(c, result, text), ctx.Err())
}

func (cmd *perftCommand) position() (queue []piece.Kind, b board.Board, err error) {
	queue, err = practice.ParseQueue(cmd.Queue)
	if err != nil {
		return nil, b, err
	}
	if len(queue) == 0 {
		return nil, b, errors.New("the queue is empty: give some letters, such as IOLJSZ")
	}
	well, err := cmd.readBoard()
	return queue, *well.Board(), err
}
