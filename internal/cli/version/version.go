// Package version says which release this is, and which commit it was built from.
package version

import (
	"fmt"
	"runtime/debug"
)

// Number is the release's.
const Number = "1.2.0"

// commit is set by the Makefile, through the linker.
var commit string

// Commit falls back on the one that a plain "go install" stamps.
func Commit() string {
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
