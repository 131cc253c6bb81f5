package train

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"slices"

	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/internal/gold"
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/neural"
	"github.com/kadi/kadi/core/internal/pipeline"
)

// exportHeader is the first line of an export. Like every []byte, the sizes are in base64.
type exportHeader struct {
	Version      int    `json:"version"`
	Lang         string `json:"lang"`
	WordFacts    []byte `json:"wordFacts"`
	MentionFacts []byte `json:"mentionFacts"`
	PairFacts    []byte `json:"pairFacts"`
	Opinions     int    `json:"opinions"`
	EdgeMarks    int    `json:"edgeMarks"`
	Reach        [2]int `json:"reach"`
}

// exportedLesson is a document as the large model will see it, with its labels.
type exportedLesson struct {
	Corpus    string   `json:"corpus"`
	Dev       bool     `json:"dev"`
	Complete  bool     `json:"complete"`
	Words     []string `json:"words"`
	WordFacts []byte   `json:"wordFacts"`
	// Mentions holds the head, first token, last token and entity of each.
	Mentions     [][4]int32 `json:"mentions"`
	MentionFacts []byte     `json:"mentionFacts"`
	// Spans holds a mention, how far its label starts and ends from the head, and 1 if that is in another scheme.
	Spans     [][4]int32 `json:"spans"`
	EdgeMarks []byte     `json:"edgeMarks"`
	// Pairs counts those of each mention, whose parts follow. A mention that teaches nothing has none.
	Pairs     []int   `json:"pairs"`
	Earlier   []int32 `json:"earlier"`
	PairFacts []byte  `json:"pairFacts"`
	Verdicts  []byte  `json:"verdicts"`
}

// Export writes the lessons that the finetune folder trains a large model on, as gzipped JSON
// Lines. Their fields are private to the two. Each document is parsed and resolved by stages that
// have not seen it, so that the large model learns how far to trust them.
func Export(ctx context.Context, w io.Writer, sources Sources, opts Options) error {
	r, err := newRun(ctx, opts)
	if err != nil {
		return err
	}
	if sources.Lang != "en" {
		return errors.New("only English has a large model")
	}
	r.report("reading the corpora")
	recipe, err := readRecipe(sources)
	if err != nil {
		return err
	}
	in := &reader{dir: sources.Data}
	dev := study("en-ontogum-dev", in.corpus("bench/en-ontogum-dev.jsonl", corpus.JSONL), uses{links: true, spans: true})
	if in.err != nil {
		return in.err
	}
	return r.export(w, recipe, sources, dev)
}

func (r *run) export(w io.Writer, recipe *recipe, sources Sources, dev []*material) error {
	syntaxes, err := r.trainSyntax(recipe, sources)
	if err != nil {
		return err
	}
	model, materials := &pipeline.Model{Syntax: syntaxes[allFolds]}, slices.Concat(recipe.material, recipe.more)
	if model.Mentions, err = r.prepare(model, syntaxes, materials); err != nil {
		return err
	}
	materials = slices.DeleteFunc(materials, func(m *material) bool { return m.lesson == nil })
	resolvers := r.trainResolvers(slices.DeleteFunc(slices.Clone(materials), func(m *material) bool { return m.largeOnly }))
	for _, m := range dev {
		m.fold = allFolds
		if err := r.parse(m, syntaxes); err != nil {
			return err
		}
		r.setLesson(m, model.Mentions)
	}

	r.report("writing %d lessons", len(materials)+len(dev))
	zipped, err := gzip.NewWriterLevel(w, gzip.BestSpeed)
	if err != nil {
		return err
	}
	out := json.NewEncoder(zipped)
	if err := out.Encode(exportHeader{
		Version: neural.Version, Lang: sources.Lang, WordFacts: neural.WordFactSizes[:], MentionFacts: neural.MentionFactSizes[:], PairFacts: limeric.PairFactSizes[:],
		Opinions: limeric.Opinions, EdgeMarks: neural.EdgeMarkSize, Reach: [2]int{neural.LeftReach, neural.RightReach},
	}); err != nil {
		return err
	}
	for _, m := range slices.Concat(materials, dev) {
		lesson := m.export()
		if err := lesson.addPairs(r.ctx, m, resolvers[m.fold]); err != nil {
			return err
		}
		if err := out.Encode(lesson); err != nil {
			return err
		}
	}
	return zipped.Close()
}

func (m *material) export() *exportedLesson {
	doc, mentions := m.parsed, m.lesson.Mentions
	e := &exportedLesson{Corpus: m.corpus, Dev: m.fold == allFolds, Complete: m.labelling == limeric.Complete}
	for i, facts := range neural.WordFacts(doc) {
		e.Words, e.WordFacts = append(e.Words, doc.Tokens[i].Norm), append(e.WordFacts, facts[:]...)
	}
	own, twins := gold.Match(m.labels(), mentions, true), make([]*gold.Label, len(mentions))
	if m.twin != nil {
		twins = gold.Match(gold.Place(m.twin, doc), mentions, true)
	}
	// TNE and GAP label only the core of a phrase.
	wholePhrases := e.Complete || m.corpus == "litbank"
	for i := range mentions {
		x := &mentions[i]
		facts := neural.MentionFacts(x)
		e.Mentions, e.MentionFacts = append(e.Mentions, [4]int32{x.Head, x.Start, x.End - 1, m.lesson.Entities[i]}), append(e.MentionFacts, facts[:]...)
		label, foreign := own[i], int32(0)
		if label == nil || !m.spans {
			foreign = 1
		}
		if label == nil {
			label = twins[i]
		}
		if label != nil && wholePhrases {
			marks := neural.EdgeMarks(doc, x)
			e.Spans, e.EdgeMarks = append(e.Spans, [4]int32{int32(i), x.Head - label.Start, label.End - 1 - x.Head, foreign}), append(e.EdgeMarks, marks[:]...)
		}
	}
	return e
}

func (e *exportedLesson) addPairs(ctx context.Context, m *material, resolver *limeric.Model) error {
	return resolver.Survey(ctx, m.parsed, m.lesson.Mentions, func(active int32, pairs []limeric.Pair) {
		verdict := func(p limeric.Pair) limeric.Verdict { return m.lesson.Verdict(active, p.Earlier, m.Probe == nil) }
		if !slices.ContainsFunc(pairs, func(p limeric.Pair) bool { return verdict(p) != limeric.Unknown }) {
			pairs = nil
		}
		e.Pairs = append(e.Pairs, len(pairs))
		for _, p := range pairs {
			e.Earlier, e.PairFacts, e.Verdicts = append(e.Earlier, p.Earlier), append(e.PairFacts, p.Facts[:]...), append(e.Verdicts, uint8(verdict(p)))
		}
	})
}
