// Package home says where the player's files live: in the platform's usual
// user folders, or all under $TETRIS_HOME when that is set. It creates nothing.
package home

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/adrg/xdg"
)

// Variable names the environment variable that moves every file to one folder.
const Variable = "TETRIS_HOME"

// Settings returns the folder of the settings file.
func Settings() string { return root(xdg.ConfigHome) }

// Data returns the folder for all that the game keeps for the player, but the settings.
func Data() string { return root(xdg.DataHome) }

// Cache returns the folder for what can be rebuilt from the recordings.
func Cache() string { return filepath.Join(root(orData(xdg.CacheHome)), "cache") }

// Exports returns the folder for the GIFs that the viewer saves.
func Exports() string { return filepath.Join(root(orData(xdg.UserDirs.Pictures)), "gifs") }

func root(platformFolder string) string {
	if folder := os.Getenv(Variable); folder != "" {
		return folder
	}
	return filepath.Join(platformFolder, "tetris")
}

// CheckSettings reports an error if Settings has no proper place.
func CheckSettings() error { return check("XDG_CONFIG_HOME") }

// CheckRecordings does the same for Data, Cache and Exports.
func CheckRecordings() error { return check("XDG_DATA_HOME") }

// check is needed because xdg takes the root folder for a home that is not set.
func check(ownVariable string) error {
	if hasHome() || os.Getenv(Variable) != "" || filepath.IsAbs(os.Getenv(ownVariable)) {
		return nil
	}
	return fmt.Errorf("HOME is not set, so settings and recordings have no place: set it, or set %s to a folder", Variable)
}

// hasHome is always true on Windows, which names the user's folders itself.
func hasHome() bool { return runtime.GOOS == "windows" || os.Getenv("HOME") != "" }

// orData keeps the lesser folders with the recordings when there is no home for them.
func orData(platformFolder string) string {
	if hasHome() {
		return platformFolder
	}
	return xdg.DataHome
}
