package tbp

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot"
)

// spy is a player that drops the piece where it is, and keeps the last position.
type spy struct {
	seen    robot.Position
	patient bool
}

func (s *spy) Moves(ctx context.Context, p robot.Position) ([]robot.Move, error) {
	s.seen = p
	if s.patient {
		<-ctx.Done()
	}
	return []robot.Move{{Piece: p.Board.Dropped(p.Piece)}}, nil
}

// talk gives a server some lines, and returns its answers after the info.
func talk(tb testing.TB, player robot.Player, lines ...string) (answers string, warnings []string) {
	tb.Helper()
	var out strings.Builder
	s := Server{Player: player, Think: time.Millisecond, Warn: func(err error) { warnings = append(warnings, err.Error()) }}
	if err := s.Serve(tb.Context(), strings.NewReader(strings.Join(lines, "\n")), &out); err != nil {
		tb.Fatal(err)
	}
	_, answers, _ = strings.Cut(out.String(), "\n")
	return answers, warnings
}

func encoded(tb testing.TB, message any) string {
	tb.Helper()
	text, err := json.Marshal(message)
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

const (
	suggest = `{"type":"suggest"}`
	noMoves = `{"type":"suggestion","moves":[]}` + "\n"
	flatT   = `{"type":"suggestion","moves":[{"location":{"type":"T","orientation":"north","x":4,"y":0},"spin":"none"}]}` + "\n"
)

func TestWhatIsUnknownIsIgnored(t *testing.T) {
	got, warnings := talk(t, new(spy),
		`{"type":"rules","randomizer":"tgm","gravity":[1]}`, "", " \r",
		`{"type":"weather","queue":3,"board":"wet"}`,
		`{"type":"start","queue":[],"randomizer":{"type":"future","bag_state":7},"colour":{}}`,
		`{"type":"new_piece","piece":"T"}`, suggest, suggest,
		`{"type":"stop"}`, `{"type":"new_piece","piece":"T"}`, suggest,
		`{"type":"quit"}`, suggest,
	)
	if want := `{"type":"ready"}` + "\n" + flatT + flatT + noMoves; got != want || warnings != nil {
		t.Errorf("got %s and the warnings %q, want %s", got, warnings, want)
	}
}

func TestABadMessageIsNamedAndTheNextStartMendsIt(t *testing.T) {
	const start = `{"type":"start","queue":["T","O"]}`
	for bad, want := range map[string]string{
		`{"type":"start","queue":["X"]}`:    "unknown piece",
		`{"type":"start","hold":"?"}`:       "unknown piece",
		`{"type":"start","board":[[null]]}`: "must have 10",
		`{"type":"new_piece"}`:              "unknown piece",
		`{"type":"play","move":{"location":{"type":"I","orientation":"north","x":4,"y":0}}}`:  "neither in play nor",
		`{"type":"play","move":{"location":{"type":"T","orientation":"north","x":4,"y":-1}}}`: "does not fit",
		`{"type":"start","board":[["G","G","G","G","G","G","G","G","G","G"]]}`:                "full row",
	} {
		got, warnings := talk(t, new(spy), start, bad, suggest, start, suggest)
		if got != noMoves+flatT || len(warnings) != 1 || !strings.HasPrefix(warnings[0], "line 2: ") || !strings.Contains(warnings[0], want) {
			t.Errorf("%s: got %s and the warnings %q, want %q", bad, got, warnings, want)
		}
	}
}

func TestADeadBoardHasNoMoves(t *testing.T) {
	p := positionOf(t, strings.Repeat(".######### ", 21), "T")
	if got, _ := talk(t, new(spy), encoded(t, stateOf(&p).start()), suggest); got != noMoves {
		t.Errorf("got %s", got)
	}
}

// TestTheServerFollowsARealGame tells of a game only by play and new_piece,
// so the server has to keep the board, hold, bag and streak by itself.
func TestTheServerFollowsARealGame(t *testing.T) {
	g, err := game.New(game.Setup{Mode: game.Versus, Seed: 3})
	if err != nil {
		t.Fatal(err)
	}
	player := robot.For(game.Versus)
	player.SetDepth(2)
	first := robot.See(&g)
	lines := []string{encoded(t, stateOf(&first).start())}
	for range 60 {
		before := robot.See(&g)
		moves, _ := player.Moves(t.Context(), Told(before))
		best := moves[0]
		best.Hold = best.Piece.Kind != before.Piece.Kind
		keys, ok := robot.Route(&g, best, robot.Untimed)
		for _, key := range keys {
			g.Apply(key.Action)
		}
		if !ok || g.LastLock().Spin != best.Spin {
			t.Fatalf("%+v was suggested, but %+v locked", best, g.LastLock())
		}
		lines = append(lines, encoded(t, playMessage{header{playType}, moveOf(best)}))
		revealed := g.Previews()[4:]
		if best.Hold && before.Held == piece.None {
			revealed = g.Previews()[3:]
		}
		for _, next := range revealed {
			lines = append(lines, encoded(t, newPieceMessage{header{newPieceType}, next.Kind.String()}))
		}

		var watcher spy
		_, warnings := talk(t, &watcher, lines...)
		want := robot.See(&g)
		want.Gravity, want.Well = 0, board.Well{}
		if !reflect.DeepEqual(watcher.seen, want) || warnings != nil {
			t.Fatalf("the server has %+v and warned %q; the game has %+v", watcher.seen, warnings, want)
		}
	}
	if g.Stats().Attack == 0 || g.Held() == piece.None {
		t.Error("the game had no attack or no hold, so it tested too little")
	}
}

func TestTheClockRunsFromWhenThePositionArrives(t *testing.T) {
	const think = 50 * time.Millisecond
	for pause, want := range map[time.Duration]time.Duration{0: think, think / 2: think, 3 * think: 3 * think} {
		synctest.Test(t, func(t *testing.T) {
			in, frontend := io.Pipe()
			go func() {
				_, _ = io.WriteString(frontend, `{"type":"start","queue":["T"]}`+"\n")
				time.Sleep(pause)
				_, _ = io.WriteString(frontend, suggest+"\n")
				_ = frontend.Close()
			}()
			var out strings.Builder
			s, start := Server{Player: &spy{patient: true}, Think: think}, time.Now()
			err := s.Serve(t.Context(), in, &out)
			if took := time.Since(start); took != want || err != nil || !strings.HasSuffix(out.String(), flatT) {
				t.Errorf("asked after %v: answered %s after %v, %v", pause, &out, took, err)
			}
		})
	}
}

func TestToldHidesWhatABotCannotKnow(t *testing.T) {
	want := positionOf(t, tSlot, "T O")
	p := want
	want.Gravity, want.Well, p.WaitingGarbage, p.GarbageRows = 0, board.Well{}, 5, 2
	if got := Told(p); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// FuzzServe holds that any input gets only well-formed answers.
func FuzzServe(f *testing.F) {
	f.Add(`{"type":"start","hold":"I","queue":["T","O","S"],"combo":2,"back_to_back":true,` +
		`"board":[["G","G","G",null,null,null,"G","G","G","G"]],"randomizer":{"type":"seven_bag","bag_state":["Z"]}}` + "\n" + suggest + "\n" +
		`{"type":"play","move":{"location":{"type":"T","orientation":"north","x":4,"y":0},"spin":"mini"}}` + "\n" +
		`{"type":"new_piece","piece":"Z"}` + "\n" + suggest)
	f.Add(`{"type":"start","queue":["T"]}` + "\n" + suggest)
	player := robot.For(game.Versus)
	f.Fuzz(func(t *testing.T, input string) {
		answers, _ := talk(t, player, input)
		for line := range strings.Lines(answers) {
			if what, err := typeOf([]byte(line)); err != nil || what != readyType && what != suggestionType {
				t.Errorf("answered %q", line)
			}
		}
	})
}

// FuzzSuggestion holds that whatever a bot says, the moves that pass fit and rest.
func FuzzSuggestion(f *testing.F) {
	f.Add([]byte(flatT))
	f.Add(bytes.Replace([]byte(flatT), []byte(`"north","x":4,"y":0`), []byte(`"south","x":2,"y":1`), 1))
	p := positionOf(f, tSlot, "T I")
	f.Fuzz(func(t *testing.T, line []byte) {
		var suggestion suggestionMessage
		if json.Unmarshal(line, &suggestion) != nil {
			return
		}
		moves, _ := readSuggestion(suggestion.Moves, &p)
		for _, m := range moves {
			if !p.Board.Fits(m.Piece) || !p.Board.Rests(m.Piece) || m.Hold != (m.Piece.Kind == piece.I) {
				t.Errorf("passed %+v", m)
			}
		}
	})
}
