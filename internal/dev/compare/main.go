// Compare times the game's program beside a rival's, on the same work. It is
// run by "make compare". The rivals are other people's programs: build them
// yourself, and give their paths.
//
// The two take turns, so that both meet the same machine, and each is charged
// the processor time of its whole process.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/dustin/go-humanize"
)

type options struct {
	Tetris    string `default:"./tetris" help:"Our program."`
	Cobra     string `help:"The bench program of Kixenon/cobra-movegen."`
	Mdptetris string `help:"The mdptetris_estimate_duration program of brunoscherrer/mdptetris, with its data installed."`
	Rounds    int    `default:"7" help:"How often each runs."`
}

// race is one amount of work, done by two programs.
type race struct {
	name, rival, unit string
	work              int
	ours, theirs      run
}

// run is a command, and what it prints if it has done the work.
type run struct {
	command []string
	proof   string
}

func (o *options) races() (races []race) {
	if o.Cobra != "" {
		const queue, nodes = "IOLJSZ", 67_002_200
		races = append(races, race{
			name: "perft " + queue, rival: "Cobra", unit: "nodes", work: nodes,
			ours:   run{[]string{o.Tetris, "perft", queue, "--json"}, fmt.Sprintf(`"nodes":%d,`, nodes)},
			theirs: run{[]string{o.Cobra, queue}, fmt.Sprintf("Nodes: %d ", nodes)},
		})
	}
	if o.Mdptetris != "" {
		const pieces = 1_000_000
		count := strconv.Itoa(pieces)
		bench := strings.Fields("bench --mode research --robot bcts --height 20 --threads 1 --games 1 --json --pieces " + count)
		races = append(races, race{
			name: "bcts on 10x20", rival: "mdptetris", unit: "pieces", work: pieces,
			ours: run{append([]string{o.Tetris}, bench...), `"pieces":` + count + ","},
			// record_du.dat is its name for the BCTS weights.
			theirs: run{[]string{o.Mdptetris, "features/record_du.dat", count, "10", "20"}, "Mean game duration"},
		})
	}
	return races
}

// seconds returns the processor time that the run takes.
func (r run) seconds() (float64, error) {
	cmd := exec.Command(r.command[0], r.command[1:]...)
	out, err := cmd.CombinedOutput()
	if err == nil && !bytes.Contains(out, []byte(r.proof)) {
		err = fmt.Errorf("it did not print %q", r.proof)
	}
	if err != nil {
		return 0, fmt.Errorf("%s: %w; its output was %.200q", cmd, err, out)
	}
	return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), nil
}

// result holds each round's speeds.
type result struct{ ours, theirs, ratios []float64 }

func (r *race) run(rounds int) (all result, err error) {
	for range rounds {
		ours, ourErr := r.ours.seconds()
		theirs, theirErr := r.theirs.seconds()
		if err := errors.Join(ourErr, theirErr); err != nil {
			return all, err
		}
		all.ours, all.theirs = append(all.ours, float64(r.work)/ours), append(all.theirs, float64(r.work)/theirs)
		all.ratios = append(all.ratios, theirs/ours)
	}
	return all, nil
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}

// Run prints the medians of each race.
func (o *options) Run() error {
	races := o.races()
	if len(races) == 0 || o.Rounds < 1 {
		return errors.New("nothing to compare: name a rival, as in make compare COBRA=path/to/bench")
	}
	for _, r := range races {
		all, err := r.run(o.Rounds)
		if err != nil {
			return err
		}
		fmt.Printf("%s: %s %s a second, %s %s: %.2f times (%.2f to %.2f in %d rounds)\n",
			r.name, humanize.Comma(int64(median(all.ours))), r.unit, r.rival, humanize.Comma(int64(median(all.theirs))),
			median(all.ratios), slices.Min(all.ratios), slices.Max(all.ratios), o.Rounds)
	}
	return nil
}

func main() {
	parsed := kong.Parse(&options{}, kong.Name("compare"))
	parsed.FatalIfErrorf(parsed.Run())
}
