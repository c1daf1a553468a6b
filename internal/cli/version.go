package cli

import (
	"fmt"
	"runtime/debug"
)

// release is the product's version. The Makefile reads it from this line.
const release = "1.0.0"

// version names the release and the commit that Go stamped into the binary.
func version() string {
	commit, changes := "unknown", ""
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			switch {
			case setting.Key == "vcs.revision":
				commit = setting.Value
			case setting.Key == "vcs.modified" && setting.Value == "true":
				changes = ", modified"
			}
		}
	}
	return fmt.Sprintf("tetris %s (commit %.12s%s)", release, commit, changes)
}
