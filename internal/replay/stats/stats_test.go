package stats

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tetris/board"
	"tetris/game"
	"tetris/internal/dev/replaytest"
	"tetris/internal/replay"
)

// tallied plays actions; one that ends in + is the repeat of a held key.
func tallied(t *testing.T, setup game.Setup, rows []string, who replay.Controller, actions string) *Tally {
	t.Helper()
	var err error
	setup.Board, err = board.Parse(rows)
	if err != nil {
		t.Fatal(err)
	}
	m, err := game.NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	tally := &Tally{}
	for word := range strings.FieldsSeq(actions) {
		name, repeat := strings.CutSuffix(word, "+")
		action, err := game.ParseAction(name)
		if err != nil {
			t.Fatal(err)
		}
		m.Apply(func(s game.Step) { tally.Step(&m, s, who) }, 0, game.Input{Action: action, Repeat: repeat})
	}
	return tally
}

func TestFinesse(t *testing.T) {
	sprint := func(queue string) game.Setup { return game.Setup{Mode: game.Sprint, Queue: queue} }
	for name, c := range map[string]struct {
		setup          game.Setup
		rows           []string
		who            replay.Controller
		actions        string
		judged, faults int
	}{
		"a plain drop":                  {setup: sprint("T"), actions: "drop", judged: 1},
		"held to the wall":              {setup: sprint("O"), actions: "left left+ left+ left+ drop", judged: 1},
		"tapped to the wall":            {setup: sprint("O"), actions: "left left left left drop", judged: 1, faults: 1},
		"back from the wall":            {setup: sprint("O"), actions: "left left+ left+ left+ right drop", judged: 1},
		"three taps for that":           {setup: sprint("O"), actions: "left left left drop", judged: 1, faults: 1},
		"three turns for one":           {setup: sprint("T"), actions: "cw cw cw drop", judged: 1, faults: 1},
		"two turns for a flip":          {setup: sprint("T"), actions: "cw cw drop", judged: 1},
		"the wrong turn of an S":        {setup: sprint("S"), actions: "cw left drop", judged: 1, faults: 1},
		"a plain hold":                  {setup: sprint("T O"), actions: "hold left drop", judged: 1},
		"keys before a hold":            {setup: sprint("T O"), actions: "left right hold drop", judged: 1, faults: 1},
		"a key left down before a hold": {setup: sprint("T O"), actions: "left+ hold drop", judged: 1},
		"round a tower":                 {setup: sprint("I"), rows: slices.Repeat([]string{".....#...."}, 18), actions: "right cw right right+ right+ drop", judged: 1},
		"fumbling by a tower":           {setup: sprint("I"), rows: slices.Repeat([]string{".....#...."}, 18), actions: "right right cw right right drop", judged: 1, faults: 1},
		"each piece by itself":          {setup: sprint("T O"), actions: "left right drop drop", judged: 2, faults: 1},
		"the robot is not judged":       {setup: sprint("T"), who: replay.Robot, actions: "left right drop"},
		"nor is Classic":                {actions: "left right drop"},
		"nor is instant gravity":        {setup: game.Setup{Mode: game.Marathon, Level: 20}, actions: "left right drop"},
		"nor is a tuck": {
			setup: sprint("O"), rows: []string{"####......", "..........", ".........."},
			actions: strings.Repeat("down+ ", 19) + "left left drop",
		},
	} {
		if got := tallied(t, c.setup, c.rows, c.who, c.actions); got.FinesseJudged != c.judged || got.FinesseFaults != c.faults {
			t.Errorf("%s: %d faults in %d, want %d in %d", name, got.FinesseFaults, got.FinesseJudged, c.faults, c.judged)
		}
	}
}

func TestAFaultHasTheKeysPressedAndTheShortest(t *testing.T) {
	m, err := game.NewMatch(game.Setup{Mode: game.Sprint, Queue: "T O"})
	if err != nil {
		t.Fatal(err)
	}
	var (
		finesse Finesse
		fault   *Fault
	)
	left, right, hold := game.Input{Action: game.Left}, game.Input{Action: game.Right}, game.Input{Action: game.Hold}
	for _, in := range []game.Input{right, hold, left, left, left, {Action: game.Left, Repeat: true}, {Action: game.Drop}} {
		m.Apply(func(s game.Step) { _, fault = finesse.Step(m.Game(0), s, replay.Person) }, 0, in)
	}
	toWall := Press{Action: game.Left, Held: true}
	pressed := []Press{{Action: game.Right}, {Action: game.Hold}, {Action: game.Left}, {Action: game.Left}, toWall}
	if fault == nil || fault.Piece != 1 || !slices.Equal(fault.Pressed, pressed) || !slices.Equal(fault.Shortest, []Press{{Action: game.Hold}, toWall}) {
		t.Errorf("the fault is %+v", fault)
	}
}

func TestKeysAndClears(t *testing.T) {
	rows := slices.Repeat([]string{"#####.####"}, 8)
	got := tallied(t, game.Setup{Mode: game.Ultra, Queue: "I I"}, rows, replay.Person, "cw down down+ drop cw drop")
	want := Clears{Rows: [5]int{4: 2}, BackToBacks: 1, Perfects: 1, Chain: 1, BestCombo: 1}
	if got.Clears != want || got.KeysPerPiece() != 2.5 {
		t.Errorf("got %+v and %v keys a piece", got.Clears, got.KeysPerPiece())
	}
}

// table tallies a game as it is recorded.
type table struct {
	*replay.Recorder
	tally Tally
}

func (t *table) Step(s game.Step) {
	t.Recorder.Step(s)
	t.tally.Step(t.Match(), s, t.Control(0))
}

func TestARecordingTalliesAsItsGameDid(t *testing.T) {
	recorded := &table{Recorder: replaytest.Start(t, replay.Header{Setup: game.Setup{Mode: game.Versus}})}
	replaytest.Play(t, recorded, 20)
	recorded.SetControl(0, replay.Robot)
	replaytest.Play(t, recorded, 40)
	got := &Of(replaytest.Finish(t, recorded.Recorder))[0]
	if spans := got.Heights(10); !reflect.DeepEqual(*got, recorded.tally) || spans[0].Robot || !spans[9].Robot || spans[9].Height == 0 {
		t.Errorf("the tallies differ, or the spans are wrong: %v", spans)
	}
}

func TestThePlotKeepsAPeakInItsPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const n = 50
		length := game.Ticks(rapid.IntRange(n, 30000).Draw(t, "length"))
		peak := game.Ticks(rapid.IntRange(0, int(length)).Draw(t, "peak"))
		var p plot
		for now := range length + 1 {
			p.add(now, 1, replay.Person)
			if now == peak {
				p.add(now, 9, replay.Person)
			}
		}
		place, spans := int(peak*n/(length+1)), p.resample(n, length)
		for i, span := range spans {
			if span.Height != 1 && (span.Height != 9 || i < place-1 || i > place+1) {
				t.Fatalf("span %d is %d high, and the peak is in span %d", i, span.Height, place)
			}
		}
		if !slices.Contains(spans, Span{Height: 9}) {
			t.Fatal("the peak is lost")
		}
	})
}
