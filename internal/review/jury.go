package review

import (
	"tetris/game"
	"tetris/robot"
)

const (
	// leastLoss is what a move must lose at a glance to be a mistake, and leastDeepLoss what it must still lose after a search.
	leastLoss, leastDeepLoss = 0.25, 0.1
	// doubt is added to both for a move that leaves one new hole or none, since players may fairly differ over that.
	doubt = 0.2
	// mostLoss stands for a move that loses the game, whose value has no scale.
	mostLoss = 10.0
	// tuckShare is how much a missed slide or spin counts: many sound players never try one.
	tuckShare = 0.4
)

// style is one sound way to play, and the robot that stands for it.
type style struct {
	name string
	// weight makes up for a robot that minds any one move less than the others do.
	weight float64
	// glances says that it sees only the piece in hand: overlooking the previews is a style too.
	glances bool
	// plans says that a move that it finds sound after a search is part of a plan, such as a T-spin's overhang.
	plans bool
}

var (
	clearsAtOnce = style{name: "dt20", weight: 1, glances: true}
	keepsLow     = style{name: "survivor", weight: 2}
	stacks       = style{name: "scorer", weight: 1}
	spins        = style{name: "expert", weight: 1, plans: true}
	digs         = style{name: "fighter", weight: 2, plans: true}
	playsForGoal = style{name: "fighter", weight: 2}
)

type juror struct {
	style
	*robot.Robot
}

type jury struct {
	// jurors has every style that suits a mode, the quickest to judge first.
	jurors []juror
	// advisers are the robots that a player can have hints and analysis from.
	advisers []*robot.Robot
}

func newJury(mode game.Mode) *jury {
	j := &jury{}
	for _, name := range robot.Names() {
		if r, _ := robot.New(name); r.Advises() && r.Plays(mode.System()) {
			j.advisers = append(j.advisers, r)
		}
	}
	styles := []style{clearsAtOnce, keepsLow}
	switch rules := mode.Rules(); {
	case rules.Goal.Garbage > 0:
		styles = append(styles, digs)
	case !rules.Streaks:
		styles = append(styles, stacks)
	case rules.Goal.Race():
		styles = append(styles, stacks, spins)
	default:
		styles = append(styles, stacks, spins, playsForGoal)
	}
	for _, s := range styles {
		r, _ := robot.New(s.name) // They are built in.
		j.jurors = append(j.jurors, juror{s, r})
	}
	return j
}
