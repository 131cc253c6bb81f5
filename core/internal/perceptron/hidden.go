package perceptron

import "github.com/kadi/kadi/core/internal/hash"

// Units is the size of a hidden layer.
const Units = 32

// Hidden is the input to a layer of rectified units, which is a [Scorer]'s scores for that
// many classes. Even units vote for a move and odd ones against it, with fixed strength,
// so only the first layer learns, and the perceptron's rule serves for it. The layer finds
// conjunctions of features that no template lists.
type Hidden [Units]int32

// Add sums the inputs of two sets of features.
func (h *Hidden) Add(other *Hidden) {
	for u := range h {
		h[u] += other[u]
	}
}

var Damping int32 = 4

// Vote is the layer's score.
func (h *Hidden) Vote() int32 { return h.Share(h) }

// Share is the part of the layer's score that is owed to a part of its input.
func (h *Hidden) Share(part *Hidden) int32 {
	var vote int32
	for u := 0; u < Units; u += 2 {
		vote += part[u]&(-h[u]>>31) - part[u+1]&(-h[u+1]>>31)
	}
	return vote / Damping
}

// NewHiddenTrainer starts a hidden layer. Its features begin with small, arbitrary weights, or all units would learn alike.
func NewHiddenTrainer(patience float64, spread int32) *Trainer {
	t := NewTrainer(Units, patience)
	t.spread = spread
	return t
}

func (t *Trainer) scatter(row int) {
	for u := range t.classes {
		t.weights[row*t.classes+u] = int32(hash.Of(t.keys[row], uint64(u))%uint64(2*t.spread)) - t.spread
	}
}

// UpdateHidden moves the vote on these features, whose input to the layer was h, up or down by rate.
func (t *Trainer) UpdateHidden(features []uint64, h *Hidden, rate float64) {
	for _, key := range features {
		row, step := t.step(key, rate)
		for u := 0; u < Units && step != 0; u, step = u+1, -step {
			if h[u] > 0 {
				t.change(row*Units+u, step)
			}
		}
	}
}
