package train

import (
	"math/rand/v2"
	"strings"

	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/internal/parser"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/internal/segment"
	"github.com/kadi/kadi/core/internal/tagger"
	"github.com/kadi/kadi/core/internal/text"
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

// trainSegmenter also sees each text as people type it otherwise: with full stops for dandas, and with no capitals.
func (r *run) trainSegmenter(syntax *pipeline.Syntax, docs []*corpus.Document) (*perceptron.Table, error) {
	var examples []example
	words := text.NewVocabulary(syntax.Lang, syntax.Lexicon)
	for n, source := range docs {
		typed := strings.ReplaceAll(source.Text, "।", ".  ")
		if lower := strings.ToLower(typed); n%8 == 0 && len(lower) == len(typed) {
			typed = lower
		}
		starts := map[int32]bool{}
		for _, s := range source.Sentences {
			starts[int32(s.Words[0].Start)] = true
		}
		err := segment.Split(r.ctx, &text.Doc{Text: typed, Lang: syntax.Lang}, words, func(features []uint64, next int32) bool {
			e := example{features: append([]uint64(nil), features...)}
			if starts[next] {
				e.class = 1
			}
			examples = append(examples, e)
			return starts[next]
		})
		if err != nil {
			return nil, err
		}
	}
	return r.classify(classifier{classes: 1, passes: 9, rows: 5000, levels: 127, margin: 4 * unit}, examples), nil
}

func (r *run) trainTagger(tagset tagger.Tagset, trees []tree, passes int) *tagger.Model {
	const caselessShare = 0.08
	rows := knob("tagrows", 36000)
	model, random := perceptron.NewTrainer(tagset.Len(), float64(knob("tagpat", 20))), r.random(2)
	var scratch text.Doc
	var features []uint64
	margin, drop := int32(knob("tagmargin", 20))*unit, float64(knob("tagdrop", 10))/100
	for pass := 0; pass < passes && r.ctx.Err() == nil; pass++ {
		if pass == passes/2 {
			model.Prune(rows)
		}
		for _, t := range shuffled(trees, random) {
			s := t.alone(&scratch)
			if random.Float64() < caselessShare {
				text.IgnoreCase(scratch.Tokens)
			}
			for i := range s.End {
				token := &scratch.Tokens[i]
				features = dropout(tagger.Features(features[:0], &scratch, s, i), random, drop)
				token.Tag = uint8(model.Learn(features, int(token.Tag), margin))
				token.POS = tagset.POS(token.Tag)
			}
		}
	}

	var nouns []example
	for _, t := range trees {
		for i := t.Start; i < t.End; i++ {
			if token := &t.doc.Tokens[i]; token.POS.IsNoun() && token.Morph.Number != 0 {
				nouns = append(nouns, example{tagger.MorphFeatures(nil, t.doc, t.Sentence, i), tagger.MorphClass(token.Morph)})
			}
		}
	}
	morphs := r.classify(classifier{classes: tagger.MorphClasses, passes: 3, rows: 20000, levels: 31, margin: 2 * unit}, nouns)
	return &tagger.Model{Tagset: tagset, Tags: model.Table(rows, knob("taglevels", 40)), Morphs: morphs}
}

// retag replaces the gold tags of trees by those of taggers that have not seen them, as the parser will meet in use.
func (r *run) retag(tagset tagger.Tagset, trees []tree) {
	const parts = 4
	taggers := make([]*tagger.Model, parts)
	part := func(i int) int { return i / 200 % parts }
	r.each(parts, func(held int) {
		var others []tree
		for i, t := range trees {
			if part(i) != held {
				others = append(others, t)
			}
		}
		taggers[held] = r.trainTagger(tagset, others, 4)
	})
	for i, t := range trees {
		taggers[part(i)].Tag(t.doc, t.Sentence)
	}
}

func (r *run) trainParser(name string, trees []tree, passes int) *parser.Model {
	rows, width, margin := knob("prows", 440000), knob("pwidth", 8), int32(knob("pmargin", 80))*unit
	model, random := perceptron.NewTrainer(parser.Moves, float64(knob("ppat", 100))), r.random(3)
	var p parser.Parser
	for pass := 0; pass < passes && r.ctx.Err() == nil; pass++ {
		r.report("%s: pass %d of %d", name, pass+1, passes)
		if pass == passes/3 {
			model.Prune(rows)
		}
		for _, t := range shuffled(trees, random) {
			if t.moves != nil {
				p.Learn(model, t.tokens(), t.moves, width, margin)
			}
		}
	}

	var arcs []example
	for _, t := range trees {
		for i := t.Start; i < t.End; i++ {
			if token := &t.doc.Tokens[i]; token.Head != text.None && token.POS != text.Punct {
				arcs = append(arcs, example{parser.RelationFeatures(nil, t.doc, t.Sentence, i), int(token.Rel)})
			}
		}
	}
	relations := r.classify(classifier{classes: int(text.Rels), passes: 5, rows: knob("relrows", 18000), levels: 40, margin: 10 * unit}, arcs)
	return &parser.Model{Heads: model.Table(rows, knob("plevels", 63)), Relations: relations, Width: 8, Threshold: 80 * unit}
}
