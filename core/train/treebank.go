package train

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/internal/parser"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/internal/tagger"
	"github.com/kadi/kadi/core/internal/text"
)

// tree is one sentence of a treebank.
type tree struct {
	doc *text.Doc
	text.Sentence
	moves []uint8
}

func (t tree) tokens() []text.Token { return t.doc.Sentence(t.Sentence) }

// build turns a corpus document's own sentences into the stages' form; with a tagset, its trees too.
func build(syntax *pipeline.Syntax, doc *corpus.Document, tagset *tagger.Tagset) (*text.Doc, error) {
	b := syntax.NewBuilder(doc.Text, tagset)
	for n, s := range doc.Sentences {
		words := make([]pipeline.GivenWord, len(s.Words))
		for i, w := range s.Words {
			words[i] = pipeline.GivenWord{Start: w.Start, End: w.End, UPOS: w.UPOS, XPOS: w.XPOS, Feats: w.Feats, Head: w.Head, Relation: w.Relation}
		}
		if err := b.Add(words, s.NewParagraph); err != nil {
			return nil, fmt.Errorf("document %q, sentence %d: %w", doc.ID, n+1, err)
		}
	}
	return b.Doc, nil
}

func readTrees(syntax *pipeline.Syntax, docs []*corpus.Document, tagset *tagger.Tagset) ([]tree, error) {
	var trees []tree
	for _, source := range docs {
		doc, err := build(syntax, source, tagset)
		if err != nil {
			return nil, err
		}
		for _, s := range doc.Sentences {
			trees = append(trees, tree{doc, s, parser.GoldMoves(doc, s)})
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

// shuffled is a seeded order of examples for one pass.
func shuffled[T any](examples []T, random *rand.Rand) []T {
	examples = slices.Clone(examples)
	random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
	return examples
}

// alone copies a sentence into a document of its own, which a trainer is free to change.
func (t tree) alone(scratch *text.Doc) text.Sentence {
	scratch.Tokens = append(scratch.Tokens[:0], t.tokens()...)
	return text.Sentence{Range: text.Range{End: int32(t.Len())}}
}
