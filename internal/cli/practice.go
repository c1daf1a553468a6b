package cli

import (
	"context"
	"math/rand/v2"

	"tetris/internal/app"
	"tetris/internal/app/screen"
	"tetris/internal/practice"
)

type practiceCommand struct {
	positionFlags
}

// Help returns the examples that --help shows.
func (*practiceCommand) Help() string {
	return "With no position, the room opens as it was left.\n\n" +
		examples("tetris practice", "tetris practice v115@vhAVQJ", "tetris practice --board '###...####/####.#####' --queue ST")
}

// Run opens the practice room.
func (cmd *practiceCommand) Run(ctx context.Context, c *console) error {
	p, err := cmd.read(ctx, c)
	if err != nil {
		return err
	}
	return openWindow(ctx, c, func(a *app.App) (app.Scene, error) {
		if cmd.positionFlags == (positionFlags{}) {
			return a.Screens.Room(nil), nil
		}
		at := practice.NewRoom(rand.Uint64()).Now
		at.Well = p.well
		if p.sheet.Pages != nil {
			at = practice.OnPage(p.sheet.Pages, p.page, rand.Uint64())
		}
		at.Held = p.held
		if len(p.queue) > 0 {
			at.SetQueue(p.queue)
		}
		return screen.Room(a, at, p.sheet.Fumen), nil
	})
}
