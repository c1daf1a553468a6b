package home

import (
	"path/filepath"
	"testing"

	"github.com/adrg/xdg"
)

func TestTheVariableMovesEverything(t *testing.T) {
	folder := t.TempDir()
	t.Setenv(Variable, folder)
	for _, path := range []string{Settings(), Recordings(), Cache(), Exports()} {
		if filepath.Dir(path) != folder {
			t.Errorf("%s is not in %s", path, folder)
		}
	}
}

func TestPlatformFoldersAreTheDefault(t *testing.T) {
	t.Setenv(Variable, "")
	for got, want := range map[string]string{
		Settings():   filepath.Join(xdg.ConfigHome, "tetris", "settings.toml"),
		Recordings(): filepath.Join(xdg.DataHome, "tetris", "recordings"),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
