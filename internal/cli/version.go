package cli

import (
	"fmt"
	"runtime/debug"
)

// Version numbers the release.
const Version = "1.0.0"

// commit is set by the Makefile, through the linker.
var commit string

func versionLine() string {
	return fmt.Sprintf("tetris %s (commit %s)", Version, builtFrom())
}

// builtFrom falls back on the commit that a plain "go install" stamps.
func builtFrom() string {
	if commit != "" {
		return commit
	}
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%.12s", setting.Value)
			}
		}
	}
	return "unknown"
}
