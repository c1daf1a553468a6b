package arena

import (
	"context"
	"errors"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tetris/board"
	"tetris/game"
	"tetris/internal/session/opponent"
	"tetris/robot"
)

// mind is a player made of a function.
type mind func(context.Context, robot.Position) ([]robot.Move, error)

func (m mind) Moves(ctx context.Context, p robot.Position) ([]robot.Move, error) { return m(ctx, p) }

func playerOf(m mind) *opponent.Opponent {
	return &opponent.Opponent{Player: m, Name: "test", Pace: robot.Fast, Think: 10 * time.Millisecond}
}

// resigned has no moves, so its pieces pile up in the middle.
func resigned(context.Context, robot.Position) ([]robot.Move, error) { return nil, nil }

// steady is a quick robot that pays no heed to the clock, so its games repeat.
func steady(t *testing.T) mind {
	t.Helper()
	r, err := robot.New("fighter")
	if err != nil {
		t.Fatal(err)
	}
	r.SetDepth(2)
	return func(_ context.Context, p robot.Position) ([]robot.Move, error) { return r.Moves(t.Context(), p) }
}

func play(t *testing.T, m Match, minds ...mind) (r Result, games []Game) {
	t.Helper()
	for _, each := range minds {
		m.Players = append(m.Players, playerOf(each))
	}
	r, err := m.Play(t.Context(), func(g Game) { games = append(games, g) })
	if err != nil {
		t.Fatal(err)
	}
	return r, games
}

func TestResultsAreFromTheFirstPlayersSide(t *testing.T) {
	for _, timed := range []bool{false, true} {
		m := Match{Mode: game.Versus, Games: 2, Pieces: 100, Timed: timed}
		won, _ := play(t, m, steady(t), resigned)
		lost, _ := play(t, m, resigned, steady(t))
		alone, _ := play(t, m, resigned)
		if won.Wins != 2 || lost.Losses != 2 || alone.Losses != 2 {
			t.Errorf("timed %t: got %+v, %+v and %+v", timed, won, lost, alone)
		}
	}
}

func TestAGameThatOutlastsItsPiecesIsADraw(t *testing.T) {
	r, _ := play(t, Match{Mode: game.Versus, Games: 3, Pieces: 5}, resigned, steady(t))
	if r.Draws != 3 || r.Sides[0].Pieces != 15 || r.Sides[1].Pieces != 15 {
		t.Errorf("got %+v", r)
	}
}

func TestSidesSwapOnTheSameSeed(t *testing.T) {
	var openings []robot.Position
	var movers []string
	watcher := func(name string) mind {
		return func(_ context.Context, p robot.Position) ([]robot.Move, error) {
			openings, movers = append(openings, p), append(movers, name)
			return nil, nil
		}
	}
	play(t, Match{Mode: game.Versus, Games: 4, Pieces: 1}, watcher("A"), watcher("B"))
	if got := strings.Join(movers, ""); got != "ABBAABBA" {
		t.Fatalf("they moved in the order %s", got)
	}
	for i, p := range openings {
		if same := reflect.DeepEqual(p, openings[0]); same != (i < 4) {
			t.Errorf("opening %d is the same as the first: %t", i, same)
		}
	}
}

func TestInTurnEachThinksAloneForTheSameTimeAndSeesNoGarbageComing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fighter := steady(t)
		watched := func(ctx context.Context, p robot.Position) ([]robot.Move, error) {
			if <-ctx.Done(); p.WaitingGarbage != 0 || p.GarbageRows != 0 || p.Gravity != 0 {
				t.Errorf("a robot was shown %+v", p)
			}
			return fighter(ctx, p)
		}
		start := time.Now()
		r, _ := play(t, Match{Mode: game.Versus, Games: 1, Pieces: 60}, watched, watched)
		const think = 10 * time.Millisecond
		a, b := r.Sides[0], r.Sides[1]
		if took := time.Since(start); a.Think() != think || b.Think() != think || took != think*time.Duration(a.Pieces+b.Pieces) {
			t.Errorf("got %+v in %v", r, took)
		}
		if a.Attack == 0 {
			t.Error("nobody attacked, so there was no garbage to hide")
		}
	})
}

func TestAPlayerThatKeepsFailingForfeitsTheRestUnplayed(t *testing.T) {
	asked := 0
	broken := func(context.Context, robot.Position) ([]robot.Move, error) {
		asked++
		return nil, errors.New("it broke")
	}
	for _, timed := range []bool{false, true} {
		asked = 0
		r, games := play(t, Match{Mode: game.Versus, Games: 8, Pieces: 9, Timed: timed}, steady(t), broken)
		if r.Wins != 8 || r.Sides[1].Forfeits != 8 || asked != maxForfeits || games[0].Forfeit.String() != "test forfeits: it broke" {
			t.Errorf("timed %t: got %+v after %d requests; the first forfeit is %v", timed, r, asked, games[0].Forfeit)
		}
	}
}

