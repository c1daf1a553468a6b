package stats

import (
	"tetris/game"
	"tetris/internal/replay"
)

// Span describes a stretch of a game's time.
type Span struct {
	// Height is the stack's greatest, in rows.
	Height int
	// Robot says that the robot had the seat at some moment.
	Robot bool
}

func (s Span) merged(other Span) Span {
	return Span{max(s.Height, other.Height), s.Robot || other.Robot}
}

// plotSpans keeps at least one span for every two pixels of a wide timeline.
const plotSpans = 2048

// plot holds a game of any length in the same room: whenever the spans run
// out, neighbours merge and each covers twice the time.
type plot struct {
	spans [plotSpans]Span
	used  int
	// A span covers 1<<scale ticks.
	scale  uint
	latest Span
}

func (p *plot) add(now game.Ticks, height int, who replay.Controller) {
	for now>>p.scale >= plotSpans {
		for i := range p.used {
			span := p.spans[i]
			p.spans[i] = Span{}
			p.spans[i/2] = p.spans[i/2].merged(span)
		}
		p.used, p.scale = (p.used+1)/2, p.scale+1
	}
	span, at := Span{height, who == replay.Robot}, int(now>>p.scale)
	if p.used == 0 {
		p.latest = span
	}
	for ; p.used < at; p.used++ {
		p.spans[p.used] = p.latest
	}
	p.spans[at], p.used, p.latest = p.spans[at].merged(span), at+1, span
}

func (p *plot) resample(n int, length game.Ticks) []Span {
	spans := make([]Span, n)
	for i := range spans {
		from := (length + 1) * game.Ticks(i) / game.Ticks(n)
		to := max(from, (length+1)*game.Ticks(i+1)/game.Ticks(n)-1)
		for _, span := range p.spans[from>>p.scale : to>>p.scale+1] {
			spans[i] = spans[i].merged(span)
		}
	}
	return spans
}
