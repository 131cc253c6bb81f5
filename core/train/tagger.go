package train

import (
	"cmp"
	"slices"

	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/parser"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/internal/tagger"
	"github.com/kadi/kadi/core/internal/text"
)

// knownNouns is a sentence with no tags, but in which the heads of labelled mentions must be nouns.
type knownNouns struct {
	tree
	heads []int32
}

// findNouns reads the noun heads of texts whose mentions end in their heads unless marked otherwise.
func (r *run) findNouns(syntax *pipeline.Syntax, docs []*corpus.Document) (all []knownNouns, err error) {
	for _, source := range docs {
		doc, err := syntax.Segment(r.ctx, source.Text)
		if err != nil {
			return nil, err
		}
		mentions := slices.Concat(source.Chains...)
		for _, s := range doc.Sentences {
			known := knownNouns{tree: tree{doc: doc, Sentence: s}}
			for i, t := range doc.Sentence(s) {
				heads := func(m corpus.Mention) bool { return m.Head == int(t.Start) || m.Head < 0 && m.End == int(t.End) }
				if t.Pronoun == nil && t.Class == 0 && slices.ContainsFunc(mentions, heads) {
					known.heads = append(known.heads, int32(i))
				}
			}
			if known.heads != nil {
				all = append(all, known)
			}
		}
	}
	return all, nil
}

// headTags are the tags of nouns that usually head their phrases, and do not just modify another noun.
func headTags(trees []tree) (tags []int) {
	var balance [perceptron.MaxClasses]int
	for _, t := range trees {
		for _, token := range t.tokens() {
			if token.POS.IsNoun() && token.Rel != text.Compound {
				balance[token.Tag]++
			} else {
				balance[token.Tag]--
			}
		}
	}
	for tag, n := range balance {
		if n > 0 {
			tags = append(tags, tag)
		}
	}
	return tags
}

func (r *run) trainTagger(tagset tagger.Tagset, trees []tree, nouns []knownNouns, passes int) *tagger.Model {
	const rows, margin, dropped, caselessShare = 36000, 20 * unit, 0.1, 0.08
	model, random := perceptron.NewTrainer(tagset.Len(), 20), r.random(2)
	sentences := slices.Repeat(nouns, 2)
	for _, t := range trees {
		sentences = append(sentences, knownNouns{tree: t})
	}
	nounTags, scores := headTags(trees), make([]int32, tagset.Len())
	var scratch text.Doc
	var features []uint64
	for pass := 0; pass < passes && r.ctx.Err() == nil; pass++ {
		if pass == passes/2 {
			model.Prune(rows)
		}
		for _, sentence := range shuffled(sentences, random) {
			scratch.Tokens = append(scratch.Tokens[:0], sentence.tokens()...)
			s := text.Sentence{Range: text.Range{End: int32(sentence.Len())}}
			if random.Float64() < caselessShare {
				text.IgnoreCase(scratch.Tokens)
			}
			for i := range s.End {
				token := &scratch.Tokens[i]
				features = dropout(tagger.Features(features[:0], &scratch, s, i), random, dropped)
				tag := int(token.Tag)
				if sentence.heads != nil {
					model.Score(features, scores)
					tag = perceptron.Best(scores)
				}
				if slices.Contains(sentence.heads, i) {
					tag = slices.MaxFunc(nounTags, func(a, b int) int { return cmp.Compare(scores[a], scores[b]) })
					model.Learn(features, tag, margin)
				} else if sentence.heads == nil {
					tag = model.Learn(features, tag, margin)
				}
				token.Tag, token.POS = uint8(tag), tagset.POS(uint8(tag))
			}
		}
	}

	var inflected []example
	for _, t := range trees {
		for i := t.Start; i < t.End; i++ {
			if token := &t.doc.Tokens[i]; token.POS.IsNoun() && token.Morph.Number != 0 {
				inflected = append(inflected, example{tagger.MorphFeatures(nil, t.doc, t.Sentence, i), tagger.MorphClass(token.Morph)})
			}
		}
	}
	morphs := r.classify(classifier{classes: tagger.MorphClasses, passes: 3, rows: 20000, levels: 31, margin: 2 * unit}, inflected)
	return &tagger.Model{Tagset: tagset, Tags: model.Table(rows, 40), Morphs: morphs}
}

// retag replaces the gold tags of trees by those of taggers that have not seen them, as the parser will meet in use.
func (r *run) retag(tagset tagger.Tagset, trees []tree) {
	const parts = 4
	taggers := make([]*tagger.Model, parts)
	part := func(i int) int { return int(hash.String(trees[i].source) % parts) }
	r.each(parts, func(held int) {
		var others []tree
		for i, t := range trees {
			if part(i) != held {
				others = append(others, t)
			}
		}
		taggers[held] = r.trainTagger(tagset, others, nil, 5)
	})
	for i, t := range trees {
		gold := slices.Clone(t.tokens())
		taggers[part(i)].Tag(t.doc, t.Sentence)
		trees[i].moves = parser.GoldMoves(t.doc, t.Sentence, gold)
	}
}
