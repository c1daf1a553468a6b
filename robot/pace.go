package robot

import (
	"tetris/game"
	"tetris/internal/text/names"
	"tetris/robot/internal/roster"
)

// Pace is how quickly keys are pressed.
type Pace uint8

// The paces. Each of the Opponents has another, of its own.
const (
	Calm    Pace = iota // an action every 6 ticks, quicker only where gravity demands it
	Fast                // an action every tick
	Turbo               // Fast, for a caller that runs the ticks as quickly as it can
	Human               // what a practised person can do
	Untimed             // no tick passes
	Slow                // about a piece in two seconds, quicker only where gravity demands it
)

// tempo is a pace in ticks.
type tempo struct {
	name string
	// think passes before a piece's first key, softDrop between two steps
	// down, and key before any other.
	think, key, softDrop game.Ticks
	// hurries allows quicker keys for a move that is out of reach otherwise.
	hurries bool
}

// tempos is indexed by pace. Those of the opponents follow Slow, in the order of their rungs.
var tempos = func() []tempo {
	all := []tempo{
		Calm:    {name: "calm", think: 6, key: 6, softDrop: 6, hurries: true},
		Fast:    {name: "fast", think: 1, key: 1, softDrop: 1},
		Turbo:   {name: "turbo", think: 1, key: 1, softDrop: 1},
		Human:   {name: "human", think: 10, key: 5, softDrop: 2},
		Untimed: {name: "untimed"},
		Slow:    {name: "slow", think: 75, key: 10, softDrop: 2, hurries: true},
	}
	for _, e := range roster.Opponents() {
		all = append(all, tempo{name: e.Name, think: e.Tempo.Think, key: e.Tempo.Key, softDrop: e.Tempo.SoftDrop})
	}
	return all
}()

// ParsePace reads slow, calm, fast or turbo, in any letter case.
func ParsePace(name string) (Pace, error) {
	i, err := names.Find("pace", name, []string{Slow.String(), Calm.String(), Fast.String(), Turbo.String()})
	if err != nil {
		return Calm, err
	}
	return [...]Pace{Slow, Calm, Fast, Turbo}[i], nil
}

// String returns the pace's name.
func (p Pace) String() string { return p.tempo().name }

func (p Pace) tempo() tempo { return tempos[p] }

func ownPace(e *roster.Entry) Pace {
	if e.Rung == 0 {
		return Fast
	}
	return Slow + Pace(e.Rung)
}

// quicker returns the tempo at twice the speed, if it may hurry and can.
func (t tempo) quicker() (tempo, bool) {
	ok := t.hurries && t.think > 1
	t.think, t.key, t.softDrop = t.think/2, max(1, t.key/2), max(1, t.softDrop/2)
	return t, ok
}

// before returns the ticks between two actions. A piece's first follows NoAction.
func (t tempo) before(previous, next game.Action) game.Ticks {
	switch {
	case previous == game.NoAction:
		return t.think
	case previous == game.Down && next == game.Down:
		return t.softDrop
	default:
		return t.key
	}
}
