package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestNoticesCoverAllThatIsLinked(t *testing.T) {
	text, err := notices(target{"windows", "amd64"}, "tetris")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"\nGo: LICENSE\n", "ebiten/v2 v", ": NOTICE.md\n", "Bigelow & Holmes", "Cephes"} {
		if !bytes.Contains(text, []byte(want)) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if bytes.Contains(text, []byte("pgregory.net/rapid")) {
		t.Error("the notices name a library that only tests use")
	}
}

// A console program prints in a terminal as on any system. On a double click
// Windows opens a console for it, which that package closes at start-up.
func TestTheWindowsProgramClosesAConsoleOfItsOwn(t *testing.T) {
	packages, err := target{"windows", "amd64"}.goTool("list", "-buildvcs=false", "-deps", "tetris")
	if err != nil || !strings.Contains(packages, "github.com/ebitengine/hideconsole\n") {
		t.Errorf("hideconsole is not linked in; the error is %v", err)
	}
}

func TestArchivesKeepTheProgramRunnable(t *testing.T) {
	files := fstest.MapFS{"tetris": {Data: []byte("program"), Mode: 0o755}}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	archive, err := tarred(files)
	must(err)
	plain, err := gzip.NewReader(bytes.NewReader(archive))
	must(err)
	if header, err := tar.NewReader(plain).Next(); err != nil || header.Name != "tetris" || header.Mode != 0o755 {
		t.Errorf("the tar file has %+v, %v", header, err)
	}

	archive, err = zipped(files)
	must(err)
	unzipped, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	must(err)
	if data, err := fs.ReadFile(unzipped, "tetris"); string(data) != "program" {
		t.Errorf("the zip file has %q, %v", data, err)
	}
}

func TestTheDesktopEntryNamesTheProgramAndHasAnIcon(t *testing.T) {
	cmd := desktopCommand{Program: "/my games/$5 100%/tetris", Share: t.TempDir()}
	if err := cmd.Run(); err != nil {
		t.Fatal(err)
	}
	entry, err := os.ReadFile(filepath.Join(cmd.Share, "applications", "tetris.desktop"))
	if want := `Exec="/my games/\\$5 100%%/tetris"` + "\nIcon=tetris\n"; !strings.Contains(string(entry), want) {
		t.Errorf("got %s, %v; want it to have %s", entry, err, want)
	}
	icon, _ := os.ReadFile(filepath.Join(cmd.Share, "icons", "hicolor", "48x48", "apps", "tetris.png"))
	if config, err := png.DecodeConfig(bytes.NewReader(icon)); config.Width != 48 {
		t.Errorf("the icon is %d wide, %v", config.Width, err)
	}
}
