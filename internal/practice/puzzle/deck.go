package puzzle

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"time"

	"tetris/board"
	"tetris/game"
	"tetris/internal/practice"
	"tetris/piece"
	"tetris/robot"
)

// Card is a mistake from one of the player's games, to be tried until it sticks.
type Card struct {
	// ID is a hash of the position, so that a second review does not add it again.
	ID       string            `json:"id"`
	Position practice.Position `json:"position"`
	Best     Placement         `json:"best"`
	// Reason says what was wrong with the move that was played.
	Reason string `json:"reason"`
	// Streak counts the times in a row that it was solved.
	Streak int       `json:"streak,omitzero"`
	Due    time.Time `json:"due"`
	// Played is when its game began.
	Played time.Time `json:"played,omitzero"`
}

// Placement is the stored form of a move.
type Placement struct {
	Piece  string       `json:"piece"`
	Facing piece.Facing `json:"facing"`
	// X and Y are the bottom left corner of the piece's matrix.
	X    int8       `json:"x"`
	Y    int8       `json:"y"`
	Spin board.Spin `json:"spin,omitzero"`
	Hold bool       `json:"hold,omitzero"`
}

// NewCard returns the card of a game's piece in play, which holds only what the player saw.
func NewCard(g *game.Game, best robot.Move, reason string, played, now time.Time) Card {
	p := g.Position()
	p.Queue, p.Level, p.Dealing = p.Queue[:1+len(g.Previews())], 0, game.Dealing{Ends: true}
	id := fnv.New64a()
	fmt.Fprint(id, p.Well.Text(), p.Queue, p.Held)
	return Card{
		ID: strconv.FormatUint(id.Sum64(), 16), Position: practice.Position{Position: p}, Reason: reason, Due: now, Played: played,
		Best: Placement{best.Piece.Kind.String(), best.Piece.Facing, best.Piece.X, best.Piece.Y, best.Spin, best.Hold},
	}
}

// Puzzle returns the card as a puzzle, unless its move cannot be made.
func (c *Card) Puzzle() (*Puzzle, bool) {
	kind, err := piece.ParseKind(c.Best.Piece)
	best := piece.Piece{System: c.Position.System, Kind: kind, Facing: c.Best.Facing % 4, Cell: piece.Cell{X: c.Best.X, Y: c.Best.Y}}
	p := &Puzzle{Kind: Mistake, Position: c.Position.Position, Solution: []robot.Move{{Piece: best, Spin: c.Best.Spin, Hold: c.Best.Hold}}}
	_, solves := p.Actions()
	return p, err == nil && solves
}

// Deck is a player's cards.
type Deck []Card

// maxCards keeps a deck to what a person could work through.
const maxCards = 300

// Add takes in the cards that the deck lacks. A full deck lets go of the one that
// is best known or, if none was ever solved, of the one from the oldest game.
func (d *Deck) Add(cards ...Card) {
	for _, c := range cards {
		if d.index(c.ID) >= 0 {
			continue
		}
		if *d = append(*d, c); len(*d) > maxCards {
			stalest := slices.MinFunc(*d, func(a, b Card) int { return cmp.Or(b.Streak-a.Streak, a.Played.Compare(b.Played)) })
			i := d.index(stalest.ID)
			*d = slices.Delete(*d, i, i+1)
		}
	}
}

func (d *Deck) index(id string) int {
	return slices.IndexFunc(*d, func(c Card) bool { return c.ID == id })
}

// Next returns the card that is due first, other than the one just seen unless that is the only one.
func (d *Deck) Next(seen string) (Card, bool) {
	cards := slices.DeleteFunc(slices.Clone(*d), func(c Card) bool {
		_, sound := c.Puzzle()
		return c.ID == seen && len(*d) > 1 || !sound
	})
	if len(cards) == 0 {
		return Card{}, false
	}
	return slices.MinFunc(cards, func(a, b Card) int { return a.Due.Compare(b.Due) }), true
}

// Due counts the cards whose time has come.
func (d *Deck) Due(now time.Time) (count int) {
	for i := range *d {
		if !(*d)[i].Due.After(now) {
			count++
		}
	}
	return count
}

// Answer brings a failed card back after three others, and a solved one after a
// day, which doubles each time that it is solved again.
func (d *Deck) Answer(id string, solved bool, now time.Time) {
	const others, longestStreak = 3, 8
	i := d.index(id)
	if i < 0 {
		return
	}
	c := &(*d)[i]
	if solved {
		c.Due, c.Streak = now.Add(24*time.Hour<<max(0, min(c.Streak, longestStreak))), c.Streak+1
		return
	}
	c.Due, c.Streak = now, 0
	byDue := slices.SortedFunc(slices.Values(*d), func(a, b Card) int { return a.Due.Compare(b.Due) })
	if len(byDue) > others && byDue[others-1].Due.Before(now) {
		c.Due = byDue[others-1].Due.Add(time.Nanosecond)
	}
}
