package cli

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"tetris/game"
	"tetris/internal/practice"
	"tetris/internal/practice/puzzle"
	"tetris/internal/words"
	"tetris/robot"
)

type puzzleCommand struct {
	Kind       puzzle.Kind `required:"" placeholder:"K" help:"perfect, tspin or dig."`
	Count      int         `default:"1" placeholder:"N" help:"How many, 10,000 at most; 1 by default."`
	Seed       uint64      `default:"0" placeholder:"N" help:"The same seed gives the same puzzles."`
	Difficulty *int        `placeholder:"N" help:"From 1 to 5. By default they take turns."`
	format
}

// Help returns the examples that --help shows.
func (*puzzleCommand) Help() string {
	return "With --json each puzzle is also a line for sim, which solves it.\n\n" +
		examples("tetris puzzle --kind tspin --difficulty 2", "tetris puzzle --kind perfect --count 10 --json | tetris sim")
}

// Validate checks the flags.
func (cmd *puzzleCommand) Validate() error {
	const maxCount = 10_000
	return cmp.Or(within("--count", &cmd.Count, 1, maxCount), within("--difficulty", cmd.Difficulty, int(puzzle.Easiest), int(puzzle.Hardest)))
}

type puzzleReport struct {
	Kind       string            `json:"kind"`
	Difficulty puzzle.Difficulty `json:"difficulty"`
	Goal       string            `json:"goal"`
	Mode       string            `json:"mode"`
	Board      []string          `json:"board"`
	Queue      string            `json:"queue"`
	Actions    string            `json:"actions"`
}

// Run prints the puzzles.
func (cmd *puzzleCommand) Run(ctx context.Context, c *console) error {
	seeds := rand.NewPCG(cmd.Seed, 0)
	for i := range cmd.Count {
		difficulty := given(cmd.Difficulty, int(puzzle.Easiest)+int((cmd.Seed+uint64(i))%uint64(puzzle.Hardest)))
		p, err := puzzle.Make(ctx, cmd.Kind, puzzle.Difficulty(difficulty), seeds.Uint64())
		if err != nil {
			return err
		}
		// In sim more pieces follow, so a piece that is left in hold takes a key to bring out.
		p.Position.Dealing = game.Dealing{}
		actions, _ := p.Actions()
		report := puzzleReport{
			Kind: p.Kind.String(), Difficulty: p.Difficulty, Goal: words.Goal(p), Mode: game.Sprint.String(), Board: p.Position.Well.Text(),
			Queue: spaced(practice.Kinds(p.Position.Queue)), Actions: spaced(actions),
		}
		text := fmt.Sprintf("%s Difficulty %d of %d.\nPieces: %s\n\n%s\n\nA solution:\n\n%s\n", report.Goal, p.Difficulty, puzzle.Hardest,
			report.Queue, strings.Join(report.Board, "\n"), drawMoves(*p.Position.Well.Board(), robot.Pieces(p.Solution)))
		if err := cmd.print(c, report, text); err != nil {
			return err
		}
	}
	return nil
}

// spaced lists pieces or actions as sim reads them.
func spaced[T fmt.Stringer](items []T) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return strings.Join(words, " ")
}
