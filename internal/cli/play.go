package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/app/screen/lobby"
	"tetris/internal/session"
	"tetris/robot"
)

type playCommand struct {
	Mode     *game.Mode  `placeholder:"M" help:"${modes}; classic by default."`
	Seed     *uint64     `placeholder:"N" help:"Fix the pieces; the same seed deals the same ones."`
	Level    *int        `placeholder:"N" help:"The starting level: 1-11 in classic, 1-20 in marathon."`
	Relaxed  bool        `help:"Stay at the starting level. The game is unranked."`
	Robot    bool        `help:"Start with autoplay on."`
	Pace     *robot.Pace `placeholder:"P" help:"The robot's pace: slow, calm, fast or turbo."`
	Pilot    string      `placeholder:"NAME" help:"The robot that autoplay uses: ${robots}."`
	Weights  string      `placeholder:"FILE" help:"Give the robot weights that train wrote."`
	Opponent string      `placeholder:"B" help:"Play versus against ${opponents} (easiest first, and by default); another robot; tbp:COMMAND; or person, for two people."`
}

// Help returns the examples that --help shows.
func (*playCommand) Help() string {
	return examples(
		"tetris play --mode sprint",
		"tetris play --level 3 --relaxed",
		"tetris play --robot --pace turbo",
		"tetris play --mode versus --opponent skilled",
		"tetris play --opponent person",
		"tetris play --mode ultra --robot --pilot clearer --pace slow",
	)
}

// Run opens the window on a new game.
func (cmd *playCommand) Run(ctx context.Context, c *console) error {
	return openWindow(ctx, c, func(a *app.App) (app.Scene, error) {
		plan, err := cmd.plan(a.Profile.Settings.Pace)
		if err != nil {
			return nil, usageError{err}
		}
		if plan.People != nil {
			plan = lobby.Plan(a, plan)
		}
		if cmd.Weights != "" {
			plan.Robot = cmp.Or(plan.Robot, a.Profile.Settings.Robot(plan.Setup.Mode))
			if err := loadWeights(plan.Robot.LoadWeights, cmd.Weights); err != nil {
				return nil, err
			}
		}
		scene, err := a.Screens.Start(plan)
		if err != nil {
			return nil, usageError{err}
		}
		return scene, nil
	})
}

func (cmd *playCommand) plan(usualPace robot.Pace) (session.Plan, error) {
	usualMode := game.Classic
	if cmd.Opponent != "" {
		usualMode = game.Versus
	}
	plan := session.Plan{
		Setup:    game.Setup{Mode: given(cmd.Mode, usualMode), Seed: given(cmd.Seed, 0), Level: given(cmd.Level, 0), Relaxed: cmd.Relaxed},
		KeepSeed: cmd.Seed != nil, Autoplay: cmd.Robot, Pace: given(cmd.Pace, usualPace),
		Opponent: cmp.Or(cmd.Opponent, robot.Opponents()[0]),
	}
	switch {
	case given(cmd.Level, 1) == 0:
		return plan, errors.New("level 0 is out of range: levels start at 1")
	case cmd.Opponent != "" && plan.Setup.Seats() == 1:
		return plan, errors.New("only a mode for two has an opponent: leave out --opponent, or use --mode versus")
	case strings.EqualFold(cmd.Opponent, "person"):
		plan.People = &session.People{}
	}
	if cmd.Pilot == "" {
		return plan, nil
	}
	pilot, err := robot.New(cmd.Pilot)
	if err == nil && !pilot.Plays(plan.Setup.Mode) {
		err = fmt.Errorf("%s needs the Modern rules: choose another --pilot, or another --mode", pilot.Name())
	}
	plan.Robot = pilot
	return plan, err
}
