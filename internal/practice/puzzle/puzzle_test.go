package puzzle

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tetris/board"
	"tetris/game"
	"tetris/internal/practice"
	"tetris/internal/review"
	"tetris/piece"
)

func TestEveryKindAndDifficultyIsMadeFromItsSeedAndSolvedByItsKeys(t *testing.T) {
	for kind := range Mistake {
		for d := Easiest; d <= Hardest; d++ {
			p, err := Make(t.Context(), kind, d, 7)
			again, _ := Make(t.Context(), kind, d, 7)
			if err != nil || !reflect.DeepEqual(p, again) || len(p.Position.Queue) > mostPieces || len(p.Solution) != grades[kind][d].pieces {
				t.Fatalf("%v %d: %+v, %v", kind, d, p, err)
			}
			// A plain game, as tetris sim runs, must reach the goal by the same keys.
			g, _ := game.New(game.Setup{
				Mode: game.Sprint, Board: *p.Position.Well.Board(), Queue: strings.Join(strings.Split(practice.Letters(practice.Kinds(p.Position.Queue)), ""), " "),
			})
			p.Position.Dealing = game.Dealing{}
			actions, _ := p.Actions()
			for _, a := range actions {
				g.Apply(a)
			}
			if l := g.LastLock(); ![...]bool{Perfect: l.Perfect, TSpin: isTSpin(l), Dig: l.Cleared.Has(0) && g.Stats().Lines >= p.Position.GarbageRows}[kind] {
				t.Errorf("%v %d ends in %+v", kind, d, l)
			}
		}
	}
}

func TestAnySolutionCountsAndRunningOutFails(t *testing.T) {
	well, _ := board.ParseWell([]string{"######....", "######...."})
	p := Puzzle{Kind: Perfect, Position: positionOf(well, []piece.Kind{piece.O, piece.O})}
	for keys, want := range map[string]Verdict{"rrdrrrrd": Solved, "rrrrdrrd": Solved, "rrd": Open, "dd": Failed} {
		attempt, match, _ := p.Try()
		for _, key := range keys {
			attempt.Step(match.Game(0), match.Game(0).Apply(map[rune]game.Action{'r': game.Right, 'd': game.Drop}[key]))
		}
		if attempt.Verdict != want {
			t.Errorf("%s gives %d, want %d", keys, attempt.Verdict, want)
		}
	}
}

func TestAFailedCardComesBackSoonAndASolvedOneLaterEachTime(t *testing.T) {
	var deck Deck
	now := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	for seed := range uint64(8) {
		g, _ := game.New(game.Setup{Mode: game.Sprint, Seed: seed})
		inPlay, _ := g.Piece()
		best := g.Board().Dropped(inPlay)
		card := Card{
			ID: strconv.FormatUint(seed, 10), Position: practice.Position{Position: g.Position()}, Due: now.Add(time.Duration(seed) * time.Second),
			Best: Placement{Piece: best.Kind.String(), X: best.X, Y: best.Y},
		}
		deck.Add(card)
		deck.Add(card)
	}
	now = now.Add(time.Hour)
	var order []int
	for card := (Card{}); len(order) < 9; {
		card, _ = deck.Next(card.ID)
		deck.Answer(card.ID, len(order) > 0, now)
		order = append(order, deck.index(card.ID))
	}
	if want := []int{0, 1, 2, 3, 0, 4, 5, 6, 7}; !slices.Equal(order, want) || deck.Due(now) != 0 {
		t.Errorf("the cards came as %v, want %v", order, want)
	}
	deck.Answer(deck[1].ID, true, now)
	if wait := deck[1].Due.Sub(now); wait != 48*time.Hour {
		t.Errorf("a card that was solved twice waits %v", wait)
	}
}

func TestRecentMistakesReplaceTheStalest(t *testing.T) {
	const later = 395
	var deck Deck
	card := func(day int) Card {
		c := Card{ID: strconv.Itoa(day), Played: time.Time{}.AddDate(0, 0, day)}
		c.Position.Well = board.NewWell(board.Board{board.Rows(day)})
		return c
	}
	for day := range maxCards + later {
		deck.Add(card(day))
	}
	deck.Add(card(0)) // A review of an old game pushes nothing out.
	if len(deck) != maxCards || deck[0].ID != card(later).ID || deck[maxCards-1].ID != card(maxCards+later-1).ID {
		t.Errorf("%d cards, from day %s to day %s", len(deck), deck[0].ID, deck[len(deck)-1].ID)
	}
}

func TestAPuzzleIsAsHardAsItsShortestSolution(t *testing.T) {
	// It was dealt with six pieces as one of the hardest, but fewer will do.
	well, _ := board.ParseWell([]string{".Z........", "ZZ....SSL.", "Z....SSZL.", "JJ.LOOZZLL"})
	queue, _ := practice.ParseQueue("IIOJST")
	if p := (&Puzzle{Kind: TSpin, Position: positionOf(well, queue)}); grades[TSpin][Hardest].fits(p) {
		t.Error("it still counts as one of the hardest")
	}
	// Each O can go in either place, and the second can be played first.
	well, _ = board.ParseWell([]string{"######....", "######...."})
	p := &Puzzle{Kind: Perfect, Position: positionOf(well, []piece.Kind{piece.O, piece.O})}
	if ways := p.ways(2, anyWays); ways != 2 {
		t.Errorf("%d ways, want 2", ways)
	}
	hard, _ := Make(t.Context(), TSpin, Hardest, 1)
	if last := hard.Position.Queue[len(hard.Position.Queue)-1]; last.Kind == piece.T {
		t.Error("the T of a hard puzzle comes last")
	}
}

func TestTheSentencesOfTheFirstVersionBecomeCodes(t *testing.T) {
	for sentence, want := range map[string]storedReason{
		"Covers the well and leaves 12 new holes.":                           {{Kind: review.CoversWell}, {Kind: review.LeavesHoles, Count: 12}},
		"Misses a T-spin double and makes a deep, narrow gap.":               {{Kind: review.MissesSpin, Count: 2}, {Kind: review.MakesGap}},
		"Stacks 1 row higher than it needs to and leaves a rougher surface.": {{Kind: review.StacksHigh, Count: 1}, {Kind: review.LeavesRough}},
		"Misses a perfect clear.":                                            {{Kind: review.MissesPerfectClear, Count: 1}},
	} {
		var got storedReason
		if err := json.Unmarshal([]byte(strconv.Quote(sentence)), &got); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gives %v, %v", sentence, got, err)
		}
	}
}
