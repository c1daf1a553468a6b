package window

import "github.com/hajimehoshi/ebiten/v2"

// desktop is the window system, for what Ebitengine does not tell everywhere.
type desktop interface {
	// fullScreen reports whether the window fills the screen, whoever made it so.
	fullScreen() bool
	setFullScreen(on bool)
	// takeDamage reports whether some of the picture was lost since the last call.
	takeDamage() bool
	close()
}

// plainDesktop is one that keeps a covered window's picture, and of whose full
// screen Ebitengine knows.
type plainDesktop struct{}

func (plainDesktop) fullScreen() bool      { return ebiten.IsFullscreen() }
func (plainDesktop) setFullScreen(on bool) { ebiten.SetFullscreen(on) }
func (plainDesktop) takeDamage() bool      { return false }
func (plainDesktop) close()                {}
