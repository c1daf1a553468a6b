package home

import (
	"path/filepath"
	"runtime"
	"testing"

	"github.com/adrg/xdg"
)

func TestTheVariableMovesEverything(t *testing.T) {
	folder := t.TempDir()
	t.Setenv(Variable, folder)
	for _, path := range []string{filepath.Join(Settings(), "settings.toml"), filepath.Join(Data(), "recordings"), Cache(), Exports()} {
		if filepath.Dir(path) != folder {
			t.Errorf("%s is not in %s", path, folder)
		}
	}
}

func TestPlatformFoldersAreTheDefault(t *testing.T) {
	t.Setenv(Variable, "")
	for got, want := range map[string]string{
		filepath.Join(Settings(), "settings.toml"): filepath.Join(xdg.ConfigHome, "tetris", "settings.toml"),
		Data(): filepath.Join(xdg.DataHome, "tetris"),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWithoutAHomeOnlyANamedFolderWillDo(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows names the folders itself")
	}
	for _, variable := range []string{"HOME", Variable, "XDG_CONFIG_HOME", "XDG_DATA_HOME"} {
		t.Setenv(variable, "")
	}
	if CheckSettings() == nil || CheckRecordings() == nil {
		t.Error("the root folder passed for a home")
	}
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	if CheckSettings() != nil || CheckRecordings() == nil {
		t.Error("XDG_CONFIG_HOME must place the settings, and only them")
	}
	t.Setenv(Variable, t.TempDir())
	if err := CheckRecordings(); err != nil {
		t.Error(err)
	}
}
