package cli

import (
	"context"

	"tetris/internal/app"
	"tetris/internal/app/screen"
	"tetris/internal/app/window"
	"tetris/internal/fileio/home"
	"tetris/internal/settings"
)

// titleCommand is tetris with no command.
type titleCommand struct{}

// Run opens the title screen.
func (*titleCommand) Run(ctx context.Context, c *console) error { return openWindow(ctx, c, nil) }

// openWindow shows the title screen until the player quits. If first is not
// nil, its scene opens over the title; its error comes before any about the display.
func openWindow(ctx context.Context, c *console, first func(*app.App) (app.Scene, error)) error {
	a := app.New(settings.Load(home.Settings()), userLibrary(), home.Data())
	defer a.Close()
	a.Push(screen.Title(a))
	if first != nil {
		s, err := first(a)
		if err != nil {
			return err
		}
		a.Push(s)
	}
	if err := window.Check(); err != nil {
		return err
	}
	for _, problem := range a.Settings.Problems() {
		c.warn(problem)
	}
	return window.Run(ctx, a, window.NewReader().Read)
}
