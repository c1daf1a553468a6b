package window

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"tetris/internal/input"
)

// keysWithNames returns the keys whose names Ebitengine can be asked for: asking
// for one that the keymap lacks ends the game. If in doubt it returns none.
func keysWithNames(keys []key) []key {
	present, err := keymapPlaces()
	if err != nil {
		return nil
	}
	places := printingPlaces()
	return slices.DeleteFunc(slices.Clone(keys), func(k key) bool { return !present[places[k.button]] })
}

// printingPlaces returns XKB's name for the place of each key that prints a character.
func printingPlaces() map[input.Button]string {
	places := map[input.Button]string{"Backquote": "TLDE", "Backslash": "BKSL", "IntlBackslash": "LSGT"}
	for row, buttons := range map[string]string{
		"AE": "1 2 3 4 5 6 7 8 9 0 Minus Equal",
		"AD": "Q W E R T Y U I O P BracketLeft BracketRight",
		"AC": "A S D F G H J K L Semicolon Quote",
		"AB": "Z X C V B N M Comma Period Slash",
	} {
		for i, button := range strings.Fields(buttons) {
			places[input.Button(button)] = fmt.Sprintf("%s%02d", row, i+1)
		}
	}
	return places
}

// keymapPlaces asks the X server which places its keymap has. Package xgb does
// not cover XKB, so the two requests are spelt out as in the protocol's specification.
func keymapPlaces() (map[string]bool, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	const name = "XKEYBOARD"
	xkb, err := xproto.QueryExtension(conn, uint16(len(name)), name).Reply()
	if err != nil || xkb == nil || !xkb.Present {
		return nil, errors.New("the display has no XKB")
	}
	const useExtension, version1 = 0, 1
	const getNames, coreKeyboard, keyNames = 17, 0x100, 1 << 9
	var reply []byte
	for _, words := range [][]uint32{{useExtension, version1}, {getNames, coreKeyboard, keyNames}} {
		request := make([]byte, 4*len(words))
		xgb.Put32(request, uint32(xkb.MajorOpcode)|words[0]<<8|uint32(len(words))<<16)
		for i, word := range words[1:] {
			xgb.Put32(request[4+4*i:], word)
		}
		cookie := conn.NewCookie(true, true)
		conn.NewRequest(request, cookie)
		if reply, err = cookie.Reply(); err != nil {
			return nil, err
		}
	}
	const header, nameLength = 32, 4
	places := map[string]bool{}
	for place := range slices.Chunk(reply[min(header, len(reply)):], nameLength) {
		places[string(place)] = true
	}
	return places, nil
}
