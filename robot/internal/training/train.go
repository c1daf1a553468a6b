// Package training teaches a network what states are worth, by fitted value
// iteration.
//
// In each round the network plays many games a few pieces on. For every state
// it looks one piece ahead, over all that could be dealt, and Adam moves the
// state's worth toward that better estimate, corrected by a fading share of
// how the estimates that followed it changed (TD(λ)). The result depends on the plan
// alone: not on the number of threads, nor on being stopped and resumed.
package training

import (
	"math"
	"math/rand/v2"
	"reflect"
	"sync"
	"sync/atomic"

	"tetris/robot/internal/eval"
)

const (
	games         = 128
	piecesPerGame = 32
	batchSize     = 512
	topRate       = 0.0015
	lastRate      = 0.00003
	warmUpRounds  = 20
)

// PositionsPerRound is the number of positions that a round learns from.
const PositionsPerRound = games * piecesPerGame

// Plan is everything that decides a training's result.
type Plan struct {
	Course Course
	Seed   uint64
	Rounds int
}

// Progress is what a checkpoint holds.
type Progress struct {
	Plan  Plan
	Round int
	// Miss is the root mean square of the errors on the latest round's positions.
	Miss  float64
	Model model
	Games [games]eval.State
}

// Trainer runs a plan, a round at a time.
type Trainer struct {
	Progress
	net      *eval.Net
	samples  []sample
	gradient []row
}

// New starts a plan from random weights.
func New(plan Plan) *Trainer {
	t := &Trainer{net: eval.NewNet(plan.Course.Aim, plan.Course.Rows, plan.Course.modern()), samples: make([]sample, 2*PositionsPerRound)}
	t.Plan = plan
	random := rand.New(rand.NewPCG(plan.Seed, 0))
	t.Model = newModel(len(t.net.Inputs), random)
	t.gradient = make([]row, len(t.Model.Weights))
	for i := range t.Games {
		t.Games[i] = plan.Course.start(random)
	}
	t.Model.export(t.net)
	return t
}

// Status implements Learner.
func (t *Trainer) Status() Status { return Status{t.Round, t.Plan.Rounds, t.Miss} }

// Network implements Learner.
func (t *Trainer) Network() eval.Network { return t.net }

func (t *Trainer) save() ([]byte, error) { return encode(&t.Progress) }

func (t *Trainer) restore(data []byte) error {
	var saved Progress
	if decode(data, &saved) != nil || !reflect.DeepEqual(saved.Plan, t.Plan) || len(saved.Model.Weights) != len(t.Model.Weights) {
		return errOtherPlan
	}
	t.Progress = saved
	t.Model.export(t.net)
	return nil
}

// RunRound implements Learner.
func (t *Trainer) RunRound(threads int) {
	t.Round++
	shareGames(threads, func(_, game int) {
		p := player{course: &t.Plan.Course, net: t.net, random: t.random(game)}
		p.play(&t.Games[game], t.samples[2*piecesPerGame*game:])
	})
	t.Miss = t.fit()
}

// shareGames has each game played by one of the threads.
func shareGames(threads int, play func(thread, game int)) {
	var (
		workers sync.WaitGroup
		taken   atomic.Int32
	)
	for thread := range threads {
		workers.Go(func() {
			for game := int(taken.Add(1)) - 1; game < games; game = int(taken.Add(1)) - 1 {
				play(thread, game)
			}
		})
	}
	workers.Wait()
}

// random returns the present round's stream of the given number.
func (t *Trainer) random(stream int) *rand.Rand { return streamOf(t.Plan.Seed, t.Round, stream) }

func streamOf(seed uint64, round, stream int) *rand.Rand {
	return rand.New(rand.NewPCG(seed, uint64(round)<<32|uint64(stream)))
}

func (t *Trainer) fit() float64 {
	left := 1 - float64(t.Round)/float64(t.Plan.Rounds)
	rate := float32((lastRate + topRate*left*left) * min(1, float64(t.Round)/warmUpRounds))
	squares := 0.0
	for n, i := range t.random(games).Perm(len(t.samples)) {
		squares += t.Model.learn(&t.samples[i], t.gradient)
		if (n+1)%batchSize == 0 {
			t.Model.descend(t.gradient, rate)
		}
	}
	t.Model.export(t.net)
	return math.Sqrt(squares / float64(len(t.samples)))
}
