package main

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"path/filepath"

	"github.com/tc-hib/winres"

	"tetris/internal/picture/theme"
)

type iconCommand struct {
	Folder string `arg:"" help:"The folder of a package that the program links."`
}

// Run writes an object file for each processor. Go links one whose name fits the system that it builds for.
func (cmd *iconCommand) Run() error {
	var images []image.Image
	for _, size := range [...]int{16, 24, 32, 48, 256} {
		images = append(images, theme.Icon(size))
	}
	icon, err := winres.NewIconFromImages(images)
	if err != nil {
		return err
	}
	var resources winres.ResourceSet
	if err := resources.SetIcon(winres.ID(1), icon); err != nil {
		return err
	}
	for _, arch := range [...]winres.Arch{winres.ArchAMD64, winres.ArchARM64} {
		var object bytes.Buffer
		if err := resources.WriteObject(&object, arch); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(cmd.Folder, fmt.Sprintf("icon_windows_%s.syso", arch)), object.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}
