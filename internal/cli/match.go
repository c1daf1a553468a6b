package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"tetris/game"
	"tetris/internal/arena"
	"tetris/internal/session/opponent"
	"tetris/internal/text/clean"
	"tetris/robot"
)

type matchCommand struct {
	A string `arg:"" help:"A robot (${robots}), or tbp:COMMAND for a Tetris Bot Protocol bot."`
	B string `arg:"" optional:"" help:"Its opponent. Without one, A plays alone."`

	Mode    game.Mode     `default:"versus" placeholder:"M" help:"${modes}; versus by default."`
	Games   int           `default:"10" help:"How many games; sides swap on the same seed."`
	Pieces  int           `default:"1000" help:"Each side's pieces; a game that outlasts them is a draw."`
	Think   time.Duration `default:"10ms" help:"Each side's time for a move. With --timed, only a TBP bot's."`
	Seed    uint64        `default:"0" help:"The first game's seed."`
	Timed   bool          `help:"Play the real game, by actions and ticks, each at its own pace."`
	Record  string        `placeholder:"DIR" help:"Write each game there as a recording."`
	Weights string        `placeholder:"FILE" help:"Weights for A that 'tetris train' wrote."`

	BotStderr bool `help:"Show what a TBP bot writes to its standard error, after A: or B:."`
	format
}

// Help returns the examples that --help shows.
func (*matchCommand) Help() string {
	return "Players place in turn, without gravity, each thinking alone for the same time.\n\n" + examples(
		"tetris match fighter --games 1 --think 50ms",
		"tetris match fighter tbp:./cold-clear-2 --games 300",
		"tetris match expert skilled --timed --games 50",
	)
}

// Validate checks the flags.
func (cmd *matchCommand) Validate() error {
	if cmd.Games < 1 || cmd.Pieces < 1 {
		return errors.New("--games and --pieces must be 1 or more")
	}
	return checkThink(cmd.Think)
}

// Run plays the match and prints the result, or the result so far.
func (cmd *matchCommand) Run(ctx context.Context, c *console) error {
	match := arena.Match{Mode: cmd.Mode, Games: cmd.Games, Pieces: cmd.Pieces, Seed: cmd.Seed, Timed: cmd.Timed, Record: cmd.Record}
	names := []string{cmd.A}
	if cmd.B != "" {
		names = append(names, cmd.B)
	}
	for side, name := range names {
		player, err := opponent.New(name, cmd.Think)
		if err != nil {
			return usageError{err}
		}
		defer player.Close()
		if cmd.BotStderr {
			player.ShowStderr(func(line string) { fmt.Fprintf(c.err, "%c: %s\n", 'A'+side, line) })
		}
		match.Players = append(match.Players, player)
	}
	if r, isRobot := match.Players[0].Player.(*robot.Robot); isRobot {
		if err := loadWeights(r.LoadWeights, cmd.Weights); err != nil {
			return err
		}
	} else if cmd.Weights != "" {
		return usageError{errors.New("--weights is for a robot: name one first")}
	}

	bar, said := c.progress("games", cmd.Games), ""
	result, err := match.Play(ctx, func(g arena.Game) {
		if g.Forfeit != nil && g.Forfeit.String() != said {
			said = g.Forfeit.String()
			bar.clear()
			c.warn(errors.New(said))
		}
		bar.add(1)
	})
	bar.close()
	if err != nil && ctx.Err() == nil {
		return err
	}
	if err == nil && len(names) == 1 && said != "" {
		err = errors.New("a player alone forfeited, so the figures are not its measure")
	}
	return errors.Join(err, cmd.print(c, matchReportOf(&match, &result), matchText(&match, &result)))
}

// matchReport has A's results, and lists with A first.
type matchReport struct {
	Players        []string   `json:"players"`
	Games          int        `json:"games"`
	Wins           int        `json:"wins"`
	Losses         int        `json:"losses"`
	Draws          int        `json:"draws"`
	AttackPerPiece []float64  `json:"attack_per_piece"`
	Elo            float64    `json:"elo"`
	CI95           float64    `json:"ci95"`
	WinRate        float64    `json:"win_rate"`
	WinRateRange   [2]float64 `json:"win_rate_range"`
	Pieces         []int      `json:"pieces"`
	ThinkMillis    []float64  `json:"think_ms"`
	Forfeits       []int      `json:"forfeits"`

	PiecesPerSecond []float64 `json:"pieces_per_second,omitzero"`
	AttackPerMinute []float64 `json:"attack_per_minute,omitzero"`
}

func matchReportOf(m *arena.Match, r *arena.Result) matchReport {
	round := func(x float64) float64 { return math.Round(x*1e4) / 1e4 }
	elo, ci95 := r.Elo()
	rate, low, high := r.WinRate()
	report := matchReport{
		Games: r.Games(), Wins: r.Wins, Losses: r.Losses, Draws: r.Draws, Elo: round(elo), CI95: round(ci95),
		WinRate: round(rate), WinRateRange: [2]float64{round(low), round(high)},
	}
	for i, side := range r.Sides {
		report.Players = append(report.Players, m.Players[i].Name)
		report.AttackPerPiece = append(report.AttackPerPiece, round(side.AttackPerPiece()))
		report.Pieces = append(report.Pieces, side.Pieces)
		report.ThinkMillis = append(report.ThinkMillis, round(side.Think().Seconds()*1000))
		report.Forfeits = append(report.Forfeits, side.Forfeits)
		if pieces, attack := side.Speed(); m.Timed {
			report.PiecesPerSecond = append(report.PiecesPerSecond, round(pieces))
			report.AttackPerMinute = append(report.AttackPerMinute, round(attack))
		}
	}
	return report
}

func matchText(m *arena.Match, r *arena.Result) string {
	name := func(side int) string { return clean.Short(m.Players[side].Name, 200) }
	lines := []string{fmt.Sprintf("%s alone: lasted %d of %d games", name(0), r.Draws, r.Games())}
	if len(m.Players) == 2 {
		elo, ci95 := r.Elo()
		lines[0] = fmt.Sprintf("%s against %s: won %d, lost %d, drew %d; Elo %+.0f ± %.0f",
			name(0), name(1), r.Wins, r.Losses, r.Draws, elo, ci95)
		if rate, low, high := r.WinRate(); r.Draws < r.Games() {
			lines = append(lines, fmt.Sprintf("  %.1f%% of the decided games (95%% interval: %.1f%% to %.1f%%)", 100*rate, 100*low, 100*high))
		}
	}
	for i, side := range r.Sides {
		line := fmt.Sprintf("  %s: %.3f attack a piece over %d pieces, %.1f ms a move",
			name(i), side.AttackPerPiece(), side.Pieces, side.Think().Seconds()*1000)
		if pieces, attack := side.Speed(); m.Timed {
			line += fmt.Sprintf(", %.2f pieces a second, %.1f attack a minute", pieces, attack)
		}
		if side.Forfeits > 0 {
			line += fmt.Sprintf(", %d forfeited", side.Forfeits)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
