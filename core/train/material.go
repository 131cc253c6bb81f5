package train

import (
	"fmt"

	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/internal/gold"
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/internal/text"
)

// uses says what a corpus teaches.
type uses struct {
	links     bool
	labelling limeric.Labelling
	// spans says that its mentions have the extent that the model should give them.
	spans bool
	// types, if set, finds the entity types that it shows.
	types func(*material) []typed
	// prose says that it has no labels to learn from, only words.
	prose bool
	// largeOnly keeps it from the small model's resolver, which gains nothing from more of its kind.
	largeOnly bool
	// inTreebank says that the parser learns from its sentences too.
	inTreebank          bool
	ownTokens, ownTrees bool
}

// material is a labelled document on its way through the stages.
type material struct {
	*corpus.Document
	uses
	// corpus names its source, so that the large model can learn how that differs from the others.
	corpus string
	fold   int
	parsed *text.Doc
	lesson *limeric.Lesson
	// twin is the same text under another scheme, which gives spans to more of its mentions.
	twin *corpus.Document
}

func study(name string, docs []*corpus.Document, u uses) []*material {
	all := make([]*material, len(docs))
	for i, doc := range docs {
		all[i] = &material{Document: doc, uses: u, corpus: name, fold: i % folds}
	}
	return all
}

func (r *run) parse(m *material, syntaxes jackknifed[*pipeline.Syntax]) (err error) {
	syntax := syntaxes[allFolds]
	if m.inTreebank {
		syntax = syntaxes[m.fold]
	}
	switch {
	case m.ownTrees && !m.HasTrees():
		return fmt.Errorf("document %q has no trees to use", m.ID)
	case m.ownTrees:
		m.parsed, err = gold.Build(syntax, m.Document, &syntax.Tagger.Tagset)
		return err
	case m.ownTokens && len(m.Sentences) > 0:
		m.parsed, err = gold.Build(syntax, m.Document, nil)
	default:
		m.parsed, err = syntax.Segment(r.ctx, m.Text)
	}
	if err != nil {
		return err
	}
	return syntax.Parse(r.ctx, m.parsed, nil)
}

func (m *material) labels() []gold.Label { return gold.Place(m.Document, m.parsed) }

func (m *material) entities(mentions []mention.Mention) []int32 {
	return gold.Entities(m.labels(), mentions, m.labelling != limeric.Complete)
}
