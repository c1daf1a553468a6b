package robot_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot"
)

func newMatch(t testing.TB, setup game.Setup) *game.Match {
	t.Helper()
	setup.Wells = 1
	m, err := game.NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	return &m
}

func play(m *game.Match, source game.Source, pieces int, watch func(game.Step)) {
	for !m.Over() && m.Game(0).Stats().Pieces < pieces {
		m.Advance(watch, source)
	}
}

// script is a player who presses given keys at given ticks.
type script []press

type press struct {
	at     game.Ticks
	action game.Action
}

func (s *script) Next(g *game.Game) (game.Input, bool) {
	if len(*s) == 0 || (*s)[0].at > g.Stats().Ticks {
		return game.Input{}, false
	}
	next := (*s)[0]
	*s = (*s)[1:]
	return game.Input{Action: next.action}, true
}

func (s *script) writeDown(m *game.Match) func(game.Step) {
	return func(step game.Step) {
		if step.Input.Action != game.NoAction {
			*s = append(*s, press{m.Game(0).Stats().Ticks, step.Input.Action})
		}
	}
}

func TestTheRobotsActionsFedInAsAPlayersGiveTheSameGame(t *testing.T) {
	for _, mode := range game.Modes() {
		setup := game.Setup{Mode: mode, Seed: 7}
		byRobot, byPlayer, keys := newMatch(t, setup), newMatch(t, setup), new(script)
		play(byRobot, robot.NewPilot(robot.For(mode), robot.Fast), 80, keys.writeDown(byRobot))
		play(byPlayer, keys, 80, nil)
		if lines := byRobot.Game(0).Stats().Lines; *byRobot != *byPlayer || lines < 20 {
			t.Errorf("%s: the games differ, or cleared only %d lines", mode, lines)
		}
	}
}

func TestEveryPieceLocksOnItsTargetAtEverySpeed(t *testing.T) {
	setups := []game.Setup{{Level: 1}, {Level: 11}, {Mode: game.Marathon, Level: 12}, {Mode: game.Marathon, Level: 15}, {Mode: game.Marathon, Level: 20}}
	for _, setup := range setups {
		for _, pace := range []robot.Pace{robot.Calm, robot.Fast} {
			m, pilot := newMatch(t, setup), robot.NewPilot(robot.For(setup.Mode), pace)
			play(m, pilot, 120, func(step game.Step) {
				target, ok := pilot.Target()
				if lock := m.Game(0).LastLock(); step.Events.Has(game.Locked) && (!ok || lock.Piece.Cells() != target.Piece.Cells() || lock.Spin < target.Spin) {
					t.Fatalf("%+v at %s: locked %+v for the target %+v", setup, pace, lock, target)
				}
			})
			if m.Over() {
				t.Errorf("%+v at %s: topped out", setup, pace)
			}
		}
	}
}

func TestPacesSpaceTheirActions(t *testing.T) {
	for pace, want := range map[robot.Pace]game.Ticks{robot.Calm: 6, robot.Fast: 1} {
		m, keys := newMatch(t, game.Setup{Mode: game.Sprint}), script{}
		play(m, robot.NewPilot(robot.For(game.Sprint), pace), 30, keys.writeDown(m))
		for i := 1; i < len(keys); i++ {
			if gap := keys[i].at - keys[i-1].at; gap != want {
				t.Fatalf("%s: %d ticks before action %d, want %d", pace, gap, i, want)
			}
		}
	}
}

func TestThePilotCanBeSwitchedOnAndOffInMidFall(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, mode := range []game.Mode{game.Classic, game.Marathon} {
		m, pilot := newMatch(t, game.Setup{Mode: mode}), robot.NewPilot(robot.For(mode), robot.Calm)
		for m.Game(0).Stats().Pieces < 100 && !m.Over() {
			for range random.IntN(60) {
				m.Advance(nil, pilot)
			}
			for range random.IntN(3) {
				m.Advance(nil, &script{{action: game.Left + game.Action(random.IntN(4))}})
			}
		}
		if g := m.Game(0); g.Over() || g.Stats().Lines < 25 {
			t.Errorf("%s: over %v with %d lines", mode, g.Over(), g.Stats().Lines)
		}
	}
}

func TestWaitingUntilReadyGivesTheGameThatThinkingInPlaceDoes(t *testing.T) {
	setup := game.Setup{Mode: game.Marathon, Level: 19}
	want, got := newMatch(t, setup), newMatch(t, setup)
	play(want, robot.NewPilot(robot.For(setup.Mode), robot.Fast), 60, nil)

	pilot := robot.NewPilot(robot.For(setup.Mode), robot.Turbo)
	pilot.SetBackground(true)
	defer pilot.Close()
	for got.Game(0).Stats().Pieces < 60 {
		if pilot.Ready(got.Game(0)) {
			got.Advance(nil, pilot)
		}
	}
	if *got != *want {
		t.Errorf("got %+v, want %+v", got.Game(0).Stats(), want.Game(0).Stats())
	}
}

