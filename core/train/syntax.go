package train

import (
	"strings"

	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/internal/parser"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/internal/segment"
	"github.com/kadi/kadi/core/internal/text"
)

// trainSegmenter also sees each text as people type it otherwise: with full stops for dandas, and with no capitals.
func (r *run) trainSegmenter(syntax *pipeline.Syntax, docs []*corpus.Document) (*perceptron.Table, error) {
	var examples []example
	words := text.NewVocabulary(syntax.Lang, syntax.Lexicon)
	for n, source := range docs {
		// A soft hyphen, which is read as nothing, makes up the danda's length in bytes.
		typed := strings.ReplaceAll(source.Text, "।", ".\u00ad")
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

func (r *run) trainParser(name string, trees []tree, passes int) *parser.Model {
	const rows, width, margin = 440000, 8, 80 * unit
	model, random := perceptron.NewTrainer(parser.Moves, 100), r.random(3)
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
	relations := r.classify(classifier{classes: int(text.Rels), passes: passes/2 + 1, rows: 26000, levels: 40, margin: 25 * unit}, arcs)
	return &parser.Model{Heads: model.Table(rows, 63), Relations: relations}
}
