package train

import (
	"math/rand/v2"
	"slices"

	"github.com/kadi/kadi/core/internal/perceptron"
)

const unit = perceptron.Unit

func (r *run) random(stream uint64) *rand.Rand { return rand.New(rand.NewPCG(r.Seed, stream)) }

// dropout hides some features from an update, so that the others learn to do without them.
func dropout(features []uint64, random *rand.Rand, rate float64) []uint64 {
	kept := features[:0]
	for _, f := range features {
		if random.Float64() >= rate {
			kept = append(kept, f)
		}
	}
	return kept
}

// example is one decision for a plain classifier.
type example struct {
	features []uint64
	class    int
}

// classifier is the settings of a plain classifier. One class means a yes or no, by the sign of its score.
type classifier struct {
	classes, passes, rows, levels int
	margin                        int32
}

func (r *run) classify(c classifier, examples []example) *perceptron.Table {
	model, random := perceptron.NewTrainer(c.classes, 20), r.random(1)
	var features []uint64
	for pass := range c.passes {
		if pass == c.passes*2/3 {
			model.Prune(c.rows)
		}
		for _, e := range shuffled(examples, random) {
			features = dropout(append(features[:0], e.features...), random, 0.1)
			if c.classes > 1 {
				model.Learn(features, e.class, c.margin)
				continue
			}
			if sign := int32(2*e.class - 1); sign*model.Sum(features) <= c.margin {
				model.Update(features, 0, float64(sign))
			}
			model.Tick()
		}
	}
	return model.Table(c.rows, c.levels)
}

// shuffled is a seeded order of examples for one pass.
func shuffled[T any](examples []T, random *rand.Rand) []T {
	examples = slices.Clone(examples)
	random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
	return examples
}
