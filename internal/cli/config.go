package cli

import (
	"strings"

	"github.com/pelletier/go-toml/v2"

	"tetris/internal/fileio/home"
	"tetris/internal/settings"
	"tetris/internal/store/disk"
	"tetris/internal/text/clean"
)

type configCommand struct {
	Path bool `help:"Print where the settings file is, instead."`
	format
}

// Help returns the examples that --help shows.
func (*configCommand) Help() string {
	return "Lines of the settings file that cannot be used are named on standard error.\n\n" +
		examples("tetris config", "tetris config --path")
}

// Run prints the settings or their path.
func (cmd *configCommand) Run(c *console) error {
	if err := home.CheckSettings(); err != nil {
		return err
	}
	if path := disk.Home().Place(settings.Key); cmd.Path {
		return cmd.print(c, map[string]string{"path": path}, clean.Line(path))
	}
	file := settings.Load(disk.Home())
	for _, problem := range file.Problems() {
		c.warn(problem)
	}
	text := file.TOML()
	var tables map[string]any
	if err := toml.Unmarshal([]byte(text), &tables); err != nil {
		return err
	}
	return cmd.print(c, tables, strings.TrimSuffix(text, "\n"))
}
