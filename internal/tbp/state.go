package tbp

import (
	"encoding/json"
	"errors"
	"fmt"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot"
)

const (
	// maxPreviews bounds what a player is shown of a very long queue.
	maxPreviews = 14
	// maxQueue is more pieces than a start has room for.
	maxQueue = 1_000_000
	// maxCombo is far beyond the last combo that adds to an attack.
	maxCombo = 100
)

// rules are those that the protocol assumes.
var rules = game.Versus.Rules()

// state is all that the protocol tells of a game.
type state struct {
	board board.Board
	// kinds is only sent, so a move does not keep it up to date.
	kinds board.Well
	// queue starts with the piece in play.
	queue  []piece.Kind
	held   piece.Kind
	bag    piece.Set // none if unknown
	streak game.Streak
}

// Speaks reports whether the protocol can tell a bot all that it needs to play a mode by legal moves.
func Speaks(mode game.Mode) bool {
	r := mode.Rules()
	return r.System == rules.System && r.Hold && !r.Turned
}

// Told returns what the protocol would tell a bot of a position: nothing of
// garbage or gravity. A player that is shown only this has no edge over a bot.
func Told(p robot.Position) robot.Position {
	told, _ := stateOf(&p).position()
	told.Mode = p.Mode
	return told
}

func stateOf(p *robot.Position) *state {
	s := &state{board: p.Board, kinds: p.Well, queue: []piece.Kind{p.Piece.Kind}, held: p.Held, bag: p.Bag, streak: p.Streak}
	for _, next := range p.Next {
		s.queue = append(s.queue, next.Kind)
	}
	if !p.CanHold {
		// The protocol cannot forbid a hold, but this makes one pointless.
		s.held = p.Piece.Kind
	}
	return s
}

// position reports false if there is no piece yet, or no room for it.
func (s *state) position() (robot.Position, bool) {
	p := robot.Position{Mode: game.Versus, Board: s.board, Held: s.held, CanHold: true, Bag: s.bag, Streak: s.streak}
	if len(s.queue) == 0 {
		return p, false
	}
	next := s.queue[1:]
	if len(next) > maxPreviews {
		next, p.Bag = next[:maxPreviews], 0
	}
	for _, kind := range next {
		p.Next = append(p.Next, piece.Piece{System: piece.Modern, Kind: kind})
	}
	var alive bool
	p.Piece, alive = game.Spawn(&s.board, piece.Piece{System: piece.Modern, Kind: s.queue[0]})
	return p, alive
}

// start returns the message that tells the state. It has every field and all
// 40 rows, because well-known bots crash on less.
func (s *state) start() startMessage {
	m := startMessage{header: header{startType}, Combo: s.streak.Clears, BackToBack: s.streak.BackToBack}
	for _, kind := range s.queue {
		m.Queue = append(m.Queue, kind.String())
	}
	if s.held != piece.None {
		m.Hold = new(s.held.String())
	}
	for y := range board.Height {
		row := make([]*string, board.Width)
		for x := range row {
			if kind, _ := s.kinds.At(x, y); kind != piece.None {
				row[x] = new(kind.String())
			} else if s.board.Filled(x, y) {
				row[x] = new("G")
			}
		}
		m.Board = append(m.Board, row)
	}
	if s.bag != 0 {
		bag := randomizer{Type: sevenBag}
		for kind := range s.bag.Kinds() {
			bag.BagState = append(bag.BagState, kind.String())
		}
		m.Randomizer, _ = json.Marshal(bag) // Strings always encode.
	}
	return m
}

func readStart(line []byte) (*state, error) {
	var m startMessage
	err := json.Unmarshal(line, &m)
	if err != nil {
		return nil, err
	}
	s := &state{
		bag:    readBag(m.Randomizer),
		streak: game.Streak{Clears: min(max(m.Combo, 0), maxCombo), BackToBack: m.BackToBack},
	}
	if m.Hold != nil {
		s.held, err = piece.ParseKind(*m.Hold)
		if err != nil {
			return nil, err
		}
	}
	for _, letter := range m.Queue {
		kind, err := piece.ParseKind(letter)
		if err != nil {
			return nil, err
		}
		s.queue = append(s.queue, kind)
	}
	s.board, err = readBoard(m.Board)
	if err != nil {
		return nil, err
	}
	return s, nil
}

func readBoard(rows [][]*string) (b board.Board, err error) {
	for y, row := range rows {
		if len(row) != board.Width {
			return b, fmt.Errorf("board row y=%d has %d cells: it must have %d", y, len(row), board.Width)
		}
		for x, cell := range row {
			if cell == nil {
				continue
			}
			if y >= board.Height {
				return b, fmt.Errorf("board has a cell at y=%d: the top row is y=%d", y, board.Height-1)
			}
			b[x] |= 1 << y
		}
	}
	if cleared := b; cleared.ClearFullRows() != 0 {
		return b, errors.New("board has a full row: clear it first")
	}
	return b, nil
}

// readBag returns none for any randomizer but a well-formed 7-bag.
func readBag(text json.RawMessage) (bag piece.Set) {
	var r randomizer
	if json.Unmarshal(text, &r) != nil || r.Type != sevenBag || r.BagState == nil {
		return 0
	}
	for _, letter := range r.BagState {
		kind, err := piece.ParseKind(letter)
		if err != nil {
			return 0
		}
		bag = bag.With(kind)
	}
	return rules.BagAfter(bag, piece.None) // An empty bag is a new one.
}

// addPiece carries out a new_piece message.
func (s *state) addPiece(line []byte) error {
	var m newPieceMessage
	if err := json.Unmarshal(line, &m); err != nil {
		return err
	}
	kind, err := piece.ParseKind(m.Piece)
	if err != nil {
		return err
	}
	if len(s.queue) >= maxQueue {
		return fmt.Errorf("the queue is at its limit of %d pieces", maxQueue)
	}
	s.queue = append(s.queue, kind)
	if s.bag.Has(kind) {
		s.bag = rules.BagAfter(s.bag, kind)
	} else {
		s.bag = 0
	}
	return nil
}

// play carries out a play message. The frontend is the judge of what can be
// reached, so any free place will do.
func (s *state) play(line []byte) error {
	var m playMessage
	if err := json.Unmarshal(line, &m); err != nil {
		return err
	}
	placed, err := m.Move.Location.piece(&s.board)
	if err != nil {
		return fmt.Errorf("%v: %w", m.Move.Location, err)
	}
	if !s.take(placed.Kind) {
		return fmt.Errorf("%v is neither in play nor to be had by hold", placed.Kind)
	}
	rules.Land(new(game.Landing), &s.board, &s.streak, placed, m.Move.claimedSpin(placed), 0, 0, &game.Moment{})
	return nil
}

// take uses up a piece, by hold if it is not the one in play.
func (s *state) take(kind piece.Kind) bool {
	if len(s.queue) == 0 {
		return false
	}
	inPlay, rest := s.queue[0], s.queue[1:]
	if kind == inPlay {
		s.queue = rest
		return true
	}
	next := piece.None
	if len(rest) > 0 {
		next = rest[0]
	}
	comes, fromQueue := game.AfterHold(s.held, next)
	if kind != comes {
		return false
	}
	if fromQueue {
		rest = rest[1:]
	}
	s.held, s.queue = inPlay, rest
	return true
}
