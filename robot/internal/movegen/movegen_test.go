package movegen

import (
	"encoding/json"
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

type restingPlaces map[[4]piece.Cell]board.Spin

// walk is the plain rules: every move, turn and step, one at a time.
func walk(b *board.Board, from piece.Piece, instantGravity bool) restingPlaces {
	return walkBy(b, from, instantGravity, game.TSpins, quarterTurns[:]...)
}

func walkBy(b *board.Board, from piece.Piece, instantGravity bool, spins game.Spins, turns ...piece.Turn) restingPlaces {
	found, seen := restingPlaces{}, map[piece.Piece]bool{}
	var visit func(piece.Piece, board.Spin)
	visit = func(p piece.Piece, spin board.Spin) {
		if !b.Fits(p) {
			return
		}
		if b.Rests(p) {
			found[p.Cells()] = max(found[p.Cells()], spin)
		}
		if seen[p] {
			return
		}
		seen[p] = true
		visit(p.Moved(0, -1), board.NoSpin)
		if instantGravity && !b.Rests(p) {
			return
		}
		visit(p.Moved(-1, 0), board.NoSpin)
		visit(p.Moved(1, 0), board.NoSpin)
		for _, turn := range turns {
			if turned, spin, ok := b.Turn(p, turn); ok {
				visit(turned, spins.Of(b, turned, spin))
			}
		}
	}
	visit(from, board.NoSpin)
	return found
}

func raggedBoard(random *rand.Rand) (b board.Board) {
	height, density := random.IntN(24), 0.15+0.6*random.Float64()
	for x := range b {
		for y := range max(0, height-random.IntN(5)) {
			if random.Float64() < density {
				b[x] |= 1 << y
			}
		}
	}
	b.ClearFullRows()
	return b
}

func TestGeneratorsAgreeWithThePlainRules(t *testing.T) {
	random, spins := rand.New(rand.NewPCG(1, 2)), 0
	for range 4000 {
		b := raggedBoard(random)
		from, ok := game.Spawn(&b, piece.Piece{System: piece.System(random.IntN(2)), Kind: piece.I + piece.Kind(random.IntN(7))})
		if !ok {
			continue
		}
		if midFall := from.Turned(piece.Turn(random.IntN(4))).Moved(int8(random.IntN(9)-4), -int8(random.IntN(12))); random.IntN(2) == 0 && b.Fits(midFall) {
			from = midFall
		}
		for instantGravity, generate := range map[bool]Generator{false: Reachable, true: Grounded} {
			got, placements := restingPlaces{}, generate(nil, &b, from)
			for _, placed := range placements {
				got[placed.Piece.Cells()] = placed.Spin
				spins += int(placed.Spin)
			}
			if want := walk(&b, from, instantGravity); !maps.Equal(got, want) || len(placements) != len(want) {
				well := board.NewWell(b)
				t.Fatalf("%+v, instant gravity %v, on\n%s\ngot  %v\nwant %v", from, instantGravity, strings.Join(well.Text(), "\n"), got, want)
			}
		}
	}
	if spins < 100 {
		t.Errorf("the boards allowed only %d spins, too few to test them", spins)
	}
}

var leagueBoards = flag.Int("boards", 5000, "how many random boards League's generators are tried on")

func TestLeagueGeneratorsAgreeWithThePlainRules(t *testing.T) {
	random, rules, otherSpins, byFlip := rand.New(rand.NewPCG(5, 6)), game.League.Rules(), 0, 0
	for tried := 0; tried < *leagueBoards; {
		b := raggedBoard(random)
		from, ok := game.Spawn(&b, piece.Piece{System: rules.System, Kind: piece.I + piece.Kind(random.IntN(7))})
		if !ok {
			continue
		}
		tried++
		if midFall := from.Turned(piece.Turn(random.IntN(4))).Moved(int8(random.IntN(9)-4), -int8(random.IntN(12))); random.IntN(2) == 0 && b.Fits(midFall) {
			from = midFall
		}
		for _, instant := range []bool{false, true} {
			got, placements := restingPlaces{}, For(rules, instant)(nil, &b, from)
			for _, placed := range placements {
				if got[placed.Piece.Cells()] = placed.Spin; placed.Spin != board.NoSpin && from.Kind != piece.T {
					otherSpins++
				}
			}
			want := walkBy(&b, from, instant, rules.Spins, piece.Clockwise, piece.Anticlockwise, piece.Flip)
			if !maps.Equal(got, want) || len(placements) != len(want) {
				well := board.NewWell(b)
				t.Fatalf("%+v, instant gravity %v, on\n%s\ngot  %v\nwant %v", from, instant, strings.Join(well.Text(), "\n"), got, want)
			}
			byFlip += len(want) - len(walk(&b, from, instant))
		}
	}
	if otherSpins < 100 || byFlip < 100 {
		t.Errorf("only %d spins of other pieces and %d places that take a flip, too few to test them", otherSpins, byFlip)
	}
}

func TestDropsFallStraightAndStayUnderTheCeiling(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		b, ceiling := raggedBoard(random), 4+random.IntN(20)
		p := piece.Piece{System: piece.Modern, Kind: piece.I + piece.Kind(random.IntN(7)), Cell: piece.Cell{Y: 30}}
		got, want := restingPlaces{}, restingPlaces{}
		for _, placed := range Drops(ceiling)(nil, &b, p) {
			got[placed.Piece.Cells()] = placed.Spin
		}
		for i := range 4 * 12 {
			p.Facing, p.X = piece.Facing(i%4), int8(i/4-2)
			if b.Fits(p) {
				if landed := b.Dropped(p); int(landed.Corner().Y+landed.Shape().Height) <= ceiling {
					want[landed.Cells()] = board.NoSpin
				}
			}
		}
		if !maps.Equal(got, want) {
			t.Fatalf("%v under %d on %v: got %v, want %v", p.Kind, ceiling, b, got, want)
		}
	}
}

func kinds(tb testing.TB, letters string) (queue []piece.Kind) {
	tb.Helper()
	for _, letter := range letters {
		kind, err := piece.ParseKind(string(letter))
		if err != nil {
			tb.Fatal(err)
		}
		queue = append(queue, kind)
	}
	return queue
}

func TestPerftOnAnEmptyBoard(t *testing.T) {
	for queue, want := range map[string]uint64{"I": 17, "IO": 153, "IOL": 5266, "IOLJ": 188374, "IOLJS": 3497187, "TIOLJ": 7451934} {
		if got := Perft(t.Context(), &board.Board{}, kinds(t, queue)); got != want {
			t.Errorf("%s: %d nodes, want %d", queue, got, want)
		}
	}
}

func TestPerftMatchesCobraOnRaggedBoards(t *testing.T) {
	text, err := os.ReadFile("testdata/placements.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		var position struct {
			Board  []string
			Counts map[string]uint64
		}
		if err := json.Unmarshal([]byte(line), &position); err != nil {
			t.Fatal(err)
		}
		b, err := board.Parse(position.Board)
		if err != nil {
			t.Fatal(err)
		}
		for letter, want := range position.Counts {
			if got := Perft(t.Context(), &b, kinds(t, letter)); got != want {
				t.Errorf("%s on %v: %d placements, want %d", letter, position.Board, got, want)
			}
		}
	}
}

func BenchmarkPerft(b *testing.B) {
	queue, nodes := kinds(b, "IOLJSZ"), uint64(0)
	for b.Loop() {
		nodes += Perft(b.Context(), &board.Board{}, queue)
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}
