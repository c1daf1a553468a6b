// Package game is the controller: the Classic and Modern rules and the modes.
//
// A Game has two verbs, Apply and Tick, and nothing else moves a piece. It is
// deterministic and a plain value: assignment takes a snapshot, and == says
// whether two games are in the same state. A Match runs one game, or the two
// of Versus, from Sources such as the keyboard, the robot or a recording.
package game

import (
	"tetris/board"
	"tetris/piece"
)

// Game is one well in play. Make one with New.
type Game struct {
	mode       Mode
	startLevel int
	relaxed    bool
	noGravity  bool
	// free says that the mode's goal ends nothing.
	free    bool
	well    board.Well
	dealer  dealer
	garbage garbage
	falling falling
	held    piece.Kind
	// holdUsed stays set until the next lock.
	holdUsed bool
	// delay counts down the ticks before the next piece spawns.
	delay Ticks

	streak   Streak
	stats    Stats
	lastLock Lock
	outcome  Outcome
}

// Stats are a game's running totals.
type Stats struct {
	Score  int64
	Lines  int
	Level  int
	Pieces int // pieces locked
	Attack int // before any was spent on cancelling
	Dug    int // garbage rows cleared
	Ticks  Ticks
}

// New starts a game with its first piece in play. Of a match it is the first seat's.
func New(s Setup) (Game, error) { return newGame(&s, 0) }

func newGame(s *Setup, seat Seat) (Game, error) {
	if err := s.validate(); err != nil {
		return Game{}, err
	}
	queue, err := parseQueue(s.Queue, s.Mode.System())
	if err != nil {
		return Game{}, err
	}
	g := Game{
		mode:       s.Mode,
		startLevel: max(s.Level, 1),
		relaxed:    s.Relaxed,
		well:       board.NewWell(s.Board),
		dealer:     newDealer(s.Mode.System(), s.Seed, queue),
		garbage:    garbage{random: newStream(s.Seed, forGarbage)},
	}
	g.stats.Level = g.startLevel
	g.addStartingGarbage(s.Seed, s.Handicaps[seat].Garbage)
	g.topUpGarbage()
	if !g.Over() {
		g.spawn(g.dealer.deal())
	}
	return g, nil
}

// Apply does an action to the piece in play. No time passes. An action that
// does not fit, that the rules lack, or that finds no piece changes nothing.
func (g *Game) Apply(a Action) Events {
	if !g.inPlay() {
		return 0
	}
	switch {
	case a == Left:
		return g.shift(-1)
	case a == Right:
		return g.shift(1)
	case a == TurnRight:
		return g.turn(piece.Clockwise)
	case a == TurnLeft:
		return g.turn(piece.Anticlockwise)
	case a == Down:
		return g.softDrop()
	case a == Drop:
		return g.hardDrop()
	case a == Flip && g.rules().Flip:
		return g.turn(piece.Flip)
	case a == Hold && g.CanHold():
		return g.hold()
	}
	return 0
}

// Tick lets a sixtieth of a second pass.
func (g *Game) Tick() (events Events) {
	if g.Over() {
		return 0
	}
	g.stats.Ticks++
	switch {
	case g.delay > 0:
		g.delay--
		if g.delay == 0 {
			events = g.spawn(g.dealer.deal())
		}
	case g.noGravity:
	case g.rules().gravity.periods != nil:
		events = g.fallByPeriod()
	default:
		events = g.fallByRate()
	}
	if g.stats.Ticks == g.Goal().Time && !g.Over() {
		events |= g.end(ReachedGoal)
	}
	return events
}

func (g *Game) end(how Outcome) Events {
	g.outcome = how
	return Ended
}

func (g *Game) rules() *Rules { return g.mode.Rules() }

func (g *Game) inPlay() bool { return g.delay == 0 && !g.Over() }
