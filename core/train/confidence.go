package train

import (
	"context"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"

	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/pipeline"
)

// Calibrate fits the confidence of a weight file to labelled documents that it was not trained
// on, whose chains must be complete. The rest of the file, and so its chains, stay as they are.
func Calibrate(ctx context.Context, w io.Writer, base io.Reader, docs []*corpus.Document, opts Options) error {
	// The fit has some hundreds of weights, which a few links cannot set.
	const minLinks = 500
	r, err := newRun(ctx, opts)
	if err != nil {
		return err
	}
	model, err := openBase(base)
	if err != nil {
		return err
	}
	r.report("resolving %d documents", len(docs))
	var examples []example
	for _, m := range study("", docs, uses{ownTokens: true}) {
		if err := r.parse(m, jackknifed[*pipeline.Syntax]{allFolds: model.Syntax}); err != nil {
			return err
		}
		r.setLesson(m, model.Mentions)
		links, _, err := model.Link(ctx, m.parsed, m.lesson.Mentions, defaultSearch)
		if err != nil {
			return err
		}
		examples = appendLinks(examples, m.lesson, links)
	}
	if len(examples) < minLinks {
		return fmt.Errorf("the model makes %d links in the corpus, and fitting its confidence takes %d", len(examples), minLinks)
	}
	model.Resolver.Confidence = r.fitConfidence(examples)
	return model.Write(w)
}

// calibrate fits confidence to links that resolvers made in documents that they had not seen.
func (r *run) calibrate(materials []*material, resolvers jackknifed[*limeric.Model]) (*perceptron.Table, error) {
	var examples []example
	for _, m := range materials {
		if m.labelling != limeric.Complete {
			continue
		}
		links, err := r.heldOutLinks(m, resolvers)
		if err != nil {
			return nil, err
		}
		examples = appendLinks(examples, m.lesson, links)
	}
	return r.fitConfidence(examples), nil
}

// appendLinks makes an example of each link, whose class is 1 if it is right.
func appendLinks(examples []example, l *limeric.Lesson, links []limeric.Link) []example {
	for i, link := range links {
		if link.Previous != mention.None {
			e := example{features: limeric.ConfidenceFeatures(nil, l.Mentions, links, i)}
			if l.Entities[i] != 0 && l.Entities[i] == l.Entities[link.Previous] {
				e.class = 1
			}
			examples = append(examples, e)
		}
	}
	return examples
}

// fitConfidence is logistic regression, by AdaGrad.
func (r *run) fitConfidence(examples []example) *perceptron.Table {
	const passes, rate = 12, 0.08
	weights, squares := map[uint64]float64{}, map[uint64]float64{}
	random := r.random(6)
	for range passes {
		for _, e := range shuffled(examples, random) {
			var logOdds float64
			for _, f := range e.features {
				logOdds += weights[f]
			}
			gradient := float64(e.class) - limeric.Logistic(logOdds)
			for _, f := range e.features {
				squares[f] += gradient * gradient
				weights[f] += rate * gradient / math.Sqrt(squares[f]+1)
			}
		}
	}
	table := perceptron.NewTrainer(1, 1)
	for _, f := range slices.Sorted(maps.Keys(weights)) {
		table.Set(f, 0, weights[f]*unit, 1)
	}
	return table.Table(len(weights), 127)
}
