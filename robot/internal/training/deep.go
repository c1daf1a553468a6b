package training

import (
	"encoding/binary"
	"hash/crc32"
	"math"

	"tetris/robot/internal/eval"
	"tetris/robot/internal/search"
)

// DeepPlan is everything that decides the result of a deep network's training.
type DeepPlan struct {
	Course DeepCourse
	Seed   uint64
	Rounds int
	// From is the checksum of the weights that it started from, or zero for random ones.
	From uint32
}

// deepProgress is what a checkpoint holds. Its field names differ from those of
// Progress, so that neither is read as the other.
type deepProgress struct {
	DeepPlan  DeepPlan
	DeepRound int
	DeepMiss  float64
	DeepModel deepModel
	DeepGames [games]eval.State
}

// DeepTrainer teaches a deep network what a search through a few random pieces finds.
type DeepTrainer struct {
	deepProgress
	net      *eval.Deep
	players  []*deepPlayer
	samples  []deepSample
	priors   [games][]priorSample
	gradient deepGradient
}

// NewDeep starts a plan from the given weights, or from random ones if those are nil.
func NewDeep(plan DeepPlan, from *eval.DeepWeights) *DeepTrainer {
	t := &DeepTrainer{net: eval.NewDeep(plan.Course.Rewards), samples: make([]deepSample, 2*PositionsPerRound)}
	random := streamOf(plan.Seed, 0, 0)
	t.DeepPlan, t.DeepModel = plan, newDeepModel(random)
	if from != nil {
		t.DeepModel.copyFrom(from)
		sum := crc32.NewIEEE()
		_ = binary.Write(sum, binary.LittleEndian, from) // A hash takes all that it is given.
		t.DeepPlan.From = sum.Sum32()
	}
	for i := range t.DeepGames {
		t.DeepGames[i] = plan.Course.start(random)
	}
	t.DeepModel.export(t.net.DeepWeights)
	return t
}

// Status implements Learner.
func (t *DeepTrainer) Status() Status { return Status{t.DeepRound, t.DeepPlan.Rounds, t.DeepMiss} }

// Network implements Learner.
func (t *DeepTrainer) Network() eval.Network { return t.net }

func (t *DeepTrainer) save() ([]byte, error) { return encode(&t.deepProgress) }

func (t *DeepTrainer) restore(data []byte) error {
	var saved deepProgress
	if decode(data, &saved) != nil || saved.DeepPlan != t.DeepPlan || len(saved.DeepModel.Weights) != deepRows {
		return errOtherPlan
	}
	t.deepProgress = saved
	t.DeepModel.export(t.net.DeepWeights)
	return nil
}

// RunRound implements Learner.
func (t *DeepTrainer) RunRound(threads int) {
	t.DeepRound++
	course := &t.DeepPlan.Course
	for len(t.players) < threads {
		t.players = append(t.players, &deepPlayer{course: course, net: t.net, searcher: search.Searcher{
			Limits: search.Limits{Width: course.Width, Odds: trainingOdds}, Judge: t.net, Generate: course.generator(),
		}})
	}
	shareGames(threads, func(thread, game int) {
		p := t.players[thread]
		p.random, p.priors = streamOf(t.DeepPlan.Seed, t.DeepRound, game), t.priors[game][:0]
		p.play(&t.DeepGames[game], t.samples[2*piecesPerGame*game:])
		t.priors[game] = p.priors
	})
	t.DeepMiss = t.fit()
}

func (t *DeepTrainer) fit() float64 {
	const topRate, topPriorRate, lastPriorRate = 0.001, 0.05, 0.01
	m, left := &t.DeepModel, 1-float64(t.DeepRound)/float64(t.DeepPlan.Rounds)
	rate := float32((lastRate + topRate*left*left) * min(1, float64(t.DeepRound)/warmUpRounds))
	squares := 0.0
	for n, i := range streamOf(t.DeepPlan.Seed, t.DeepRound, games).Perm(len(t.samples)) {
		squares += m.learn(&t.samples[i], &t.gradient)
		if (n+1)%batchSize == 0 {
			m.descend(&t.gradient, rate)
		}
	}
	for _, samples := range t.priors {
		for _, s := range samples {
			m.learnPrior(s, float32(lastPriorRate+topPriorRate*left))
		}
	}
	m.export(t.net.DeepWeights)
	return math.Sqrt(squares / float64(len(t.samples)))
}
