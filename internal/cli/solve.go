package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"tetris/piece"
	"tetris/robot"
	"tetris/robot/perfect"
)

type solveCommand struct {
	positionFlags
	Pattern *string `placeholder:"P" help:"Give the odds over these queues, which follow --queue: I,*p4 is an I and then any four different pieces. 16 pieces and ten million queues at most."`
	Height  *int    `placeholder:"N" help:"Clear exactly this many rows, from 1 to 6; by default the lowest that works. --pattern needs it."`
	NoHold  bool    `help:"Never use hold."`
	format
}

// Help returns the examples that --help shows.
func (*solveCommand) Help() string {
	return "Modern rules with no gravity or flip, on one thread. The answer is exact, and \"none\" is an answer.\n\n" + examples(
		"tetris solve --queue ITOZJLSZIJO",
		"tetris solve --board '#####....#/######...#/#######..#/######...#' --pattern '*p4' --height 4",
	)
}

// Run prints a perfect clear, or the odds of one.
func (cmd *solveCommand) Run(ctx context.Context, c *console) error {
	given, err := cmd.read(ctx, c)
	if err != nil {
		return err
	}
	p, err := cmd.problem(&given)
	switch {
	case err != nil:
		return usageError{err}
	case cmd.Pattern != nil:
		return cmd.count(ctx, c, p)
	default:
		return cmd.find(ctx, c, p)
	}
}

func (cmd *solveCommand) problem(p *position) (_ perfect.Position, err error) {
	switch {
	case cmd.Pattern != nil && cmd.Height == nil:
		err = errors.New("--pattern needs --height, such as --height 4")
	case cmd.Pattern == nil && len(p.queue) == 0 && p.held == piece.None:
		err = errors.New("no pieces are known: give --queue, such as --queue TILJ, or --pattern")
	default:
		err = within("--height", cmd.Height, 1, perfect.MaxHeight)
	}
	return perfect.Position{Board: p.board, Queue: p.queue, Held: p.held, NoHold: cmd.NoHold}, err
}

type solutionReport struct {
	Solvable bool `json:"solvable"`
	// Height is null if none was asked for and none works.
	Height  *int         `json:"height"`
	Moves   []moveReport `json:"moves"`
	Seconds float64      `json:"seconds"`
}

func (cmd *solveCommand) find(ctx context.Context, c *console, p perfect.Position) error {
	start := time.Now()
	found, err := perfect.Find(ctx, p, perfect.Limits{MinHeight: given(cmd.Height, 0), MaxHeight: given(cmd.Height, 0)})
	if err != nil {
		return err
	}
	line := robot.Pieces(found.Moves)
	report := solutionReport{len(line) > 0, cmd.Height, reportMoves(line), time.Since(start).Seconds()}
	if !report.Solvable {
		return cmd.print(c, report, cmd.whyNone(p))
	}
	report.Height = &found.Height
	return cmd.print(c, report, fmt.Sprintf("A perfect clear of %s in %s:\n\n%s",
		english.Plural(found.Height, "row", ""), english.Plural(len(line), "piece", ""), drawMoves(p.Board, line)))
}

// whyNone says that there is no perfect clear, with the reason if it is a simple one.
func (cmd *solveCommand) whyNone(p perfect.Position) string {
	if cmd.Height == nil {
		return fmt.Sprintf("No perfect clear of up to %d rows.", perfect.MaxHeight)
	}
	rows, empty := english.Plural(*cmd.Height, "row", ""), 0
	for _, column := range p.Board {
		empty += *cmd.Height - column.Count()
	}
	switch {
	case p.Board.Top() > *cmd.Height:
		return fmt.Sprintf("No perfect clear of %s: the stack is %d high.", rows, p.Board.Top())
	case empty%4 != 0:
		return fmt.Sprintf("No perfect clear of %s: whole pieces cannot fill %s.", rows, english.Plural(empty, "empty cell", ""))
	default:
		return fmt.Sprintf("No perfect clear of %s, which takes %s.", rows, english.Plural(empty/4, "piece", ""))
	}
}

type oddsReport struct {
	Solved  int     `json:"solved"`
	Total   int     `json:"total"`
	Seconds float64 `json:"seconds"`
}

func (cmd *solveCommand) count(ctx context.Context, c *console, p perfect.Position) error {
	pattern, err := perfect.ParsePattern(*cmd.Pattern)
	if err != nil {
		return usageError{fmt.Errorf("--pattern: %w", err)}
	}
	const steps = 100
	start, bar := time.Now(), c.progress("Solving", steps)
	odds, err := perfect.Count(ctx, p, pattern, *cmd.Height, func(o perfect.Odds) { bar.set(steps * o.Tried / o.Total) })
	bar.close()
	switch {
	case ctx.Err() != nil:
		// The queues come in order, so the odds of the first of them say little of all.
		return ctx.Err()
	case err != nil:
		return usageError{fmt.Errorf("--pattern: %w", err)}
	}
	return cmd.print(c, oddsReport{odds.Solved, odds.Total, time.Since(start).Seconds()}, fmt.Sprintf("Queues with a perfect clear: %s of %s (%.2f%%)",
		humanize.Comma(int64(odds.Solved)), humanize.Comma(int64(odds.Total)), 100*float64(odds.Solved)/float64(odds.Total)))
}
