package input

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"tetris/game"
	"tetris/piece"
)

// Each test here is a fault that players of other games have reported.

const iGap = "###....###"

func TestATapShorterThanATickMovesOneCell(t *testing.T) {
	for _, handling := range []Handling{DefaultConfig().Handling, {}} {
		r := newRig(t, marathon("T"))
		r.config.Handling = handling
		start := r.piece().X
		r.play(1, Tap(KeyLeft))
		r.expect("the tick of the tap", "left")
		r.play(30, Frame{})
		if moved := start - r.piece().X; moved != 1 {
			t.Errorf("with %+v a tap moved %d cells", handling, moved)
		}
	}
}

func TestKeysOfOneTickApplyInAFixedOrder(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := newRig(t, marathon("T J"), "###.......")
		ghost := *r.Game
		for _, a := range []game.Action{game.TurnRight, game.Left} {
			ghost.Apply(a)
		}
		p, _ := ghost.Piece()

		r.play(1, Tap(rapid.Permutation([]Button{KeySpace, KeyLeft, "X", "C"}).Draw(rt, "keys")...))
		r.expect("four keys at once", "cw left drop hold")
		if got, want := r.LastLock().Piece, ghost.Board().Dropped(p); got != want {
			rt.Errorf("locked %+v, but the ghost was %+v", got, want)
		}
	})
}

func TestAPieceThatWasNeverSeenIsNeverDropped(t *testing.T) {
	for name, c := range map[string]struct {
		rows  []string
		keys  []Button
		given string
		held  piece.Kind
	}{
		"without a drop, hold comes first": {nil, []Button{KeyLeft, "X", "C"}, "hold cw left", piece.I},
		"with one, the next piece is held": {nil, []Button{KeySpace, "C"}, "drop hold", piece.T},
		"also after a clear":               {[]string{iGap}, []Button{"C", KeySpace}, "drop hold", piece.T},
	} {
		r := newRig(t, marathon("I T L"), c.rows...)
		r.play(1, Tap(c.keys...))
		r.play(r.Delay()+1, Frame{})
		r.expect(name, c.given)
		if r.Held() != c.held {
			t.Errorf("%s: %v is held, want %v", name, r.Held(), c.held)
		}
	}

	r := newRig(t, marathon("I T L"), iGap)
	r.play(1, Tap(KeySpace))
	r.play(1, Tap("C"))
	r.play(r.Delay(), Frame{})
	r.play(1, Tap(KeySpace))
	r.expect("a drop in the tick in which a hold from the clear applies", "drop hold")
}

func TestTheLaterDirectionWinsUntilItIsReleased(t *testing.T) {
	for _, c := range []struct {
		earlier, later         Button
		first, second, resumed string
	}{
		{KeyLeft, KeyRight, "left left+", "right right+ right+", "left+ left+"},
		{KeyRight, KeyLeft, "right right+", "left left+ left+", "right+ right+"},
	} {
		r := newRig(t, marathon("T"))
		r.play(12, Hold(c.earlier))
		r.expect("one direction", c.first)
		r.play(14, Hold(c.earlier, c.later))
		r.expect("both", c.second)
		r.play(4, Hold(c.earlier))
		r.expect("the first again", c.resumed)
	}
}

func TestKeysCarryThroughACountdownOrAClear(t *testing.T) {
	r := newRig(t, marathon("T"))
	r.wait(game.Second, Hold(KeyRight))
	r.play(3, Hold(KeyRight))
	r.expect("a direction held through a countdown", "right right+")

	r = newRig(t, marathon("T L"))
	r.wait(1, Tap("Z"))
	r.wait(game.Second, Hold("X", "C", KeySpace))
	r.play(30, Hold("X", "C", KeySpace))
	r.expect("a turn, a hold and a drop held through a countdown", "hold cw")
	r.wait(game.Second, Hold("X", "C"))
	r.play(1, Hold("X", "C"))
	r.expect("the same presses after a pause", "")

	r = newRig(t, marathon("I T"), iGap)
	r.play(1, Tap(KeySpace))
	r.play(r.Delay(), Hold(KeyLeft))
	r.expect("the clear", "drop")
	r.play(3, Hold(KeyLeft))
	r.expect("a direction held through a clear", "left left+")

	r = newRig(t, marathon("I T L"), iGap)
	r.play(1, Tap(KeySpace))
	r.play(1, Tap("X"))
	r.play(1, Tap("C", KeySpace))
	r.play(r.Delay()+1, Frame{})
	r.expect("a turn, a hold and a drop in a clear", "drop hold cw")
	if p := r.piece(); p.Kind != piece.L || p.Facing != piece.East {
		t.Errorf("the next piece is %+v, want the L turned once", p)
	}
}

