package training

import (
	"math"
	"math/rand/v2"

	"tetris/robot/internal/eval"
)

type row [eval.Hidden]float32

// model is a network in floating point, with the Adam optimiser's running
// means for each weight. Its last row is the output's.
type model struct {
	Weights, Mean, Variance []row
}

func newModel(inputs int, random *rand.Rand) model {
	m := model{Weights: make([]row, inputs+1), Mean: make([]row, inputs+1), Variance: make([]row, inputs+1)}
	for i := range inputs {
		for unit := range eval.Hidden {
			m.Weights[i][unit] = float32(0.01 + 0.05*random.NormFloat64())
		}
	}
	for unit := range eval.Hidden {
		m.output()[unit] = 0.25 - 0.5*float32(unit%2)
	}
	return m
}

func (m *model) output() *row { return &m.Weights[len(m.Weights)-1] }

// export rounds the weights into the integer network that plays.
func (m *model) export(n *eval.Net) {
	round := func(from *row, to *eval.Row) {
		for unit, weight := range from {
			to[unit] = toShort(weight)
		}
	}
	for i := range n.Inputs {
		round(&m.Weights[i], &n.Inputs[i])
	}
	round(m.output(), &n.Output)
}

// outlier is the error beyond which a sample pulls no harder.
const outlier = 3

// learn adds a sample's gradient, and returns its squared error.
func (m *model) learn(s *sample, gradient []row) float64 {
	var hidden, pull row
	for _, feature := range s.features.List() {
		hidden.add(&m.Weights[feature])
	}
	output, miss := m.output(), -float32(toFloat(s.worth))
	for unit, sum := range hidden {
		if sum > 0 {
			miss += sum * output[unit]
		}
	}
	slope := max(-outlier, min(outlier, miss))
	for unit, sum := range hidden {
		if sum > 0 {
			pull[unit] = slope * output[unit]
			gradient[len(gradient)-1][unit] += slope * sum
		}
	}
	for _, feature := range s.features.List() {
		gradient[feature].add(&pull)
	}
	return float64(miss * miss)
}

func (r *row) add(other *row) {
	for i := 0; i < len(r); i += 4 {
		r[i] += other[i]
		r[i+1] += other[i+1]
		r[i+2] += other[i+2]
		r[i+3] += other[i+3]
	}
}

// descend takes one step of Adam and zeroes the gradient. Rows that the batch
// did not touch are left alone, which is most of them.
func (m *model) descend(gradient []row, rate float32) {
	for i := range gradient {
		if gradient[i] != (row{}) {
			adam(m.Weights[i][:], m.Mean[i][:], m.Variance[i][:], gradient[i][:], rate)
		}
	}
}

func adam(weights, mean, variance, gradient []float32, rate float32) {
	const meanDecay, varianceDecay, epsilon = 0.9, 0.995, 0.05
	for unit, slope := range gradient {
		// The tiny terms keep unused weights' means from decaying into slow denormals.
		mean[unit] = meanDecay*mean[unit] + (1-meanDecay)*slope + 1e-20
		variance[unit] = varianceDecay*variance[unit] + (1-varianceDecay)*slope*slope + 1e-20
		weights[unit] -= rate * mean[unit] / (float32(math.Sqrt(float64(variance[unit]))) + epsilon)
	}
	clear(gradient)
}

func toShort(weight float32) int16 {
	return int16(max(math.MinInt16, min(math.MaxInt16, toValue(float64(weight)))))
}