type playerFunc func(context.Context, robot.Position) ([]robot.Move, error)

func (f playerFunc) Moves(ctx context.Context, p robot.Position) ([]robot.Move, error) {
	return f(ctx, p)
}

func TestASlowPlayerNeverHoldsUpTheTicks(t *testing.T) {
	pilot := robot.NewPilot(playerFunc(func(ctx context.Context, _ robot.Position) ([]robot.Move, error) {
		<-ctx.Done()
		return nil, ctx.Err()
	}), robot.Fast)
	pilot.SetBackground(true)
	defer pilot.Close()
	m := newMatch(t, game.Setup{Level: 11})
	play(m, pilot, 3, nil)
	if _, aims := pilot.Target(); aims || pilot.Err() != nil || !m.Game(0).LastLock().ByTime {
		t.Errorf("a stale answer was used: error %v, lock %+v", pilot.Err(), m.Game(0).LastLock())
	}
}

func TestAFailingPlayerStopsThePilot(t *testing.T) {
	for want, player := range map[string]playerFunc{
		"crashed": func(context.Context, robot.Position) ([]robot.Move, error) { return nil, errors.New("crashed") },
		"illegal": func(_ context.Context, p robot.Position) ([]robot.Move, error) {
			return []robot.Move{{Piece: p.Piece}}, nil
		},
	} {
		pilot := robot.NewPilot(player, robot.Fast)
		if _, pressed := pilot.Next(newMatch(t, game.Setup{}).Game(0)); pressed || pilot.Err() == nil || !strings.Contains(pilot.Err().Error(), want) {
			t.Errorf("error %v, want one that says %s", pilot.Err(), want)
		}
	}
}

func TestRouteFindsTucksAndSpinsAndRespectsGravity(t *testing.T) {
	modern := func(k piece.Kind, f piece.Facing, x, y int8) piece.Piece {
		return piece.Piece{System: piece.Modern, Kind: k, Facing: f, Cell: piece.Cell{X: x, Y: y}}
	}
	tower := strings.Fields(strings.Repeat("..#....... ", 8))
	for _, c := range []struct {
		name, queue string
		rows        []string
		level       int
		move        robot.Move
		reachable   bool
	}{
		{"tuck", "O", []string{"###.......", "..........", ".........."}, 1, robot.Move{Piece: modern(piece.O, 0, 0, 0)}, true},
		{"spin", "T", []string{"##........", "#...######", "##.#######"}, 1, robot.Move{Piece: modern(piece.T, piece.South, 1, 0), Spin: board.FullSpin}, true},
		{"hold", "T O", nil, 1, robot.Move{Piece: modern(piece.O, 0, 8, 0), Hold: true}, true},
		{"sealed", "O", []string{"###.......", "..#.......", "..#......."}, 1, robot.Move{Piece: modern(piece.O, 0, 0, 0)}, false},
		{"over a tower", "O", tower, 1, robot.Move{Piece: modern(piece.O, 0, 0, 0)}, true},
		{"over a tower at instant gravity", "O", tower, 20, robot.Move{Piece: modern(piece.O, 0, 0, 0)}, false},
	} {
		b, err := board.Parse(c.rows)
		if err != nil {
			t.Fatal(err)
		}
		g := newMatch(t, game.Setup{Mode: game.Marathon, Level: c.level, Board: b, Queue: c.queue}).Game(0)
		keys, ok := robot.Route(g, c.move, robot.Human)
		for _, key := range keys {
			for range key.Wait {
				g.Tick()
			}
			g.Apply(key.Action)
		}
		if lock := g.LastLock(); ok != c.reachable || ok && (lock.Piece.Cells() != c.move.Piece.Cells() || lock.Spin != c.move.Spin) {
			t.Errorf("%s: found %v, locked %+v", c.name, ok, lock)
		}
	}
}

func TestThePilotDoesNotTopOutForLackOfTime(t *testing.T) {
	m := newMatch(t, game.Setup{Mode: game.Ultra})
	g, pilot := m.Game(0), robot.NewPilot(newRobot(t, "dt20"), robot.Calm)
	for g.Stats().Ticks < game.Ultra.Goal().Time-2 {
		m.Advance(nil, pilot)
	}
	// Pile pieces up until one more, dropped where it is, would end the game.
	for next := *g; ; *g = next {
		next.Apply(game.Drop)
		if next.Over() {
			break
		}
	}
	play(m, robot.NewPilot(newRobot(t, "dt20"), robot.Fast), math.MaxInt, nil)
	if g.Outcome() == game.ToppedOut {
		t.Errorf("it topped out at tick %d", g.Stats().Ticks)
	}
}
