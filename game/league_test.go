package game_test

import (
	"math"
	"slices"
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

// attackOf lands a piece that fills so many rows, and returns what it sends.
func attackOf(rules *game.Rules, streak *game.Streak, rows int, spin board.Spin, perfect, garbage bool, now game.Moment) (packets []int16) {
	var b board.Board
	for x := 1; x < board.Width; x++ {
		b[x] = 1<<rows - 1
	}
	p := piece.Piece{System: piece.Plus, Kind: piece.I, Facing: piece.West, Cell: piece.Cell{X: -1}}
	switch {
	case perfect && rows == 1:
		p, b[1], b[2], b[3] = piece.Piece{System: piece.Plus, Kind: piece.I, Cell: piece.Cell{Y: -2}}, 0, 0, 0
	case perfect && rows == 2:
		p, b[1] = piece.Piece{System: piece.Plus, Kind: piece.O}, 0
	case !perfect:
		b[9] |= 1 << rows
	}
	var l game.Landing
	rules.Land(&l, &b, streak, p, spin, map[bool]int{true: 1}[garbage], 0, &now)
	all := l.Packets()
	return slices.DeleteFunc(all[:], func(rows int16) bool { return rows == 0 })
}

// momentAt returns that of a League game that has lasted so long.
func momentAt(t *testing.T, ticks game.Ticks) game.Moment {
	t.Helper()
	m := newMatch(t, game.Setup{Mode: game.League, Clock: game.Scripted})
	for range ticks {
		m.Advance(nil)
	}
	return m.Game(0).Moment()
}

func TestTheLeagueAttackTable(t *testing.T) {
	chain := func(n int16) game.Streak { return game.Streak{BackToBack: true, Chain: n} }
	for name, c := range map[string]struct {
		before           game.Streak
		rows             int
		spin             board.Spin
		perfect, garbage bool
		seconds          game.Ticks
		want             []int16
		after            game.Streak
	}{
		"a mini starts a chain":           {rows: 1, spin: board.MiniSpin, after: chain(0)},
		"a back-to-back tetris":           {before: chain(1), rows: 4, want: []int16{5}, after: chain(2)},
		"garbage adds to a hard clear":    {rows: 2, spin: board.FullSpin, garbage: true, want: []int16{5}, after: chain(0)},
		"but not to a plain one":          {rows: 3, garbage: true, want: []int16{2}},
		"a combo multiplies":              {before: game.Streak{Clears: 3, BackToBack: true}, rows: 4, want: []int16{8}, after: chain(1)},
		"the second single sends nothing": {before: game.Streak{Clears: 1}, rows: 1},
		"the third sends one":             {before: game.Streak{Clears: 2}, rows: 1, want: []int16{1}},
		"the seventh sends two":           {before: game.Streak{Clears: 6}, rows: 1, want: []int16{2}},
		"three charge nothing":            {before: chain(3), rows: 2, want: []int16{1}},
		"four are a surge of four":        {before: chain(4), rows: 2, want: []int16{1, 1, 2, 1}},
		"eleven go in thirds":             {before: chain(11), rows: 1, want: []int16{4, 4, 3}},
		"a perfect clear chains":          {before: chain(9), rows: 2, perfect: true, want: []int16{2, 5}, after: chain(10)},
		"no multiplier at three minutes":  {rows: 4, seconds: 180, want: []int16{4}, after: chain(0)},
		"and twice at 305 seconds":        {before: chain(5), rows: 3, seconds: 305, want: []int16{3, 3, 4, 4}},
	} {
		streak := c.before
		got := attackOf(game.League.Rules(), &streak, c.rows, c.spin, c.perfect, c.garbage, momentAt(t, c.seconds*game.Second))
		if c.after.Clears = c.before.Clears + 1; !slices.Equal(got, c.want) || streak != c.after {
			t.Errorf("%s: sends %v and leaves %+v, want %v and %+v", name, got, streak, c.want, c.after)
		}
	}
}

func TestWholeNumbersGiveWhatTheFormulasDoInFloats(t *testing.T) {
	rules := game.League.Rules()
	rules.Attack.Chaining, rules.Attack.SurgeAt = true, 0
	for chain := range 300 {
		for combo := range 40 {
			level := 1 + math.Log(1+0.8*float64(chain+1))
			attack := 4 + math.Floor(level)
			if chain > 0 {
				attack += (1 + level - math.Floor(level)) / 3
			}
			streak := game.Streak{Clears: combo, BackToBack: true, Chain: int16(chain)}
			if got, want := attackOf(rules, &streak, 4, board.NoSpin, false, false, game.Moment{}), int16(attack*(1+float64(combo)/4)); got[0] != want {
				t.Fatalf("chain %d, combo %d: %v, want %d", chain, combo, got, want)
			}
		}
	}
}

// leagueDuel has wells that each take tetrises in their sixth column, after so many pieces to the side.
func leagueDuel(t *testing.T, change func(*game.Rules)) duel {
	t.Helper()
	rules := game.League.Rules()
	change(rules)
	mode, err := game.NewMode(*rules)
	if err != nil {
		t.Fatal(err)
	}
	well, _ := board.ParseStack(slices.Repeat([]string{"LLLLL.LLLL"}, 9))
	return duel{newMatch(t, game.Setup{Mode: mode, Well: well, Queue: "I I I I"})}
}

func TestLeagueGarbageCannotRiseUntilItHasTravelled(t *testing.T) {
	for ticks, want := range map[int]int{19: 0, 20: 4} {
		d := leagueDuel(t, func(*game.Rules) {})
		d.Advance(nil, &keys{game.TurnRight, game.Drop})
		for range ticks {
			d.Advance(nil)
		}
		live := d.Game(1).LiveGarbage()
		if d.Advance(nil, nil, &keys{game.Drop}); live != want || d.Game(1).LastLock().Risen != want || d.Game(1).WaitingGarbage() != 4-want {
			t.Errorf("after %d ticks %d rows are live, and the lock is %+v", ticks, live, d.Game(1).LastLock())
		}
	}
	untimed := leagueDuel(t, func(*game.Rules) {})
	if untimed.tetris(0); untimed.Game(1).LiveGarbage() != 4 {
		t.Error("without time, garbage is not live at once")
	}
}

func TestAnOpenerCancelsDoubleAndSendsNoMore(t *testing.T) {
	for opener, want := range map[int]int{14: 2, 0: 6} {
		d := leagueDuel(t, func(r *game.Rules) { r.Garbage.Opener = opener })
		d.tetris(0)
		d.tetris(0) // 4 and 6 rows
		if d.tetris(1); d.Game(1).WaitingGarbage() != want || d.Game(0).WaitingGarbage() != 0 {
			t.Errorf("with an opener of %d, %d rows are left, want %d", opener, d.Game(1).WaitingGarbage(), want)
		}
	}
}

func TestClutchSavesAPieceOnlyAfterAClear(t *testing.T) {
	for _, clears := range []int{0, 1} {
		well, _ := board.ParseStack(slices.Repeat([]string{"#########."}, 24))
		m, err := game.MatchFrom(game.Position{Mode: game.League, Well: well, Streak: game.Streak{Clears: clears}})
		if p, _ := m.Game(0).Piece(); err != nil || m.Over() != (clears == 0) || clears > 0 && p.Corner().Y != 24 {
			t.Errorf("after %d clears: over is %t, with %+v and %v", clears, m.Over(), p, err)
		}
	}
}

func TestLeagueGravityRisesAfterTwoMinutes(t *testing.T) {
	m := newMatch(t, game.Setup{Mode: game.League, Clock: game.Scripted})
	for _, c := range [][2]float64{{120, 0.02}, {400, 1}} {
		for m.Ticks() < game.Ticks(c[0])*game.Second {
			m.Advance(nil)
		}
		if got := float64(m.Game(0).Gravity()) / float64(game.RowPerTick); math.Abs(got-c[1]) > 0.0001 {
			t.Errorf("after %v seconds it is %v rows a tick, want %v", c[0], got, c[1])
		}
	}
}
