package train

import (
	"math"
	"slices"

	"github.com/kadi/kadi/core/internal/discourse"
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/text"
)

// gather makes examples of each document once, and trains a stage without each fold of them.
func gather[E any](r *run, materials []*material, examples func(*material) []E, train func([]E) *perceptron.Table) jackknifed[*perceptron.Table] {
	made := make([][]E, len(materials))
	r.each(len(materials), func(i int) { made[i] = examples(materials[i]) })
	return jackknife(r, func(without int) *perceptron.Table {
		var kept []E
		for i, m := range materials {
			if m.fold != without {
				kept = append(kept, made[i]...)
			}
		}
		return train(kept)
	})
}

// trainMentions returns the final model, and gives each document that has links its lesson.
// With a base model, its entity types are kept.
func (r *run) trainMentions(materials []*material, base *mention.Model) (*mention.Model, error) {
	r.report("learning mention spans, entity types and discourse likelihood")
	edges := gather(r, materials, edgeChoices, r.rank)
	var types jackknifed[*perceptron.Table]
	if base != nil {
		for fold := range types {
			types[fold] = base.Types
		}
	} else {
		types = gather(r, materials, typeExamples, func(examples []example) *perceptron.Table {
			return r.classify(classifier{classes: int(mention.Types), passes: 6, rows: 24000, levels: 40, margin: 8 * unit}, examples)
		})
	}
	var models jackknifed[*mention.Model]
	for fold := range models {
		models[fold] = &mention.Model{Edges: edges[fold], Types: types[fold], Expectations: blank(int(mention.Types)), Likelihood: blank(1)}
	}
	expectations := r.countExpectations
	if base != nil {
		expectations = func([]*material, *mention.Model) *perceptron.Table { return base.Expectations }
	}
	expected := expectations(materials, models[allFolds])
	likelihood := gather(r, materials, func(m *material) []example { return r.likelihoodExamples(m, models[m.fold]) }, func(examples []example) *perceptron.Table {
		return r.classify(classifier{classes: 1, passes: 6, rows: 20000, levels: 63, margin: 8 * unit}, examples)
	})
	for fold := range models {
		models[fold].Expectations, models[fold].Likelihood = expected, likelihood[fold]
	}
	r.each(len(materials), func(i int) {
		if m := materials[i]; m.links {
			r.setLesson(m, models[m.fold])
		}
	})
	return models[allFolds], r.ctx.Err()
}

func (r *run) setLesson(m *material, model *mention.Model) {
	mentions, _ := model.Find(r.ctx, m.parsed, nil) // fails only with the context, which callers check
	discourse.Queue(m.parsed, mentions, nil, nil)
	m.lesson = &limeric.Lesson{Doc: m.parsed, Mentions: mentions, Entities: m.entities(mentions), Labelling: m.labelling}
}

// blank stands for a stage that is not trained yet.
func blank(classes int) *perceptron.Table { return perceptron.NewTrainer(classes, 1).Table(0, 1) }

// choice is a set of options, of which one is right.
type choice struct {
	options [][]uint64
	right   int
}

func edgeChoices(m *material) (choices []choice) {
	if !m.spans {
		return nil
	}
	for _, l := range m.labels() {
		if l.Head == text.None {
			continue
		}
		for _, side := range []mention.Side{mention.Left, mention.Right} {
			at := map[mention.Side]int32{mention.Left: l.Start, mention.Right: l.End - 1}[side]
			edges := mention.Edges(nil, m.parsed, l.Candidate, side)
			c := choice{right: slices.IndexFunc(edges, func(e mention.Edge) bool { return e.At == at })}
			if c.right < 0 || len(edges) < 2 {
				continue
			}
			for _, e := range edges {
				c.options = append(c.options, mention.EdgeFeatures(nil, m.parsed, m.parsed.Sentences[l.Sentence], l.Candidate, side, e))
			}
			choices = append(choices, c)
		}
	}
	return choices
}

func (r *run) rank(choices []choice) *perceptron.Table {
	const passes, margin, rows = 6, 20 * unit, 10000
	model, random := perceptron.NewTrainer(1, 20), r.random(4)
	for range passes {
		for _, c := range shuffled(choices, random) {
			rival, top := 0, int32(math.MinInt32)
			for i, option := range c.options {
				if score := model.Sum(option); i != c.right && score > top {
					rival, top = i, score
				}
			}
			if top+margin > model.Sum(c.options[c.right]) {
				model.Update(c.options[c.right], 0, 1)
				model.Update(c.options[rival], 0, -1)
			}
			model.Tick()
		}
	}
	return model.Table(rows, 127)
}

func typeExamples(m *material) (examples []example) {
	if m.types == nil {
		return nil
	}
	for _, t := range m.types(m) {
		if t.Kind != mention.Pronoun {
			examples = append(examples, example{mention.TypeFeatures(nil, m.parsed, &t.Mention), int(t.as)})
		}
	}
	return examples
}

func (r *run) likelihoodExamples(m *material, model *mention.Model) (examples []example) {
	if !m.links || m.labelling != limeric.Complete {
		return nil
	}
	mentions, _ := model.Find(r.ctx, m.parsed, nil) // fails only with the context, which trainMentions checks
	repeats := mention.CountRepeats(mentions)
	for i, entity := range m.entities(mentions) {
		examples = append(examples, example{mention.LikelihoodFeatures(nil, m.parsed, &mentions[i], repeats[i]), int(min(entity, 1))})
	}
	return examples
}
