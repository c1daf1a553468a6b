package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"tetris/internal/picture/theme"
)

type desktopCommand struct {
	Program string `arg:"" type:"path" help:"Where the program is installed."`
	Share   string `arg:"" help:"The share folder to write to."`
}

const desktopEntry = `[Desktop Entry]
Type=Application
Name=Tetris
Comment=Falling blocks, with a robot that can take over and replays that teach
Exec=%s
Icon=tetris
Terminal=false
Categories=Game;BlocksGame;
StartupWMClass=tetris
`

// Run writes the desktop entry and the icon.
func (cmd *desktopCommand) Run() error {
	for _, size := range []int{32, 48, 64, 128, 256} {
		var icon bytes.Buffer
		if err := png.Encode(&icon, theme.Icon(size)); err != nil {
			return err
		}
		if err := cmd.write(fmt.Sprintf("icons/hicolor/%dx%[1]d/apps/tetris.png", size), icon.Bytes()); err != nil {
			return err
		}
	}
	return cmd.write("applications/tetris.desktop", fmt.Appendf(nil, desktopEntry, execWord(cmd.Program)))
}

func (cmd *desktopCommand) write(name string, data []byte) error {
	path := filepath.Join(cmd.Share, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

// execWord quotes a path for an Exec line. The Desktop Entry Specification
// escapes twice: once within the quotes, and once as for any string.
func execWord(path string) string {
	return `"` + strings.NewReplacer(`\`, `\\\\`, `"`, `\\"`, "`", "\\\\`", `$`, `\\$`, `%`, `%%`).Replace(path) + `"`
}
