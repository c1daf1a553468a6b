package practice

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

// storedPosition is the JSON form of a Position.
type storedPosition struct {
	Mode string `json:"mode"`
	// Rules are those of a mode that is not built in.
	Rules json.RawMessage `json:"rules,omitempty"`
	// Board and Guide hold rows, top first, with a piece's letter, # or a dot for each cell.
	Board []string `json:"board,omitempty"`
	Guide []string `json:"guide,omitempty"`
	Queue string   `json:"queue,omitzero"`
	// Facings has a digit for each piece of the queue, unless all face north.
	Facings     string         `json:"facings,omitzero"`
	Hold        string         `json:"hold,omitzero"`
	HoldUsed    bool           `json:"hold_used,omitzero"`
	Clears      int            `json:"clears,omitzero"`
	BackToBack  bool           `json:"back_to_back,omitzero"`
	Chain       int16          `json:"chain,omitzero"`
	GarbageRows int            `json:"garbage_rows,omitzero"`
	Waiting     []storedAttack `json:"waiting,omitempty"`
	Ends        bool           `json:"ends,omitzero"`
	Seed        uint64         `json:"seed,omitzero"`
	Draws       int            `json:"draws,omitzero"`
	Bag         string         `json:"bag,omitzero"`
	Page        int            `json:"page,omitzero"`
	Played      bool           `json:"played,omitzero"`
}

type storedAttack struct {
	Rows int16 `json:"rows"`
	Hole int8  `json:"hole"`
}

// MarshalJSON implements json.Marshaler.
func (p Position) MarshalJSON() ([]byte, error) {
	s := storedPosition{
		Mode: p.Mode.String(), Board: p.Well.Text(), Guide: p.Guide.Text(), Queue: Letters(Kinds(p.Queue)),
		HoldUsed: p.HoldUsed, Clears: p.Streak.Clears, BackToBack: p.Streak.BackToBack, Chain: p.Streak.Chain, Page: p.Page, Played: p.Played,
		Ends: p.Dealing.Ends, Seed: p.Dealing.Seed, Draws: p.Dealing.Draws, Bag: Letters(slices.Collect(p.Dealing.Bag.Kinds())),
	}
	s.GarbageRows = p.GarbageRows
	if !p.Mode.BuiltIn() {
		s.Rules, _ = json.Marshal(p.Mode.Rules()) // They are numbers and text.
	}
	for _, attack := range p.Waiting {
		s.Waiting = append(s.Waiting, storedAttack(attack))
	}
	if p.Held != piece.None {
		s.Hold = p.Held.String()
	}
	if slices.ContainsFunc(p.Queue, func(next piece.Piece) bool { return next.Facing != piece.North }) {
		for _, next := range p.Queue {
			s.Facings += strconv.Itoa(int(next.Facing))
		}
	}
	return json.Marshal(s)
}

// UnmarshalJSON implements json.Unmarshaler. It refuses a position that cannot be played from.
func (p *Position) UnmarshalJSON(text []byte) error {
	var s storedPosition
	if err := json.Unmarshal(text, &s); err != nil {
		return err
	}
	mode, modeErr := game.ParseMode(s.Mode)
	if s.Rules != nil {
		mode, modeErr = game.DecodeMode(s.Rules)
	}
	well, wellErr := board.ParseWell(s.Board)
	guide, guideErr := board.ParseWell(s.Guide)
	kinds, kindsErr := ParseQueue(s.Queue)
	held, heldErr := ParseQueue(s.Hold)
	bag, bagErr := ParseQueue(s.Bag)
	if err := cmp.Or(modeErr, wellErr, guideErr, kindsErr, heldErr, bagErr); err != nil {
		return err
	}
	*p = Position{Guide: guide, Page: max(s.Page, 0), Played: s.Played, Position: game.Position{
		Mode: mode, Well: well, Held: cmp.Or(held...), HoldUsed: s.HoldUsed,
		Streak: game.Streak{Clears: s.Clears, BackToBack: s.BackToBack, Chain: s.Chain}, Dealing: game.Dealing{Ends: s.Ends, Seed: s.Seed},
	}}
	for i, kind := range kinds {
		p.Queue = append(p.Queue, piece.Piece{System: mode.System(), Kind: kind})
		if i < len(s.Facings) {
			p.Queue[i].Facing = piece.Facing(s.Facings[i]-'0') % 4
		}
	}
	p.GarbageRows = s.GarbageRows
	for _, attack := range s.Waiting {
		p.Waiting = append(p.Waiting, game.Attack(attack))
	}
	for _, kind := range bag {
		p.Dealing.Bag = p.Dealing.Bag.With(kind)
	}
	// The draws come last, since checking a position makes all of them.
	_, err := (&Room{Now: *p}).Match()
	p.Dealing.Draws = max(0, s.Draws) % game.MaxDraws
	return err
}

// Saved is a position that the player has named.
type Saved struct {
	Name     string   `json:"name"`
	Position Position `json:"position"`
}

// MaxSaved is the most positions that can be saved.
const MaxSaved = 1000
