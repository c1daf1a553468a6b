package training

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/blas/gonum"

	"tetris/robot/internal/eval"
)

// Where each part of a deep network lies among a deepModel's weights. All parts
// are cut into rows of the first layer's width, so that Adam can skip those that
// a batch did not touch.
const (
	first, second = eval.FirstUnits, eval.SecondUnits

	// layerRow starts a row for each second unit, with its weights from the first units.
	layerRow = int(eval.DeepFeatures)
	// biasRow holds the second units' biases; outputRow their weights for the worth and then for the harm.
	biasRow   = layerRow + second
	outputRow = biasRow + 1
	deepRows  = outputRow + 1
)

type deepRow [first]float32

// deepModel is a deep network in floating point, with Adam's running means.
type deepModel struct {
	Weights, Mean, Variance []deepRow
	Prior                   []float32
}

func newDeepModel(random *rand.Rand) deepModel {
	m := deepModel{make([]deepRow, deepRows), make([]deepRow, deepRows), make([]deepRow, deepRows), make([]float32, eval.PriorSize)}
	for i := range biasRow {
		mean, spread := 0.004, 0.02
		if i >= layerRow {
			mean, spread = 0, 0.15
		}
		for unit := range first {
			m.Weights[i][unit] = float32(mean + spread*random.NormFloat64())
		}
	}
	for unit := range second {
		m.Weights[biasRow][unit] = 0.1
		m.Weights[outputRow][unit] = 0.2 - 0.4*float32(unit%2)
	}
	return m
}

// exchange visits every weight of the model and its twin in the integer network.
func (m *deepModel) exchange(w *eval.DeepWeights, short func(*float32, *int16), long func(*float32, *int32, float64)) {
	for i := range w.Inputs {
		for unit := range first {
			short(&m.Weights[i][unit], &w.Inputs[i][unit])
		}
	}
	for unit := range second {
		for from := range first {
			short(&m.Weights[layerRow+unit][from], &w.Layer.Weights[from/2][unit][from%2])
		}
		long(&m.Weights[biasRow][unit], &w.Layer.Biases[unit], float64(eval.One*eval.One))
		long(&m.Weights[outputRow][unit], &w.Worth[unit], float64(eval.One))
		long(&m.Weights[outputRow][second+unit], &w.Harm[unit], float64(eval.One))
	}
}

// export rounds the weights into the integer network that plays.
func (m *deepModel) export(w *eval.DeepWeights) {
	m.exchange(w,
		func(from *float32, to *int16) { *to = toShort(*from) },
		func(from *float32, to *int32, one float64) { *to = int32(math.Round(float64(*from) * one)) })
	for i, odds := range m.Prior {
		w.Prior[i] = int8(max(math.MinInt8, min(math.MaxInt8, math.Round(float64(odds)*eval.OddsUnit))))
	}
}

// copyFrom undoes export.
func (m *deepModel) copyFrom(w *eval.DeepWeights) {
	m.exchange(w,
		func(to *float32, from *int16) { *to = float32(toFloat(eval.Value(*from))) },
		func(to *float32, from *int32, one float64) { *to = float32(float64(*from) / one) })
	for i, odds := range w.Prior {
		m.Prior[i] = float32(odds) / eval.OddsUnit
	}
}

// deepGradient is the sum of a batch's gradients, with the input rows that it has touched.
type deepGradient struct {
	rows    [deepRows]deepRow
	touched [deepRows]bool
}

// harmWeight makes up for the harm being a small part of the worth.
const harmWeight = 2

// learn adds a sample's gradient, and returns the squared error of its worth.
func (m *deepModel) learn(s *deepSample, g *deepGradient) float64 {
	var (
		lower, pull deepRow
		upper       [second]float32
	)
	for _, feature := range s.features.List() {
		lower.addTimes(1, &m.Weights[feature])
	}
	for unit := range lower {
		lower[unit] = max(lower[unit], 0)
	}
	output := &m.Weights[outputRow]
	miss, harmMiss := -float32(toFloat(s.worth)), -float32(toFloat(s.harm))
	for unit := range upper {
		upper[unit] = max(0, m.Weights[biasRow][unit]+lower.dot(&m.Weights[layerRow+unit]))
		miss += upper[unit] * output[unit]
		harmMiss += upper[unit] * output[second+unit]
	}
	slope, harmSlope := max(-outlier, min(outlier, miss)), harmWeight*harmMiss
	for unit, value := range upper {
		if value > 0 {
			back := slope*output[unit] + harmSlope*output[second+unit]
			g.rows[outputRow][unit] += slope * value
			g.rows[outputRow][second+unit] += harmSlope * value
			g.rows[biasRow][unit] += back
			g.rows[layerRow+unit].addTimes(back, &lower)
			pull.addTimes(back, &m.Weights[layerRow+unit])
		}
	}
	for unit, value := range lower {
		if value == 0 {
			pull[unit] = 0
		}
	}
	for _, feature := range s.features.List() {
		g.rows[feature].addTimes(1, &pull)
		g.touched[feature] = true
	}
	return float64(miss * miss)
}

var blas gonum.Implementation

func (r *deepRow) addTimes(factor float32, other *deepRow) {
	blas.Saxpy(first, factor, other[:], 1, r[:], 1)
}

func (r *deepRow) dot(other *deepRow) float32 { return blas.Sdot(first, r[:], 1, other[:], 1) }

// descend takes one step of Adam and zeroes the gradient.
func (m *deepModel) descend(g *deepGradient, rate float32) {
	for i := range g.rows {
		if g.touched[i] || i >= layerRow {
			adam(m.Weights[i][:], m.Mean[i][:], m.Variance[i][:], g.rows[i][:], rate)
			g.touched[i] = false
		}
	}
}

// learnPrior takes one step of logistic regression.
func (m *deepModel) learnPrior(s priorSample, rate float32) {
	odds := m.Prior[s.clues[0]] + m.Prior[s.clues[1]] + m.Prior[s.clues[2]]
	miss := float32(1 / (1 + math.Exp(-float64(odds))))
	if s.good {
		miss--
	}
	for _, clue := range s.clues {
		m.Prior[clue] -= rate * miss
	}
}
