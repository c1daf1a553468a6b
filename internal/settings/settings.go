// Package settings holds what the player has chosen, and keeps it in a
// commented TOML file that the player may edit too.
//
// The file is the player's. Reading it never fails: each line that cannot be
// used is named, and the rest count. Saving changes only the values that were
// changed in the game, and leaves every other line as it stands.
package settings

import (
	"time"

	"tetris/game"
	"tetris/internal/input"
	"tetris/internal/picture/theme"
	"tetris/robot"
)

// The upper ends of the ranges. Each starts at zero.
const (
	MaxDAS      = 500 * time.Millisecond
	MaxARR      = 200 * time.Millisecond
	MaxDASCut   = 500 * time.Millisecond
	MaxSoftDrop = 40
	MaxVolume   = 100
)

// Settings is a plain value: == says whether anything differs.
type Settings struct {
	Input input.Config

	// ClassicRobot names the robot that plays Classic.
	ClassicRobot string
	Pace         robot.Pace

	Theme                                     theme.Theme
	Ghost, Patterns, ReduceMotion, FullScreen bool

	// The volumes are percentages.
	EffectsVolume, MusicVolume int
	Muted                      bool
}

// Default returns the settings of a new player.
func Default() Settings {
	return Settings{
		Input:         input.DefaultConfig(),
		ClassicRobot:  ClassicRobots()[0],
		Pace:          robot.Calm,
		Ghost:         true,
		EffectsVolume: 70,
		MusicVolume:   50,
	}
}

// ClassicRobots lists the choices of ClassicRobot, the default first.
func ClassicRobots() []string { return []string{"scorer", "survivor"} }

// Paces lists the choices of Pace, the slowest first.
func Paces() []robot.Pace { return []robot.Pace{robot.Slow, robot.Calm, robot.Fast, robot.Turbo} }

// Robot returns a new robot for autoplay and hints in a mode.
func (s *Settings) Robot(mode game.Mode) *robot.Robot {
	if mode == game.Classic {
		if chosen, err := robot.New(s.ClassicRobot); err == nil {
			return chosen
		}
	}
	return robot.For(mode)
}

// Style returns how blocks are to look.
func (s *Settings) Style() theme.Style { return theme.Style{Theme: s.Theme, Patterns: s.Patterns} }

// Volumes returns the shares of full volume to play at, from 0 to 1.
func (s *Settings) Volumes() (effects, music float64) {
	if s.Muted {
		return 0, 0
	}
	return float64(s.EffectsVolume) / MaxVolume, float64(s.MusicVolume) / MaxVolume
}
