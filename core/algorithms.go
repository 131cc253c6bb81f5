package core

import (
	"context"
	"slices"

	"github.com/kadi/kadi/core/internal/classic"
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/internal/text"
)

// link runs the chosen algorithm on the queue of mentions.
func link(ctx context.Context, model *pipeline.Model, doc *text.Doc, mentions []mention.Mention, opts Options) ([]limeric.Link, []limeric.Step, error) {
	var algorithm classic.Algorithm
	switch opts.Algorithm {
	case LappinLeass:
		algorithm = classic.LappinLeass
	case Centering:
		algorithm = classic.Centering
	case Recency:
		algorithm = classic.Recency
	default:
		return model.Link(ctx, doc, mentions, opts.search())
	}
	has := func(factor string) bool { return slices.Contains(opts.agreementFactors(), factor) }
	links, err := classic.Resolve(ctx, doc, mentions, algorithm, classic.Agreement{Gender: has("gender"), Number: has("number"), Animacy: has("animacy")})
	return links, nil, err
}
