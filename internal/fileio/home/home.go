// Package home says where the player's files live: in the platform's usual
// user folders, or all under $TETRIS_HOME when that is set. It creates nothing.
package home

import (
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

// Variable names the environment variable that moves every file to one folder.
const Variable = "TETRIS_HOME"

// Settings returns the path of the settings file.
func Settings() string { return filepath.Join(root(xdg.ConfigHome), "settings.toml") }

// Recordings returns the folder of recorded games.
func Recordings() string { return filepath.Join(root(xdg.DataHome), "recordings") }

// Cache returns the folder for what can be rebuilt from the recordings.
func Cache() string { return filepath.Join(root(xdg.CacheHome), "cache") }

// Exports returns the folder for the GIFs that the viewer saves.
func Exports() string { return filepath.Join(root(xdg.UserDirs.Pictures), "gifs") }

func root(platformFolder string) string {
	if folder := os.Getenv(Variable); folder != "" {
		return folder
	}
	return filepath.Join(platformFolder, "tetris")
}
