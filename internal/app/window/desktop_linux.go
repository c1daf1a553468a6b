package window

import (
	"io"
	"os"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// x11 watches the window over a connection of its own, because Ebitengine
// passes on neither exposure nor the window manager's full screen.
type x11 struct {
	conn *xgb.Conn
	root xproto.Window
	// The atoms of the window manager's hints.
	pid, state, full xproto.Atom

	// window is 0 until it has been found.
	window  atomic.Uint32
	damaged atomic.Bool
}

func init() { xgb.Logger.SetOutput(io.Discard) } // It remarks on every display that needs no password.

func newDesktop() desktop {
	conn, err := xgb.NewConn()
	if err != nil {
		return plainDesktop{}
	}
	x := &x11{conn: conn, root: xproto.Setup(conn).DefaultScreen(conn).Root}
	x.pid, x.state, x.full = x.atom("_NET_WM_PID"), x.atom("_NET_WM_STATE"), x.atom("_NET_WM_STATE_FULLSCREEN")
	go x.watch()
	return x
}

func (x *x11) close() { x.conn.Close() }

func (x *x11) watch() {
	for {
		event, err := x.conn.WaitForEvent()
		if event == nil && err == nil {
			return
		}
		if _, exposed := event.(xproto.ExposeEvent); exposed {
			x.damaged.Store(true)
		}
	}
}

func (x *x11) takeDamage() bool { return x.damaged.Swap(false) }

// fullScreen also finds the window, which Ebitengine does not hand out.
func (x *x11) fullScreen() bool {
	window := xproto.Window(x.window.Load())
	if window == 0 {
		if window = x.find(); window == 0 {
			return false
		}
		xproto.ChangeWindowAttributes(x.conn, window, xproto.CwEventMask, []uint32{xproto.EventMaskExposure})
		x.window.Store(uint32(window))
		x.damaged.Store(true)
	}
	return x.has(window, x.state, uint32(x.full))
}

func (x *x11) setFullScreen(on bool) {
	window := xproto.Window(x.window.Load())
	switch managed := window != 0 && x.has(window, x.state, uint32(x.full)); {
	case on && managed:
		// Ebitengine would take the whole screen for the size to go back to.
	case !on && managed && !ebiten.IsFullscreen():
		const remove, fromApplication = 0, 1
		request := xproto.ClientMessageEvent{
			Format: 32, Window: window, Type: x.state,
			Data: xproto.ClientMessageDataUnionData32New([]uint32{remove, uint32(x.full), 0, fromApplication, 0}),
		}
		xproto.SendEvent(x.conn, false, x.root,
			xproto.EventMaskSubstructureNotify|xproto.EventMaskSubstructureRedirect, string(request.Bytes()))
	default:
		ebiten.SetFullscreen(on)
	}
}

// find returns this process's window, or 0. A window manager puts it a few frames below the root.
func (x *x11) find() xproto.Window {
	for queue := []xproto.Window{x.root}; len(queue) > 0; queue = queue[1:] {
		w := queue[0]
		if x.has(w, x.pid, uint32(os.Getpid())) && strings.HasPrefix(string(x.property(w, xproto.AtomWmClass)), className) {
			return w
		}
		if tree, err := xproto.QueryTree(x.conn, w).Reply(); err == nil && tree != nil {
			queue = append(queue, tree.Children...)
		}
	}
	return 0
}

func (x *x11) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(x.conn, false, uint16(len(name)), name).Reply()
	if err != nil || reply == nil {
		return xproto.AtomNone
	}
	return reply.Atom
}

func (x *x11) property(w xproto.Window, name xproto.Atom) []byte {
	const mostWords = 64
	reply, err := xproto.GetProperty(x.conn, false, w, name, xproto.AtomAny, 0, mostWords).Reply()
	if err != nil || reply == nil {
		return nil
	}
	return reply.Value
}

// has reports whether a property, which is a list of numbers, holds a value.
func (x *x11) has(w xproto.Window, name xproto.Atom, value uint32) bool {
	for word := range slices.Chunk(x.property(w, name), 4) {
		if len(word) == 4 && xgb.Get32(word) == value {
			return true
		}
	}
	return false
}
