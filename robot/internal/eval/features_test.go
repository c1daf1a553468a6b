package eval

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tetris/board"
	"tetris/piece"
)

func raggedBoard(random *rand.Rand) (b board.Board) {
	floor, density := random.IntN(22), 0.5+0.6*random.Float64()
	for x := range b {
		for y := range max(0, floor+random.IntN(7)-3) {
			if random.Float64() < density {
				b[x] |= 1 << y
			}
		}
	}
	if random.IntN(2) == 0 {
		b[random.IntN(board.Width)] &= 1<<random.IntN(floor+1) - 1
	}
	b.ClearFullRows()
	return b
}

func randomNet(random *rand.Rand, spins bool) *Net {
	n := NewNet(Rewards{Outlook: Outlook{Discount: One}}, 10, spins)
	for unit := range Hidden {
		n.Output[unit] = int16(random.Uint32())
		for i := range n.Inputs {
			n.Inputs[i][unit] = int16(random.Uint32())
		}
	}
	return n
}

func TestVectorCodeAgreesWithPlainGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	n, slots := randomNet(random, true), 0
	for range 30_000 {
		b := raggedBoard(random)
		hidden, ceiling := max(random.IntN(12), b.Top()-window), random.IntN(30)-2
		var got, want featureList
		describeStack(&got, &b, hidden, ceiling)
		plainDescribeStack(&want, &b, hidden, ceiling)
		if !slices.Equal(got[:stackSlots-1], want[:stackSlots-1]) {
			t.Fatalf("features of %v:\ngot  %v\nwant %v", b, got, want)
		}
		columns := plainSlotColumns(&b, hidden)
		if got := findSlotColumns(&b, hidden); got != columns {
			t.Fatalf("slot columns of %v: got %b, want %b", b, got, columns)
		}
		slots += int(flag(columns != 0))
		var f Features
		f.Describe(&State{Board: b, Ceiling: board.Visible, Bag: piece.All}, true)
		if got, want := forward(n.Inputs, f.List(), &n.Output), plainForward(n.Inputs, f.List(), &n.Output); got != want {
			t.Fatalf("output for %v: got %d, want %d", b, got, want)
		}
	}
	if slots < 1000 {
		t.Errorf("only %d boards had a slot, too few to test them", slots)
	}
}

func TestSlotsAreFound(t *testing.T) {
	for _, c := range []struct {
		rows  []string
		shape slotShape
		gaps  int
	}{
		{[]string{"##........", "#...######", "##.#######"}, doubleSlot, 0},
		{[]string{"...#......", "#...####..", "##.######."}, doubleSlot, 3},
		{[]string{"#.........", "##.#######"}, rooflessSlot, 6},
		{[]string{"##........", "#.........", "#.########", "#..#######", "#.########"}, tripleSlot, 0},
		{[]string{"........##", ".........#", ".#######.#", "#######..#", "########.#"}, tripleSlot, 1},
	} {
		b, err := board.Parse(c.rows)
		if err != nil {
			t.Fatal(err)
		}
		if got, found := bestSlot(&b); !found || got.shape != c.shape || got.gaps != c.gaps {
			t.Errorf("%v: got %+v, want shape %d with %d gaps", c.rows, got, c.shape, c.gaps)
		}
	}
}

func BenchmarkWorth(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	var states [4096]State
	for i := range states {
		states[i] = State{Board: raggedBoard(random), Ceiling: 30, Bag: piece.All}
	}
	for name, spins := range map[string]bool{"plain": false, "spins": true} {
		n := randomNet(random, spins)
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				n.Evaluate(&states[i%len(states)])
			}
		})
	}
}