func TestAPlaceThatKeysCannotReachForfeits(t *testing.T) {
	cheat := func(_ context.Context, p robot.Position) ([]robot.Move, error) {
		return []robot.Move{{Piece: p.Board.Dropped(p.Piece), Spin: board.FullSpin}}, nil
	}
	r, games := play(t, Match{Mode: game.Versus, Games: 1, Pieces: 9}, cheat, resigned)
	if r.Losses != 1 || games[0].Forfeit == nil || !strings.Contains(games[0].Forfeit.String(), "illegal") {
		t.Errorf("got %+v", games)
	}
}

func TestAnInterruptKeepsTheResultSoFarAndBlamesNobody(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	asked, dir := 0, t.TempDir()
	m := Match{Mode: game.Versus, Games: 9, Pieces: 3, Record: dir, Players: []*opponent.Opponent{playerOf(func(context.Context, robot.Position) ([]robot.Move, error) {
		asked++
		if asked == 8 {
			interrupt()
		}
		return nil, ctx.Err()
	})}}
	r, err := m.Play(ctx, func(Game) {})
	files, _ := os.ReadDir(dir)
	if !errors.Is(err, context.Canceled) || r.Games() != 2 || r.Draws != 2 || len(files) != 3 ||
		r.Sides[0].Pieces != 7 || r.Sides[0].Forfeits != 0 {
		t.Errorf("got %+v, %v and %d recordings", r, err, len(files))
	}
}

func TestRatings(t *testing.T) {
	near := func(a, b float64) bool { return math.Abs(a-b) < 0.001*max(1, math.Abs(b)) }
	r := Result{Wins: 60, Losses: 40, Sides: make([]Side, 2)}
	if rate, low, high := r.WinRate(); rate != 0.6 || !near(low, 0.502) || !near(high, 0.6906) {
		t.Errorf("60 of 100: got %v, from %v to %v", rate, low, high)
	}
	for _, c := range []struct {
		wins, losses, draws int
		elo                 float64
	}{{60, 40, 0, 70.44}, {50, 0, 50, 190.85}, {0, 0, 4, 0}, {0, 4, 0, -381.7}} {
		r.Wins, r.Losses, r.Draws = c.wins, c.losses, c.draws
		if elo, ci95 := r.Elo(); !near(elo, c.elo) || ci95 <= 0 || math.IsInf(ci95, 0) {
			t.Errorf("%+v: got %v ± %v", c, elo, ci95)
		}
	}
}

func TestEachOpponentPlaysAtTheSpeedOnItsCard(t *testing.T) {
	for _, name := range robot.Opponents() {
		r, err := robot.New(name)
		if err != nil {
			t.Fatal(err)
		}
		cardPieces, cardAttack := r.Speed()
		// The slow ones cost little, and attack too seldom for a short sample.
		m := Match{Mode: game.Versus, Games: 1 + int(20/cardAttack), Pieces: 200, Timed: true, Players: []*opponent.Opponent{opponent.Robot(r)}}
		result, _ := play(t, m)
		pieces, attack := result.Sides[0].Speed()
		if math.Abs(pieces/cardPieces-1) > 0.1 || math.Abs(attack-cardAttack) > 0.2*cardAttack+0.3 {
			t.Errorf("%s: %.2f pieces a second and %.1f attack a minute, but its card says %v and %v", name, pieces, attack, cardPieces, cardAttack)
		}
	}
}

func TestARobotPlaysInTurnByTheRulesOfTheMode(t *testing.T) {
	var seen []game.Mode
	spy := &opponent.Opponent{Think: time.Second, Player: watcher{robot.For(game.Classic), &seen}}
	for _, mode := range []game.Mode{game.Classic, game.League} {
		seen = nil
		match := Match{Mode: mode, Players: []*opponent.Opponent{spy}, Games: 1, Pieces: 30}
		result, err := match.Play(t.Context(), func(Game) {})
		if err != nil || result.Sides[0].Pieces != 30 || !slices.Equal(slices.Compact(seen), []game.Mode{mode}) {
			t.Errorf("%s: got %+v and %v, and the robot was shown %v", mode, result, err, slices.Compact(seen))
		}
	}
}

// watcher notes the mode of each position, and lets a robot play it without a deadline.
type watcher struct {
	robot *robot.Robot
	seen  *[]game.Mode
}

func (w watcher) Moves(ctx context.Context, p robot.Position) ([]robot.Move, error) {
	*w.seen = append(*w.seen, p.Mode)
	return w.robot.Moves(context.WithoutCancel(ctx), p)
}
