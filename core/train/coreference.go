package train

import (
	"cmp"
	"slices"

	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/pipeline"
)

// trainCoreference sets the stages of a model that come after trees.
func (r *run) trainCoreference(model *pipeline.Model, syntaxes jackknifed[*pipeline.Syntax], materials []*material) (err error) {
	if model.Mentions, err = r.prepare(model, syntaxes, materials); err != nil {
		return err
	}
	materials = slices.DeleteFunc(materials, func(m *material) bool { return m.lesson == nil })
	resolvers := r.trainResolvers(materials)
	r.report("fitting confidence to held-out links")
	model.Resolver = resolvers[allFolds]
	if model.Resolver.Confidence, err = r.calibrate(materials, resolvers); err != nil {
		return err
	}
	const sampled = 60
	var sample []*limeric.Lesson
	for _, m := range materials[:min(len(materials), sampled)] {
		sample = append(sample, m.lesson)
	}
	statistics := model.Resolver.Statistics(sample)
	model.Statistics = statistics[:]
	return r.ctx.Err()
}

func (r *run) prepare(model *pipeline.Model, syntaxes jackknifed[*pipeline.Syntax], materials []*material) (*mention.Model, error) {
	r.report("parsing %d documents", len(materials))
	errs := make([]error, len(materials))
	r.each(len(materials), func(i int) { errs[i] = r.parse(materials[i], syntaxes) })
	if err := cmp.Or(errs...); err != nil {
		return nil, err
	}
	return r.trainMentions(materials, model.Mentions)
}

func (r *run) trainResolvers(materials []*material) jackknifed[*limeric.Model] {
	return jackknife(r, func(without int) *limeric.Model {
		return r.trainResolver(slices.DeleteFunc(slices.Clone(materials), func(m *material) bool { return m.fold == without }), without == allFolds)
	})
}

var defaultSearch = limeric.Options{Width: limeric.DefaultWidth, Threshold: limeric.DefaultThreshold}

func (r *run) heldOutLinks(m *material, resolvers jackknifed[*limeric.Model]) ([]limeric.Link, error) {
	links, _, err := resolvers[m.fold].Resolve(r.ctx, m.lesson.Doc, m.lesson.Mentions, defaultSearch)
	return links, err
}

func (r *run) trainResolver(materials []*material, final bool) *limeric.Model {
	const rows, patience = 90000, 50
	// A personal pronoun nearly always has an antecedent, so its rates lean toward linking.
	learner := limeric.Learner{
		Model: perceptron.NewTrainer(1, patience), Families: r.families, Random: r.random(5),
		Pronouns: limeric.Rates{FalselyNew: 1.7, WrongLink: 1.2, FalselyAnaphoric: 0.7, ExtraMention: 0.6, ExtraEntity: 0.6},
		Others:   limeric.Rates{FalselyNew: 1.35, WrongLink: 1, FalselyAnaphoric: 1, ExtraMention: 1, ExtraEntity: 1},
		Shift:    1.5, Margin: limeric.Point * 3 / 2, Softness: limeric.Point * 3 / 2, Dropout: 0.15,
	}
	if r.MaxMargin {
		learner.Softness = 0
	}
	passes := cmp.Or(r.Passes, 6)
	for pass := 0; pass < passes && r.ctx.Err() == nil; pass++ {
		if final {
			r.report("resolver: pass %d of %d", pass+1, passes)
		}
		path := r.path
		if pass == 0 {
			path = limeric.GoldPath // until then, the model's own path is noise
		}
		for _, m := range shuffled(materials, learner.Random) {
			learner.Learn(m.lesson, path)
		}
	}
	return &limeric.Model{Families: r.families, Moves: learner.Model.Table(rows, 127)}
}
