package render_test

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"tetris/game"
	"tetris/render"
	"tetris/robot"
)

// demo is an ebiten.Game in which the robot plays.
type demo struct {
	match    game.Match
	pilot    *robot.Pilot
	renderer render.Renderer
}

func (d *demo) Update() error {
	d.match.Advance(nil, d.pilot)
	return nil
}

func (d *demo) Draw(screen *ebiten.Image) { d.renderer.Draw(screen, d.match.Game(0)) }

func (d *demo) Layout(width, height int) (int, int) { return width, height }

func Example() {
	match, err := game.NewMatch(game.Setup{Mode: game.Classic, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	if err := ebiten.RunGame(&demo{match: match, pilot: robot.NewPilot(robot.For(game.Classic), robot.Calm)}); err != nil {
		log.Fatal(err)
	}
}
