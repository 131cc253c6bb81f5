package core

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/kadi/kadi/core/internal/discourse"
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/pipeline"
)

// Resolver resolves texts in the languages of its models. It is safe for concurrent use.
type Resolver struct{ models map[string]*pipeline.Model }

// NewResolver takes one model for each language; of two for one language, the later is used.
func NewResolver(models ...*Model) *Resolver {
	r := &Resolver{models: map[string]*pipeline.Model{}}
	for _, m := range models {
		if m != nil {
			r.models[m.Lang()] = m.stages
		}
	}
	return r
}

// Resolve finds the chains of a document. The same input gives the same result on every
// platform. If the context ends first, Resolve returns its error.
func (r *Resolver) Resolve(ctx context.Context, doc Document, opts Options) (*Result, error) {
	if err := cmp.Or(opts.Validate(), doc.validate(), ctx.Err()); err != nil {
		return nil, err
	}
	model, err := r.modelFor(&doc)
	if err != nil {
		return nil, err
	}
	known, err := doc.knowledge(ctx, model.Syntax)
	if err != nil {
		return nil, err
	}
	parsed, err := doc.parse(ctx, model.Syntax, known.words, opts.UseTrees)
	if err != nil {
		return nil, err
	}
	mentions, err := model.Mentions.Find(ctx, parsed, nil)
	if err != nil {
		return nil, err
	}
	discourse.Queue(parsed, mentions, known.hints, known.turns)
	links, steps, err := link(ctx, model, parsed, mentions, opts)
	if err != nil {
		return nil, err
	}

	result := &Result{ID: doc.ID, Lang: model.Lang.Code, doc: parsed}
	result.setChains(mentions, links, opts)
	result.setSteps(mentions, steps)
	if opts.Syntax {
		result.Sentences = sentencesOf(parsed, &model.Tagger.Tagset)
	}
	return result, nil
}

func (r *Resolver) modelFor(doc *Document) (*pipeline.Model, error) {
	code := doc.Lang
	if code == "" || code == "auto" {
		var err error
		if code, err = DetectLanguage(doc.Text); err != nil {
			return nil, err
		}
	}
	if model := r.models[code]; model != nil {
		return model, nil
	}
	if pipeline.Language(code) == nil {
		return nil, fmt.Errorf("%w: %q is not en, hi or auto", ErrLanguage, code)
	}
	return nil, fmt.Errorf("%w for the language %q", ErrNoModel, code)
}

func (o Options) search() limeric.Options {
	const defaultDepth = 60
	search := limeric.Options{Width: cmp.Or(o.Beam, limeric.DefaultWidth), Threshold: limeric.DefaultThreshold, Explain: o.Explain}
	search.ExplainFrom, search.ExplainTo = o.ExplainWithin.Start, o.ExplainWithin.End
	if o.BeamThreshold > 0 {
		search.Threshold = int32(o.BeamThreshold * limeric.Point)
	}
	switch o.Search {
	case SearchFull:
		search.Depth = math.MaxInt
	case SearchDepth:
		search.Depth = cmp.Or(o.Depth, defaultDepth)
	}
	return search
}
