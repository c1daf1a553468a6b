package search

import (
	"context"
	"time"
)

// maxWidth bounds the memory of a search with a distant deadline.
const maxWidth = 20_000

// budget says how many parents each layer gets: a fixed number, or an equal
// share of the time that is left.
type budget struct {
	ctx                context.Context
	deadline, layerEnd time.Time
	timed              bool
	width, spent       int
}

func newBudget(ctx context.Context, width int) budget {
	b := budget{ctx: ctx, width: min(width, maxWidth)}
	b.deadline, b.timed = ctx.Deadline()
	if b.timed {
		b.width = maxWidth
	}
	return b
}

func (b *budget) startLayer(layersLeft int) {
	b.spent = 0
	if b.timed {
		// The last layer still has to be ranked when its time is up.
		const ranking = 0.05
		now := time.Now()
		b.layerEnd = now.Add(time.Duration(float64(b.deadline.Sub(now)) / (float64(layersLeft) + ranking)))
	}
}

// spend reports whether there is room for one more parent. There always is for the first.
func (b *budget) spend() bool {
	b.spent++
	return b.spent == 1 || b.spent <= b.width && b.ctx.Err() == nil && (!b.timed || time.Now().Before(b.layerEnd))
}
