package training

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot/internal/eval"
	"tetris/robot/internal/movegen"
	"tetris/robot/internal/search"
)

// deepSample is a state with what a search from it found.
type deepSample struct {
	features    eval.DeepDescription
	worth, harm eval.Value
}

// priorSample is a placement, and whether it was among the best of its position.
type priorSample struct {
	clues eval.Clues
	good  bool
}

const (
	// goodPlacements is how many of a piece's best placements the prior should keep.
	goodPlacements = 3
	// trainingOdds lets a search skip placements that are good less than once in 13.
	trainingOdds = -5 * eval.OddsUnit / 2
	// The next position is the end of the best line, or with these chances a
	// state on the way or beside it: a search judges those too.
	stopChance  = 0.2
	strayChance = 0.3
)

// deepPlayer finds what states are worth, by searching them with pieces that the bag could deal.
type deepPlayer struct {
	course   *DeepCourse
	net      *eval.Deep
	random   *rand.Rand
	searcher search.Searcher
	moves    []movegen.Placement
	priors   []priorSample
}

// play moves a game on by a search for each pair of samples: its state and the mirror image.
func (p *deepPlayer) play(s *eval.State, samples []deepSample) {
	for i := range piecesPerGame {
		straight, mirrored, image := &samples[2*i], &samples[2*i+1], mirror(s)
		p.net.Describe(&straight.features, s)
		straight.harm = p.harm(s)
		straight.worth = p.net.Exposure(s)
		straight.worth = max(p.net.Rewards.Death, straight.worth+p.step(s))
		*mirrored = *straight
		p.net.Describe(&mirrored.features, &image)
	}
}

// harm estimates what the chance of an attack right now takes from a state's worth.
func (p *deepPlayer) harm(s *eval.State) (sum eval.Value) {
	const tries = 4
	if p.net.Rewards.Attacked == 0 {
		return 0
	}
	for range tries {
		attacked := *s
		addStrongAttack(&attacked, p.random)
		if _, alive := game.Spawn(&attacked.Board, piece.Piece{System: p.course.rules().System, Kind: piece.T}); alive {
			sum += p.net.Evaluate(&attacked)
		} else {
			sum += p.net.Rewards.Death
		}
	}
	return (sum/tries - p.net.Evaluate(s)).Times(p.net.Rewards.Attacked)
}

// step returns the value of the best line from a state, and moves the state on.
func (p *deepPlayer) step(s *eval.State) eval.Value {
	root := search.Root{Rules: p.course.rules(), State: *s, Holds: true, CanHold: true, Shortlists: true}
	queue := make([]piece.Piece, p.course.Depth)
	for i := range queue {
		queue[i] = piece.Piece{System: p.course.rules().System, Kind: draw(&root.State, p.random)}
	}
	value, line := p.net.Rewards.Death, []search.Move(nil)
	if spawned, alive := game.Spawn(&s.Board, queue[0]); alive {
		root.Piece, root.Next = spawned, queue[1:]
		value, line = p.searcher.BestLine(&root)
	}
	if len(line) < len(queue) || !p.follow(s, queue, line) || p.random.Float64() < p.course.Restart {
		*s = p.course.start(p.random)
	}
	return value
}

// follow plays some of a line, with the attacks that arrive meanwhile, and reports whether the game goes on.
func (p *deepPlayer) follow(s *eval.State, queue []piece.Piece, line []search.Move) bool {
	studied, luck := p.random.IntN(len(line)), p.random.Float64()
	if luck < stopChance+strayChance {
		line = line[:studied+1]
	}
	var landing game.Landing
	for i, move := range line {
		s.Bag = p.course.rules().BagAfter(s.Bag, queue[i].Kind)
		if move.Piece.Kind != queue[i].Kind {
			s.Held = queue[i].Kind
		}
		if i == studied {
			if ranked := p.study(s, move.Placement); luck < strayChance {
				move.Placement = ranked[min(int(3*p.random.ExpFloat64()), len(ranked)-1)]
			}
		}
		before := s.GarbageRows
		s.Play(p.course.rules(), move.Placement, &landing)
		if landing.LockedOut || p.net.Won(s) {
			return false
		}
		if guessed := int(s.GarbageRows-before) + landing.Dug; guessed > 0 {
			dealDigRows(s, guessed, guessed, p.random)
		}
		if p.random.Float64() < toFloat(p.net.Rewards.Attacked) {
			addStrongAttack(s, p.random)
			break // The rest of the line was for the board as it was.
		}
	}
	return s.Board.Top() < board.Visible+4
}

// study ranks all the placements of a chosen one's piece, and keeps them for the prior to learn from.
func (p *deepPlayer) study(s *eval.State, chosen movegen.Placement) []movegen.Placement {
	spawned, _ := game.Spawn(&s.Board, piece.Piece{System: p.course.rules().System, Kind: chosen.Piece.Kind})
	p.moves = p.course.generator()(p.moves[:0], &s.Board, spawned)
	values := make(map[piece.Piece]eval.Value, len(p.moves))
	for _, move := range p.moves {
		var landing game.Landing
		after := *s
		after.Play(p.course.rules(), move, &landing)
		values[move.Piece] = p.net.Reward(&landing) + p.net.Effort(&s.Board, move, false) + p.net.Evaluate(&after)
	}
	slices.SortStableFunc(p.moves, func(a, b movegen.Placement) int { return cmp.Compare(values[b.Piece], values[a.Piece]) })
	var surface eval.Surface
	surface.Survey(&s.Board)
	for rank, move := range p.moves {
		if clues, clears := surface.Clues(move.Piece); !clears {
			p.priors = append(p.priors, priorSample{clues, rank < goodPlacements || move.Piece == chosen.Piece})
		}
	}
	return p.moves
}
