package arena

import (
	"context"

	"tetris/game"
	"tetris/internal/replay"
	"tetris/robot"
)

// table is one game in play.
type table struct {
	match    *game.Match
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
	if t.recorder, err = replay.Create(m.Record, header); err != nil {
		return nil, err
	}
	t.match = t.recorder.Match()
	return t, nil
}

func (t *table) playInTurn(ctx context.Context, pieces int) {
	for range pieces {
		for s := range t.match.Seats() {
			if t.ended(ctx) {
				return
			}
			t.playTurn(ctx, s)
		}
	}
}

// playTurn lets a seat place a piece. Time passes only while it waits for that piece to come.
func (t *table) playTurn(ctx context.Context, s game.Seat) {
	g := t.match.Game(s)
	for before := g.Stats().Pieces; g.Stats().Pieces == before && t.match.Plays(s) && !t.ended(ctx); {
		if g.Delay() > 0 {
			t.match.Advance(t.recorder.Step)
		} else {
			input, _ := t.seats[s].pilot.Next(g)
			t.match.Apply(t.recorder.Step, s, input)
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
			t.match.Do(t.recorder.Step, game.Seat(i), game.Order{Kind: game.Leave})
		}
	}
}

func (t *table) result() Game {
	result := Game{Forfeit: t.forfeit()}
	for i, s := range t.seats {
		g := t.match.Game(game.Seat(i))
		result.sides[s.side] = Side{
			Pieces: g.Stats().Pieces, Attack: g.Stats().Attack, Ticks: g.Stats().Ticks,
			requests: s.contender.requests, thought: s.contender.thought,
		}
	}
	switch winner, decided := t.match.Places().Winner(); {
	case decided && t.seats[winner].side == 0:
		result.Outcome = Win
	case decided, len(t.seats) == 1 && (t.match.Left(0) || t.match.Game(0).Outcome() == game.ToppedOut):
		result.Outcome = Loss
	}
	return result
}
