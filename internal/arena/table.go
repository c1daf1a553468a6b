package arena

import (
	"context"

	"tetris/game"
	"tetris/internal/replay"
	"tetris/robot"
)

// table is one game in play.
type table struct {
	match    game.Match
	recorder *replay.Recorder
	seats    []seat
}

type seat struct {
	// side is the player's place in the match's list.
	side      int
	contender *contender
	pilot     *robot.Pilot
}

func (m *Match) newTable(ctx context.Context, setup game.Setup, sides []int) (t *table, err error) {
	t = &table{}
	t.match, err = game.NewMatch(setup)
	if err != nil {
		return nil, err
	}
	header := replay.Header{Setup: setup, Untimed: !m.Timed}
	for i, side := range sides {
		c := &contender{player: m.Players[side], match: ctx, inTurn: !m.Timed}
		pace := robot.Untimed
		if m.Timed {
			pace = c.player.Pace
		}
		t.seats = append(t.seats, seat{side, c, robot.NewPilot(c, pace)})
		header.Bots[i] = c.player.Name
	}
	t.recorder, err = replay.Create(m.Record, header, &t.match)
	return t, err
}

func (t *table) playInTurn(ctx context.Context, pieces int) {
	for range pieces {
		for s := range t.match.Seats() {
			for locked := false; !locked; {
				if t.ended(ctx) {
					return
				}
				input, _ := t.seats[s].pilot.Next(t.match.Game(s))
				locked = t.match.Apply(t.recorder.Step, s, input).Has(game.Locked)
			}
		}
	}
}

// playTimed stops when the quicker side has placed its pieces.
func (t *table) playTimed(ctx context.Context, pieces int) {
	var sources []game.Source
	for _, s := range t.seats {
		sources = append(sources, s.pilot)
	}
	first, last := t.match.Game(0), t.match.Game(t.match.Seats()-1)
	for !t.ended(ctx) && max(first.Stats().Pieces, last.Stats().Pieces) < pieces {
		t.match.Advance(t.recorder.Step, sources...)
	}
}

func (t *table) ended(ctx context.Context) bool {
	return t.match.Over() || ctx.Err() != nil || t.forfeit() != nil
}

func (t *table) forfeit() *Forfeit {
	for _, s := range t.seats {
		if err := s.pilot.Err(); err != nil {
			return &Forfeit{s.side, s.contender.player.Name, err}
		}
	}
	return nil
}

func (t *table) recordForfeit() {
	for i, s := range t.seats {
		if s.pilot.Err() != nil {
			t.recorder.MarkForfeit(game.Seat(i))
		}
	}
}

func (t *table) result() Game {
	result := Game{Forfeit: t.forfeit()}
	var lost [2]bool
	for i, s := range t.seats {
		g := t.match.Game(game.Seat(i))
		result.sides[s.side] = Side{
			Pieces: g.Stats().Pieces, Attack: g.Stats().Attack, Ticks: g.Stats().Ticks,
			requests: s.contender.requests, thought: s.contender.thought,
		}
		lost[s.side] = g.Outcome() == game.ToppedOut
	}
	if f := result.Forfeit; f != nil {
		lost = [2]bool{f.Side == 0, f.Side == 1}
	}
	switch {
	case lost[0] == lost[1]:
		result.Outcome = Draw
	case lost[0]:
		result.Outcome = Loss
	default:
		result.Outcome = Win
	}
	return result
}
