package review

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot"
)

const (
	// leastLoss is what a move must lose to be a mistake.
	leastLoss = 0.25
	// mostLoss stands for a move that loses the game, whose value has no scale.
	mostLoss = 10.0
	// tuckShare is how much a missed slide or spin counts: many sound players never try one.
	tuckShare = 0.4
)

// rater values every move of a position, best first.
type rater func(robot.Position) []robot.Move

// juror is a robot's judgement, with the value that is one unit of loss to it.
type juror struct {
	rate rater
	unit float64
}

// jury is robots of different styles, the quickest first.
type jury []juror

func newJury(mode game.Mode) (jury, error) {
	paper, paperErr := robot.New("dt20")
	survivor, survivorErr := robot.New("survivor")
	if err := errors.Join(paperErr, survivorErr); err != nil {
		return nil, err
	}
	// This one judges as it plays, by the piece in hand alone: overlooking the preview is a style too.
	atAGlance := func(p robot.Position) []robot.Move {
		moves, _ := paper.Moves(context.Background(), p)
		return moves
	}
	var j jury
	for _, rate := range []rater{atAGlance, survivor.Rate, robot.For(mode).Rate} {
		unit, err := carelessLoss(rate, mode)
		if err != nil {
			return nil, err
		}
		j = append(j, juror{rate, unit})
	}
	return j, nil
}

// carelessLoss returns how far a robot's middling move falls below its best on
// a tidy stack. That puts robots on one scale, however they were trained.
func carelessLoss(rate rater, mode game.Mode) (float64, error) {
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
		moves := rate(robot.See(&g))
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
		standing = slices.DeleteFunc(rated, func(a alternative) bool { return a.gain <= least })
		if len(standing) == 0 {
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
	moves := j.rate(p)
	own := slices.IndexFunc(moves, func(m robot.Move) bool { return m.Piece.Cells() == played.Cells() })
	if own < 0 {
		return nil, false
	}
	for _, m := range moves[:own] {
		gain := min(mostLoss, (float64(m.Value)-float64(moves[own].Value))/j.unit)
		if p.Board.Covers(m.Piece) {
			gain *= tuckShare
		}
		rated = append(rated, alternative{m, gain})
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
