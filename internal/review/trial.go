package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tetris/piece"
	"tetris/robot"
)

// cells tells one move from another.
type cells = [4]piece.Cell

// opinion is a juror's view of a position: each move, best first, and what it gains over the one played.
type opinion struct {
	juror
	moves []robot.Move
	gains map[cells]float64
	// loss is the most that an allowed move gains.
	loss float64
}

// trial is one placement before the jury.
type trial struct {
	*hearing
	played   Play
	sound    func(robot.Move) bool
	opinions []opinion
}

func (t *trial) mayRecommend(m robot.Move) bool {
	return robot.WithinReach(t.game, m) && (t.sound == nil || t.sound(m))
}

// deliberate has the jurors compare the move with all others, at first sight and then by a search.
func (t *trial) deliberate() Judgement {
	loss := t.firstLook()
	if loss < leastLoss {
		return Judgement{Loss: loss}
	}
	better, gain := t.agreed()
	margin := doubt
	if before := &t.position.Board; t.played.Fatal || new(outcomeOf(*before, t.played.Piece)).Holes() > before.Holes()+1 {
		margin = 0
	}
	verdict := Judgement{Loss: cmp.Or(gain, loss)}
	if gain >= leastLoss+margin && t.search(better, &verdict, leastDeepLoss+margin) {
		verdict.IsMistake, verdict.OnlyMove = true, t.onlyMove(better)
	}
	return verdict
}

// firstLook returns the least loss that a juror sees, asking no more of them once one is content.
func (t *trial) firstLook() float64 {
	loss := mostLoss
	for _, member := range t.jury.jurors {
		if o, ok := t.ask(member); ok {
			t.opinions, loss = append(t.opinions, o), min(loss, o.loss)
		}
		if loss < leastLoss {
			break
		}
	}
	if len(t.opinions) == 0 {
		return 0
	}
	return loss
}

// ask fails if a juror that is shallow never thinks of the move that was played, such as one that needs a flip.
func (t *trial) ask(member juror) (o opinion, ok bool) {
	o = opinion{juror: member, gains: map[cells]float64{}}
	if member.shallow {
		o.moves, _ = member.Moves(context.Background(), t.position)
	} else {
		o.moves = member.Rate(t.position, t.played.Move)
	}
	own := slices.IndexFunc(o.moves, func(m robot.Move) bool { return m.Piece.Cells() == t.played.Piece.Cells() })
	if own < 0 && !t.played.Fatal {
		return o, false
	}
	played := robot.Move{Value: math.MinInt32}
	if own >= 0 {
		played = o.moves[own]
	}
	for _, m := range o.moves {
		gain := min(mostLoss, member.weight*member.Loss(&t.position, m, played))
		if gain > 0 && t.position.Board.Covers(m.Piece) {
			gain *= tuckShare
		}
		o.gains[m.Piece.Cells()] = gain
		if !t.kept.spoiledBy(&t.position, t.played.Piece, m.Piece) {
			o.loss = max(o.loss, gain)
		}
	}
	return o, true
}

// gains returns the least and the mean of what the jurors say that a move gains.
func (t *trial) gains(m robot.Move) (least, mean float64) {
	least = mostLoss
	for _, o := range t.opinions {
		gain := o.gains[m.Piece.Cells()]
		least, mean = min(least, gain), mean+gain/float64(len(t.opinions))
	}
	return least, mean
}

// agreed returns the move within a person's reach that the jury likes best, of those that every juror clearly prefers.
func (t *trial) agreed() (better robot.Move, gain float64) {
	const tries = 4
	moves := slices.DeleteFunc(slices.Clone(t.opinions[len(t.opinions)-1].moves), func(m robot.Move) bool {
		least, _ := t.gains(m)
		return least < leastLoss || t.kept.spoiledBy(&t.position, t.played.Piece, m.Piece)
	})
	score := func(m robot.Move) float64 {
		least, mean := t.gains(m)
		return least + mean
	}
	slices.SortStableFunc(moves, func(a, b robot.Move) int { return cmp.Compare(score(b), score(a)) })
	for _, m := range moves[:min(len(moves), tries)] {
		if t.mayRecommend(m) {
			gain, _ = t.gains(m)
			return m, gain
		}
	}
	return better, 0
}

// search has each juror play the moves on through the known pieces. It reports
// whether the mistake stands: no juror finds a plan behind it, and together they still see a loss.
func (t *trial) search(better robot.Move, m *Judgement, least float64) bool {
	var sum, searches, clearest float64
	for _, o := range slices.Backward(t.opinions) {
		if o.shallow || len(o.moves) == 0 {
			continue
		}
		lines := o.Compare(t.ctx, t.position, t.played.Move, better, o.moves[0])
		played, playable := lineOf(lines, t.played.Move)
		instead, _ := lineOf(lines, better)
		if !playable {
			played = robot.Candidate{Line: []robot.Move{t.played.Move}, Purpose: robot.Purpose{Kind: robot.EndsGame}, Loss: mostLoss}
		}
		if o.plans && played.Loss < least {
			m.Loss = played.Loss
			return false
		}
		sum, searches = sum+played.Loss, searches+1
		// The lines on show are those that tell the two moves apart best.
		if gap := played.Loss - instead.Loss; instead.Line != nil && gap > clearest {
			clearest, m.Played, m.Better = gap, leadOf(played), leadOf(instead)
		}
	}
	if sum < least*searches || clearest == 0 {
		m.Loss = leastDeepLoss
		return false
	}
	return true
}

func lineOf(lines []robot.Candidate, first robot.Move) (robot.Candidate, bool) {
	i := slices.IndexFunc(lines, func(c robot.Candidate) bool { return c.Line[0].Piece.Cells() == first.Piece.Cells() })
	if i < 0 {
		return robot.Candidate{}, false
	}
	return lines[i], true
}

// onlyMove reports whether the jury as a whole puts a move clearly above all others.
func (t *trial) onlyMove(better robot.Move) bool {
	const margin = 0.2
	_, own := t.gains(better)
	return !slices.ContainsFunc(t.opinions[len(t.opinions)-1].moves, func(m robot.Move) bool {
		_, mean := t.gains(m)
		return m.Piece.Cells() != better.Piece.Cells() && mean > own-margin
	})
}
