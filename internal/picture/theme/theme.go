// Package theme holds the colours and the art: themes, block tiles, symbols and
// the icon. It draws into plain images, so the window and the GIF share it.
package theme

import (
	"image/color"

	"tetris/piece"
)

// Theme names a palette. The zero value is the default.
type Theme uint8

// The themes.
const (
	Dark Theme = iota
	Light
	Contrast
)

var themeNames = [...]string{Dark: "dark", Light: "light", Contrast: "contrast"}

// Themes lists every theme.
func Themes() []Theme { return []Theme{Dark, Light, Contrast} }

// String returns the theme's name in the settings file.
func (t Theme) String() string { return themeNames[t] }

// Palette returns the theme's colours.
func (t Theme) Palette() Palette { return palettes[t] }

// Palette gives a colour to each role. Text, Muted and the three accents can
// be read on each of the four surfaces, and OnAccent on each accent.
type Palette struct {
	// The surfaces. Raised is a control on a panel.
	Backdrop, Panel, Raised, Well color.NRGBA
	// Grid rules the well; Line edges panels and controls; Bar fills charts.
	Grid, Line, Bar color.NRGBA

	Text, Muted color.NRGBA
	// The accents. Robot and You never mean anything else.
	Robot, You, Danger color.NRGBA
	OnAccent           color.NRGBA

	// Pieces is indexed by kind; None is garbage.
	Pieces [piece.Z + 1]color.NRGBA
}

var palettes = [...]Palette{
	Dark: {
		Backdrop: rgb(0x0d1018), Panel: rgb(0x171b27), Raised: rgb(0x232939), Well: rgb(0x080a10),
		Grid: rgb(0x141823), Line: rgb(0x2d3447), Bar: rgb(0x46526f),
		Text: rgb(0xeef1f8), Muted: rgb(0x9ca6bd),
		Robot: rgb(0x4fdcc3), You: rgb(0xffbe5c), Danger: rgb(0xff7785), OnAccent: rgb(0x0b0e14),
		Pieces: [...]color.NRGBA{
			piece.None: rgb(0x667085), piece.I: rgb(0x38c3ee), piece.O: rgb(0xf5cf3f), piece.T: rgb(0xb172f2),
			piece.L: rgb(0xf7903b), piece.J: rgb(0x4f80f7), piece.S: rgb(0x5bcf6a), piece.Z: rgb(0xf2566a),
		},
	},
	Light: {
		Backdrop: rgb(0xe3e7ef), Panel: rgb(0xfbfcfe), Raised: rgb(0xedf0f7), Well: rgb(0xffffff),
		Grid: rgb(0xedf0f5), Line: rgb(0xc3cad9), Bar: rgb(0x9aa6c0),
		Text: rgb(0x161b29), Muted: rgb(0x515b72),
		Robot: rgb(0x006f60), You: rgb(0xad4500), Danger: rgb(0xbb1746), OnAccent: rgb(0xffffff),
		Pieces: [...]color.NRGBA{
			piece.None: rgb(0x8b94a7), piece.I: rgb(0x14a9db), piece.O: rgb(0xe8b810), piece.T: rgb(0x9c56e6),
			piece.L: rgb(0xf07d1f), piece.J: rgb(0x3a6bec), piece.S: rgb(0x36b34a), piece.Z: rgb(0xe8405a),
		},
	},
	Contrast: {
		Backdrop: rgb(0x000000), Panel: rgb(0x000000), Raised: rgb(0x1c1c1c), Well: rgb(0x000000),
		Grid: rgb(0x303030), Line: rgb(0xd0d0d0), Bar: rgb(0xa0a0a0),
		Text: rgb(0xffffff), Muted: rgb(0xe0e0e0),
		Robot: rgb(0x00ffd5), You: rgb(0xffd000), Danger: rgb(0xff8a8a), OnAccent: rgb(0x000000),
		Pieces: [...]color.NRGBA{
			piece.None: rgb(0xb8b8b8), piece.I: rgb(0x00e5ff), piece.O: rgb(0xffff00), piece.T: rgb(0xf062ff),
			piece.L: rgb(0xff9500), piece.J: rgb(0x5c8dff), piece.S: rgb(0x2bff4f), piece.Z: rgb(0xff4040),
		},
	},
}

// White is the tint that changes nothing, and the colour of a glint.
var White = rgb(0xffffff)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Mix returns the colour that lies the given share of the way from a to b.
func Mix(a, b color.NRGBA, share float64) color.NRGBA {
	between := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*unit(share) + 0.5) }
	return color.NRGBA{R: between(a.R, b.R), G: between(a.G, b.G), B: between(a.B, b.B), A: between(a.A, b.A)}
}

// Fade returns c with that share of its opacity.
func Fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A)*unit(opacity) + 0.5)
	return c
}

func unit(v float64) float64 { return max(0, min(v, 1)) }
