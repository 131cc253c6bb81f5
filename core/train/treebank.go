package train

import (
	"cmp"
	"maps"
	"slices"

	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/internal/gold"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/internal/tagger"
	"github.com/kadi/kadi/core/internal/text"
)

// tree is one sentence of a treebank.
type tree struct {
	doc *text.Doc
	text.Sentence
	// source is the ID of its document.
	source string
	moves  []uint8
}

func (t tree) tokens() []text.Token { return t.doc.Sentence(t.Sentence) }

func readTrees(syntax *pipeline.Syntax, docs []*corpus.Document, tagset *tagger.Tagset) ([]tree, error) {
	var trees []tree
	for _, source := range docs {
		doc, err := gold.Build(syntax, source, tagset)
		if err != nil {
			return nil, err
		}
		for _, s := range doc.Sentences {
			trees = append(trees, tree{doc: doc, Sentence: s, source: source.ID})
		}
	}
	return trees, nil
}

// collectTags keeps the commonest tag of each part of speech, and the others that are seen often enough to learn.
func collectTags(docs []*corpus.Document) tagger.Tagset {
	const minCount = 40
	counts := map[[2]string]int{}
	for _, doc := range docs {
		for _, s := range doc.Sentences {
			for _, w := range s.Words {
				counts[[2]string{w.UPOS, w.XPOS}]++
			}
		}
	}
	tags := slices.SortedFunc(maps.Keys(counts), func(a, b [2]string) int {
		return cmp.Or(counts[b]-counts[a], slices.Compare(a[:], b[:]))
	})
	var names []string
	seen := map[string]bool{}
	for _, tag := range tags {
		if (counts[tag] >= minCount || !seen[tag[0]]) && len(names) < perceptron.MaxClasses {
			names, seen[tag[0]] = append(names, tag[0]+" "+tag[1]), true
		}
	}
	return tagger.NewTagset(names)
}
