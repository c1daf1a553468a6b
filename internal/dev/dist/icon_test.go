package main

import (
	"bytes"
	"debug/pe"
	"errors"
	"strings"
	"testing"
)

func TestTheWindowsProgramLinksAnIcon(t *testing.T) {
	for _, arch := range []string{"amd64", "arm64"} {
		path, err := target{"windows", arch}.goTool("list", "-buildvcs=false", "-f", "{{.Dir}}/{{index .SysoFiles 0}}", "tetris/internal/app/window")
		if err != nil {
			t.Fatal(err)
		}
		object, err := pe.Open(strings.TrimSpace(path))
		if err != nil {
			t.Fatal(err)
		}
		resources, err := object.Section(".rsrc").Data()
		if err := errors.Join(err, object.Close()); err != nil || !bytes.Contains(resources, []byte("\x89PNG")) {
			t.Errorf("%s has no picture among its resources: %v", arch, err)
		}
	}
}
