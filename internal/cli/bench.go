package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"tetris/board"
	"tetris/game"
	"tetris/robot"
	"tetris/robot/bench"
)

type benchCommand struct {
	Mode    benchMode  `default:"classic" help:"${modes}; or research."`
	Robot   string     `placeholder:"NAME" help:"${robots}. By default the mode's own, and survivor in research."`
	Weights string     `placeholder:"FILE" help:"Weights that 'tetris train' wrote."`
	Games   int        `default:"10" help:"How many games."`
	Pieces  *int       `placeholder:"N" help:"Stop each game there; 0 never does. By default 10000, and 0 in research."`
	Seed    uint64     `default:"0" help:"The first game's seed."`
	Threads *int       `placeholder:"N" help:"Games side by side; by default one for each core."`
	Depth   *int       `placeholder:"N" help:"Pieces searched; 1 is no lookahead. By default the robot's own."`
	Pace    robot.Pace `default:"fast" help:"Game modes: slow, calm or fast."`
	Record  string     `placeholder:"DIR" help:"Game modes: write each game there as a recording."`
	Height  *int       `placeholder:"N" help:"Research: the well's rows; by default 20."`
	Preview *int       `placeholder:"N" help:"Research: the coming pieces on show; by default none."`
	format
}

// benchMode is a game mode, or the research benchmark.
type benchMode struct {
	game     game.Mode
	research bool
}

// UnmarshalText reads --mode.
func (m *benchMode) UnmarshalText(name []byte) (err error) {
	m.research = strings.EqualFold(string(name), "research")
	if m.research {
		return nil
	}
	m.game, err = findMode(string(name))
	if _, isFile := errors.AsType[fileError](err); err != nil && !isFile {
		return fmt.Errorf("%w, or else research", err)
	}
	return err
}

// Help returns the examples that --help shows.
func (*benchCommand) Help() string {
	return "Game modes run the real game, by keys. Research is the benchmark of the Tetris papers.\n\n" + examples(
		"tetris bench --mode classic --games 10 --pieces 100000",
		"tetris bench --mode sprint --games 20",
		"tetris bench --mode research --height 10 --robot dt10 --games 1500",
	)
}

const (
	maxBenchGames  = 10_000_000
	maxPreviews    = 16
	gameModePieces = 10_000
)

// Validate checks the flags.
func (cmd *benchCommand) Validate() error {
	switch {
	case cmd.Mode.research && cmd.Record != "":
		return errors.New("research games have no keys to record: leave out --record")
	case !cmd.Mode.research && (cmd.Height != nil || cmd.Preview != nil):
		return errors.New("--height and --preview need --mode research")
	case given(cmd.Pieces, 0) < 0:
		return errors.New("--pieces must be 0 or more")
	}
	return cmp.Or(
		within("--games", &cmd.Games, 1, maxBenchGames),
		within("--threads", cmd.Threads, 1, maxThreads),
		within("--height", cmd.Height, bench.MinHeight, board.Height),
		within("--preview", cmd.Preview, 0, maxPreviews),
		within("--depth", cmd.Depth, 1, 1+cmd.previews()+bench.MaxUnknown),
	)
}

func (cmd *benchCommand) previews() int {
	if cmd.Mode.research {
		return given(cmd.Preview, 0)
	}
	return cmd.Mode.game.Rules().Previews
}

// Run plays the games and prints the report, or the report so far.
func (cmd *benchCommand) Run(ctx context.Context, c *console) error {
	b := &bench.Bench{Games: cmd.Games, Seed: cmd.Seed, Threads: given(cmd.Threads, runtime.NumCPU())}
	usual, play := robot.For(cmd.Mode.game).Name(), cmd.byKeys
	b.Pieces = given(cmd.Pieces, gameModePieces)
	if cmd.Mode.research {
		usual, play, b.Pieces = "survivor", cmd.inResearch, given(cmd.Pieces, 0)
	}
	r, err := robot.New(cmp.Or(cmd.Robot, usual))
	if err != nil {
		return usageError{err}
	}
	cmd.Robot = r.Name()
	stop := showBenchProgress(c, b)
	report, err := play(ctx, b, r)
	stop()
	if err != nil {
		return err
	}
	return errors.Join(ctx.Err(), cmd.print(c, report, cmd.text(&report)))
}

func (cmd *benchCommand) byKeys(ctx context.Context, b *bench.Bench, r *robot.Robot) (bench.Report, error) {
	if err := loadWeights(r.LoadWeights, cmd.Weights); err != nil {
		return bench.Report{}, err
	}
	if cmd.Depth != nil {
		r.SetDepth(*cmd.Depth)
	}
	return b.Play(ctx, bench.Game{
		Mode: cmd.Mode.game, Pace: cmd.Pace, Record: cmd.Record, Name: r.Name(),
		NewPlayer: func() (robot.Player, error) { return r.Clone(), nil },
	})
}

func (cmd *benchCommand) inResearch(ctx context.Context, b *bench.Bench, r *robot.Robot) (report bench.Report, err error) {
	setting := bench.Research{Robot: r.Name(), Depth: given(cmd.Depth, 0), Height: given(cmd.Height, board.Visible), Previews: cmd.previews()}
	play := func(weights io.Reader) (err error) {
		setting.Weights = weights
		report, err = b.Research(ctx, setting)
		return err
	}
	if cmd.Weights == "" {
		err = play(nil)
	} else {
		err = loadWeights(play, cmd.Weights)
	}
	return report, err
}

// showBenchProgress counts pieces too, since one game can last for hours.
func showBenchProgress(c *console, b *bench.Bench) (stop func()) {
	bar, ticker := c.progress("games", b.Games), time.NewTicker(time.Second/5)
	done, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			select {
			case <-done:
				return
			case <-ticker.C:
				games, pieces := b.Progress()
				bar.describe(humanize.Comma(pieces) + " pieces")
				bar.set(games)
			}
		}
	}()
	return func() {
		ticker.Stop()
		close(done)
		<-stopped
		bar.close()
	}
}

func (cmd *benchCommand) text(r *bench.Report) string {
	var text strings.Builder
	row := func(name, figures string) { fmt.Fprintf(&text, "%-10s %s\n", name, figures) }
	whole := func(x float64) string { return humanize.Comma(int64(x + 0.5)) }
	row("robot", cmd.Robot)
	row("games", fmt.Sprintf("%d, of which %d topped out", r.Games, r.ToppedOut))
	row("lines", fmt.Sprintf("%s; a game: %s ± %s (95%%)", humanize.Comma(r.Lines), whole(r.MeanLines), whole(r.CI95)))
	row("score", fmt.Sprintf("%s; a line: %.3f", humanize.Comma(r.Score), float64(r.Score)/float64(max(r.Lines, 1))))
	if r.Attack > 0 {
		row("attack", fmt.Sprintf("%s; a piece: %.3f", humanize.Comma(r.Attack), float64(r.Attack)/float64(r.Pieces)))
	}
	row("clears", fmt.Sprintf("tetrises: %s; T-spins: %s; perfect: %s", humanize.Comma(r.Tetrises), humanize.Comma(r.TSpins), humanize.Comma(r.PerfectClears)))
	if r.Ticks > 0 {
		row("game time", fmt.Sprintf("%.2f s a game", float64(r.Ticks)/float64(game.Second)/float64(r.Games)))
	}
	row("pieces", fmt.Sprintf("%s in %.2f s; a second: %s", humanize.Comma(r.Pieces), r.Seconds, whole(r.PiecesPerSecond)))
	row("signature", r.Signature)
	return strings.TrimSpace(text.String())
}