func TestDropsDoNotRunOnIntoTheNextPiece(t *testing.T) {
	t.Run("a held drop key drops one piece", func(t *testing.T) {
		r := newRig(t, marathon(""))
		r.play(2*game.Second, Hold(KeySpace))
		r.expect("holding it", "drop")
		r.play(1, Frame{Held: []Button{KeySpace}, Pressed: []Button{KeySpace}})
		r.expect("pressing it again at once", "drop")
	})
	t.Run("a drop just after a lock by gravity is ignored", func(t *testing.T) {
		for _, rows := range [][]string{nil, {iGap}} {
			r := newRig(t, marathon("I"), rows...)
			r.playToLock(Frame{})
			r.play(r.Delay(), Frame{})
			r.play(6, Tap(KeySpace))
			r.expect("the first 100 ms of the next piece", "")
			r.play(1, Tap(KeySpace))
			r.expect("the tick after", "drop")
		}
	})
	t.Run("a held Down stops at the stack in Classic", func(t *testing.T) {
		r := newRig(t, game.Setup{Queue: "O0 O0"})
		r.play(50, Hold(KeyDown))
		if !r.Board().Rests(r.piece()) || r.Stats().Pieces != 0 {
			t.Fatalf("the piece is at %+v after %d locks, want it resting", r.piece(), r.Stats().Pieces)
		}
		r.playToLock(Hold(KeyDown))
		if !r.LastLock().ByTime {
			t.Error("the held key locked the piece")
		}
		r.given = nil
		r.play(30, Hold(KeyDown))
		r.expect("the same hold on the next piece", "")

		r.play(1, Frame{})
		r.play(40, Hold(KeyDown))
		r.play(1, Tap(KeyDown))
		if r.Stats().Pieces != 2 || r.LastLock().ByTime {
			t.Error("a fresh press did not lock the piece")
		}
	})
}

func TestLosingFocusReleasesAllKeysAndInterrupts(t *testing.T) {
	r := newRig(t, marathon("T"))
	held := Hold(KeyLeft, PadDown)
	r.play(1, held)
	r.expect("the presses", "left down")

	held.Unfocused = true
	r.play(1, held)
	if !r.controls.Interrupted() {
		t.Error("losing the focus did not interrupt")
	}
	r.play(1, Frame{Unfocused: true, Held: []Button{KeyLeft, PadDown, PadUp}})
	if r.controls.Interrupted() {
		t.Error("it interrupted twice")
	}
	r.play(30, Hold(KeyLeft, PadDown))
	r.expect("keys that stayed down", "")
}

func TestPausingLeavesGravityAsItWas(t *testing.T) {
	for _, mode := range []game.Mode{game.Classic, game.Marathon} {
		steady, paused := newRig(t, game.Setup{Mode: mode, Level: 5}), newRig(t, game.Setup{Mode: mode, Level: 5})
		for tick := range 20 * game.Second {
			steady.play(1, Frame{})
			paused.wait(1, Tap("P"))
			paused.wait(tick%7, Tap(KeyDown, KeyUp))
			paused.play(1, Frame{})
		}
		if *steady.Game != *paused.Game || steady.Stats().Pieces == 0 {
			t.Errorf("%s: got %+v with pauses, %+v without", mode, paused.Stats(), steady.Stats())
		}
	}
}

func TestNoKeysKeepAPieceFromLocking(t *testing.T) {
	// The rules give a piece a minute, and one from hold a minute more.
	const longest = 2 * 60 * game.Second
	stalling := rapid.SliceOfN(rapid.SampledFrom([]Button{KeyLeft, KeyRight, "X", "Z", "V", "C"}), 0, 3)
	rapid.Check(t, func(rt *rapid.T) {
		mode := rapid.SampledFrom([]game.Mode{game.Classic, game.Marathon}).Draw(rt, "mode")
		r := newRig(t, game.Setup{
			Mode: mode, Seed: rapid.Uint64().Draw(rt, "seed"), Level: rapid.IntRange(1, mode.MaxLevel()).Draw(rt, "level"),
		})
		if rapid.Bool().Draw(rt, "instant") {
			r.config.Handling = Handling{}
		}
		loop := rapid.SliceOfN(rapid.Custom(func(rt *rapid.T) Frame {
			return Frame{Held: stalling.Draw(rt, "held"), Pressed: stalling.Draw(rt, "pressed")}
		}), 1, 12).Draw(rt, "loop")
		for i := 0; r.Stats().Pieces == 0; i++ {
			r.play(1, loop[i%len(loop)])
			if r.Stats().Ticks > longest {
				rt.Fatalf("the piece is still at %+v", r.piece())
			}
		}
	})
}

