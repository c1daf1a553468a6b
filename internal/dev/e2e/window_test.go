package e2e

import (
	"bytes"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// x11 is a test's own connection to its display.
type x11 struct {
	*desktop
	conn *xgb.Conn
	root xproto.Window
}

func (d *desktop) connect() x11 {
	conn, err := xgb.NewConnDisplay(d.display)
	d.must(err)
	d.t.Cleanup(conn.Close)
	return x11{d, conn, xproto.Setup(conn).DefaultScreen(conn).Root}
}

func (d *desktop) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (w *window) id() string {
	return strings.TrimSpace(string(w.run("xdotool", "search", "--onlyvisible", "--name", "^Tetris$")))
}

func (w *window) drawable() xproto.Drawable {
	id, err := strconv.ParseUint(w.id(), 10, 32)
	w.must(err)
	return xproto.Drawable(id)
}

func (x x11) size(w *window) image.Point {
	geometry, err := xproto.GetGeometry(x.conn, w.drawable()).Reply()
	x.must(err)
	return image.Pt(int(geometry.Width), int(geometry.Height))
}

func (x x11) pixels(w *window) []byte {
	size := x.size(w)
	picture, err := xproto.GetImage(x.conn, xproto.ImageFormatZPixmap, w.drawable(), 0, 0, uint16(size.X), uint16(size.Y), math.MaxUint32).Reply()
	x.must(err)
	return picture.Data
}

// still returns the window's picture once it has one that stays.
func (x x11) still(w *window) (picture []byte) {
	x.until("the picture is still", func() bool {
		picture = x.pixels(w)
		time.Sleep(time.Second)
		return slices.ContainsFunc(picture, func(b byte) bool { return b != picture[0] }) && bytes.Equal(picture, x.pixels(w))
	})
	return picture
}

// openAt opens the title screen in the display's corner, with the pointer off it.
func (x x11) openAt(size image.Point) *window {
	x.run("xdotool", "mousemove", "799", "599")
	w := x.open()
	x.still(w)
	x.run("xdotool", "windowmove", w.id(), "0", "0", "windowsize", w.id(), strconv.Itoa(size.X), strconv.Itoa(size.Y))
	return w
}

func repair(_ *testing.T, d *desktop) {
	x := d.connect()
	w := x.openAt(image.Pt(640, 480))
	whole := x.still(w)

	cover, err := xproto.NewWindowId(x.conn)
	x.must(err)
	const white = 0xffffff
	xproto.CreateWindow(x.conn, 0, cover, x.root, 100, 100, 300, 300, 0, xproto.WindowClassInputOutput, 0, xproto.CwBackPixel, []uint32{white})
	xproto.MapWindow(x.conn, cover)
	x.must(xproto.DestroyWindowChecked(x.conn, cover).Check())
	x.until("the picture is whole again", func() bool { return bytes.Equal(x.pixels(w), whole) })
}

// A sharp window has the same pixels at any scale as one of its size at 100%.
func scaled(t *testing.T, d *desktop) {
	x, size := d.connect(), image.Pt(722, 542)
	w := x.openAt(size)
	sharp := x.still(w)
	w.end(syscall.SIGTERM)

	const resources = "Xft.dpi:\t144\n"
	x.must(xproto.ChangePropertyChecked(x.conn, xproto.PropModeReplace, x.root, xproto.AtomResourceManager,
		xproto.AtomString, 8, uint32(len(resources)), []byte(resources)).Check())
	w = x.open()
	x.still(w)
	if first := x.size(w); first.X > 720 || first.Y > 540 {
		t.Errorf("on 800x600 at 150%% the first window is %v", first)
	}
	w.end(syscall.SIGTERM)
	w = x.openAt(size)
	x.until("the picture is as at 100%", func() bool { return bytes.Equal(x.pixels(w), sharp) })
}

func sparseKeymap(t *testing.T, d *desktop) {
	need(t, "setxkbmap")
	d.run("setxkbmap", "-keycodes", "xfree86(basic)", "us")
	w := d.open("play", "--mode", "sprint")
	d.place("space")
	if status := w.end(syscall.SIGTERM); status != 0 {
		t.Errorf("quitting gave status %d", status)
	}
}

func managedFullScreen(t *testing.T, d *desktop) {
	need(t, "openbox", "wmctrl")
	x := d.connect()
	d.serve("openbox")
	d.until("the window manager runs", func() bool { return d.command("wmctrl", "-m").Run() == nil })
	w := d.open()
	x.still(w)
	before := x.size(w)

	d.run("wmctrl", "-i", "-r", w.id(), "-b", "add,fullscreen")
	d.until("the setting follows", func() bool { return bytes.Contains(d.run(d.program, "config"), []byte("full_screen = true")) })
	d.press("F11")
	d.until("one press brings the old size back", func() bool { return x.size(w) == before })
}
