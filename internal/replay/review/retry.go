package review

import (
	"context"

	"tetris/game"
)

// Verdict is how a second try at a mistake compares with the first.
type Verdict uint8

// The verdicts, from the worst.
const (
	Same Verdict = iota
	NoBetter
	LessBad
	Sound
	Best
)

// String says it to the player.
func (v Verdict) String() string {
	return [...]string{
		Same: "That is the same move.", NoBetter: "That is no better.", LessBad: "Better, but there is more to be had.",
		Sound: "Better: that is a sound move.", Best: "Better: that is the robot's move.",
	}[v]
}

// Retry judges the piece that has just locked in a game that went on from the
// mistake's. If that is a mistake too, it says why.
func (m *Mistake) Retry(ctx context.Context, after *game.Game, held bool) (v Verdict, reason string) {
	switch l := after.LastLock(); {
	case l.Piece.Cells() == m.Better.Line[0].Piece.Cells() && l.Spin >= m.Better.Line[0].Spin:
		return Best, ""
	case l.Piece.Cells() == m.Played.Line[0].Piece.Cells() && l.Spin == m.Played.Line[0].Spin:
		return Same, m.Reason
	}
	again := Mistake{Seat: m.Seat, Arrival: m.Arrival, habits: m.habits}
	switch {
	case !newJury(after.Mode()).judge(ctx, &again, after, held):
		return Sound, ""
	case again.Loss < m.Loss*2/3:
		return LessBad, again.Reason
	default:
		return NoBetter, again.Reason
	}
}
