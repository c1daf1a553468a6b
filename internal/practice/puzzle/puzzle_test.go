package puzzle

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tetris/board"
	"tetris/game"
	"tetris/internal/practice"
	"tetris/piece"
	"tetris/robot"
)

func TestEveryKindAndDifficultyIsMadeFromItsSeedAndSolvedByItsKeys(t *testing.T) {
	for kind := range Mistake {
		for d := Easiest; d <= Hardest; d++ {
			p, err := Make(t.Context(), kind, d, 7)
			again, _ := Make(t.Context(), kind, d, 7)
			if err != nil || !reflect.DeepEqual(p, again) || len(p.Position.Queue) > mostPieces || len(p.Solution) < min(int(d)+1, 5) {
				t.Fatalf("%v %d: %+v, %v", kind, d, p, err)
			}
			// A plain game, as tetris sim runs, must reach the goal by the same keys.
			g, _ := game.New(game.Setup{
				Mode: game.Sprint, Board: *p.Position.Well.Board(), Queue: strings.Join(strings.Split(practice.Letters(practice.Kinds(p.Position.Queue)), ""), " "),
			})
			actions, _ := p.Actions()
			for _, a := range actions {
				g.Apply(a)
			}
			if l := g.LastLock(); ![...]bool{Perfect: l.Perfect, TSpin: isTSpin(l), Dig: l.Cleared.Has(0) && g.Stats().Lines >= p.GarbageRows}[kind] {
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
		card := NewCard(&g, robot.Move{Piece: g.Board().Dropped(inPlay)}, "", now, now.Add(time.Duration(seed)*time.Second))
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
	card := func(day int) Card { return Card{ID: strconv.Itoa(day), Played: time.Time{}.AddDate(0, 0, day)} }
	for day := range maxCards + later {
		deck.Add(card(day))
	}
	deck.Add(card(0)) // A review of an old game pushes nothing out.
	if len(deck) != maxCards || deck[0].ID != card(later).ID || deck[maxCards-1].ID != card(maxCards+later-1).ID {
		t.Errorf("%d cards, from day %s to day %s", len(deck), deck[0].ID, deck[len(deck)-1].ID)
	}
}