func TestAPieceThatFallsFasterThanItSlidesFindsTheGap(t *testing.T) {
	const ms = time.Millisecond
	const gap, wall = 1, 0
	left, both := Hold(KeyLeft), Hold(KeyLeft, KeyDown)
	for name, c := range map[string]struct {
		mode     game.Mode
		level    int
		handling Handling
		keys     Frame
		x        int8
	}{
		"instant gravity":                  {game.Marathon, 20, Handling{}, left, gap},
		"a whole well of gravity a tick":   {game.Marathon, 19, Handling{}, left, gap},
		"instant soft drop":                {game.Sprint, 0, Handling{}, both, gap},
		"instant soft drop, after the DAS": {game.Sprint, 0, Handling{DAS: 100 * ms}, both, gap},
		"instant soft drop in Classic":     {game.Classic, 1, Handling{}, both, gap},
		"gravity against quick repeats":    {game.Marathon, 17, Handling{DAS: 100 * ms, ARR: 4 * ms}, left, gap},
		"soft drop against quick repeats":  {game.Marathon, 10, Handling{DAS: 100 * ms, ARR: 4 * ms, SoftDrop: 40}, both, gap},
		"slow gravity":                     {game.Marathon, 1, Handling{}, left, wall},
		"instant repeats outrun a fall":    {game.Marathon, 15, Handling{DAS: 200 * ms, SoftDrop: 20}, left, wall},
	} {
		queue := "O"
		if c.mode == game.Classic {
			queue = "O0"
		}
		r := newRig(t, game.Setup{Mode: c.mode, Level: c.level, Queue: queue}, "#..#######", "#..#######")
		r.config.Handling = c.handling
		r.play(15, c.keys)
		if corner := r.piece().Corner(); corner.X != c.x || (corner.Y == 0) != (c.x == gap) || r.Stats().Pieces > 0 {
			t.Errorf("%s: the piece is at %+v after %d locks, want it at x=%d", name, corner, r.Stats().Pieces, c.x)
		}
	}
}

func TestAHeldDirectionWaitsForTheDASCut(t *testing.T) {
	right := Hold(KeyRight)
	with := func(b Button) Frame { return Frame{Held: right.Held, Pressed: []Button{b}} }
	for name, spawn := range map[string]func(*rig){
		"a countdown":         func(r *rig) { r.wait(game.Second, right) },
		"a drop":              func(r *rig) { r.play(20, right); r.play(1, with(KeySpace)) },
		"a press at the drop": func(r *rig) { r.play(1, Hold(KeyRight, KeySpace)) },
		"a lock by gravity":   func(r *rig) { r.playToLock(right) },
		"a clear":             func(r *rig) { r.play(1, Tap(KeySpace)); r.play(r.Delay(), right) },
	} {
		for _, cut := range []game.Ticks{0, 1, 6} {
			r := newRig(t, marathon("I T"), iGap)
			r.config.Handling = Handling{DASCut: (time.Duration(cut) * tickLength).Round(time.Millisecond)}
			spawn(r)
			r.play(r.Delay(), right)
			start := r.piece().X
			r.play(cut, right)
			waited := r.piece().X == start
			r.play(1, right)
			if !waited || r.Board().Fits(r.piece().Moved(1, 0)) {
				t.Errorf("after %s, with a cut of %d ticks: waited %v, then at %+v", name, cut, waited, r.piece())
			}
		}
	}

	r := newRig(t, marathon("I T L"), iGap)
	r.config.Handling = Handling{DASCut: 150 * time.Millisecond}
	r.play(1, Tap(KeySpace))
	r.play(r.Delay()+7, right)
	r.play(20, Frame{})
	r.expect("a direction let go within the cut", "drop")
	r.play(1, Hold(KeyRight, "C"))
	r.play(7, right)
	r.play(1, Tap(KeyLeft))
	r.expect("fresh presses within the cut after a hold", "hold right left")
}

func TestAnInstantSoftDropDoesNotSinkTheNextPiece(t *testing.T) {
	down := Hold(KeyDown)
	for factor, sinks := range map[int]bool{0: false, 20: true} {
		for _, lock := range []Frame{down, Hold(KeyDown, KeySpace)} {
			r := newRig(t, marathon("T T"))
			r.config.SoftDrop = factor
			r.playToLock(lock)
			r.given = nil
			r.play(10, down)
			if sank := len(r.given) > 0; sank != sinks {
				t.Errorf("soft drop %d, locked by %v: the next piece got %v", factor, lock.Held, r.given)
			}
			r.play(1, Frame{})
			r.play(45, down)
			if !r.Board().Rests(r.piece()) && r.Stats().Pieces == 1 {
				t.Errorf("soft drop %d: a fresh press left the piece at %+v", factor, r.piece())
			}
		}
	}
}

func TestTheKeyThatStartsAGameDoesNotActInIt(t *testing.T) {
	for _, b := range []Button{KeySpace, PadSouth, KeyLeft} {
		r := newRig(t, marathon("T"))
		r.controls.Update(Hold(b))
		r.controls.Swallow()
		r.advance()
		r.play(30, Hold(b))
		r.expect("the press of "+string(b), "")
		r.play(1, Frame{})
		r.play(1, Hold(b))
		if len(r.given) != 1 {
			t.Errorf("the next press of %s gave %v", b, r.given)
		}
	}
}
