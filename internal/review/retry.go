package review

import (
	"context"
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

// Retry judges another move in the mistake's place. If that is a mistake too, it says why.
func (m *Mistake) Retry(ctx context.Context, play Play) (Verdict, Reason) {
	if play.Makes(m.Better.Line[0]) {
		return Best, nil
	}
	switch again := m.Case().Judge(ctx, play); {
	case !again.IsMistake:
		return Sound, nil
	case play.Makes(m.Played.Line[0]):
		return Same, again.Reason
	case again.Loss < m.Loss*2/3:
		return LessBad, again.Reason
	default:
		return NoBetter, again.Reason
	}
}
