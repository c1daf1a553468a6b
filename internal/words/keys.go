package words

import (
	"fmt"

	"tetris/internal/input"
)

// Clash says what is wrong with a key of two people, with the key's label.
func Clash(c input.SeatClash, label string) string {
	if c.Shared {
		return fmt.Sprintf("%s is both %s on the %s and %s. Change one of them.", label, c.Command.Title(), input.SeatNames[c.Seat], c.Other.Title())
	}
	return fmt.Sprintf("%s is both %s on the left and %s on the right. Change one of them.", label, c.Command.Title(), c.Other.Title())
}
