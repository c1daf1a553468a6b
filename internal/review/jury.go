package review

import (
	"cmp"
	"slices"

	"tetris/board"
	"tetris/game"
	"tetris/internal/roster"
	"tetris/piece"
	"tetris/robot"
)

const (
	// leastLoss is what a move must lose to be a mistake.
	leastLoss = 0.3
	// mostLoss stands for a move that loses the game, whose value has no scale.
	mostLoss = 10.0
)

// juror is a robot with the value that is one unit of loss to it.
type juror struct {
	*robot.Robot
	unit float64
}

// jury is robots of different styles, the quickest first.
type jury []juror

func newJury(mode game.Mode) (jury, error) {
	var j jury
	for _, name := range []string{"dt20", roster.Survivor, roster.Default(mode)} {
		r, err := robot.New(name)
		if err != nil {
			return nil, err
		}
		unit, err := carelessLoss(r, mode)
		if err != nil {
			return nil, err
		}
		j = append(j, juror{r, unit})
	}
	return j, nil
}

// carelessLoss returns how far a robot's middling move falls below its best on
// a tidy stack. That puts robots on one scale, however they were trained.
func carelessLoss(r *robot.Robot, mode game.Mode) (float64, error) {
	const deals = 16
	tidy, err := board.Parse([]string{"##........", "###...##..", "####.####.", "#########.", "#########."})
	if err != nil {
		return 0, err
	}
	sum := 0.0
	for seed := range uint64(deals) {
		g, err := game.New(game.Setup{Mode: mode, Seed: seed, Board: tidy})
		if err != nil {
			return 0, err
		}
		moves := r.Rate(robot.See(&g))
		sum += float64(moves[0].Value) - float64(moves[len(moves)/2].Value)
	}
	return max(1, sum/deals), nil
}

// alternative is another move, with the least that any juror so far says it gains.
type alternative struct {
	robot.Move
	gain float64
}

// better returns the move within a person's reach that the whole jury most
// prefers to the one played, if it gains more than least.
func (j jury) better(g *game.Game, played piece.Piece, least float64) (move robot.Move, gain float64, found bool) {
	var standing []alternative
	position := robot.See(g)
	for _, member := range j {
		rated, judged := member.alternatives(position, played)
		if !judged {
			continue
		}
		if standing != nil {
			rated = agreed(standing, rated)
		}
		if standing = slices.DeleteFunc(rated, func(a alternative) bool { return a.gain <= least }); len(standing) == 0 {
			return move, 0, false
		}
	}
	slices.SortStableFunc(standing, func(a, b alternative) int { return cmp.Compare(b.gain, a.gain) })
	for _, a := range standing {
		if _, reached := robot.Route(g, a.Move, robot.Human); reached {
			return a.Move, a.gain, true
		}
	}
	return move, 0, false
}

// alternatives rates every move against the one played, best first. A juror
// that never thinks of that move, such as a tuck in a race, cannot judge it.
func (j juror) alternatives(p robot.Position, played piece.Piece) (rated []alternative, judged bool) {
	moves := j.Rate(p)
	own := slices.IndexFunc(moves, func(m robot.Move) bool { return m.Piece.Cells() == played.Cells() })
	if own < 0 {
		return nil, false
	}
	for _, m := range moves[:own] {
		rated = append(rated, alternative{m, min(mostLoss, (float64(m.Value)-float64(moves[own].Value))/j.unit)})
	}
	return rated, true
}

// agreed keeps those of the later moves that the earlier have too, each with the smaller gain.
func agreed(earlier, later []alternative) (both []alternative) {
	for _, a := range later {
		if i := slices.IndexFunc(earlier, func(b alternative) bool { return b.Piece.Cells() == a.Piece.Cells() }); i >= 0 {
			both = append(both, alternative{a.Move, min(a.gain, earlier[i].gain)})
		}
	}
	return both
}
