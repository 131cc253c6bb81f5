package train

import (
	"fmt"
	"sort"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/internal/text"
)

// uses says what a corpus teaches.
type uses struct {
	links     bool
	labelling limeric.Labelling
	// repeats is how many more times its documents are read in each pass.
	repeats int
	// spans says that its mentions have the extent that the model should give them.
	spans bool
	// types, if set, finds the entity types that it shows.
	types func(*material) []typed
	// inTreebank says that the parser learns from its sentences too.
	inTreebank          bool
	ownTokens, ownTrees bool
	story               bool
}

// material is a labelled document on its way through the stages.
type material struct {
	*corpus.Document
	uses
	fold   int
	parsed *text.Doc
	lesson *limeric.Lesson
}

func study(docs []*corpus.Document, u uses) []*material {
	all := make([]*material, len(docs))
	for i, doc := range docs {
		all[i] = &material{Document: doc, uses: u, fold: i % folds}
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
		m.parsed, err = build(syntax, m.Document, &syntax.Tagger.Tagset)
		return err
	case m.ownTokens && len(m.Sentences) > 0:
		m.parsed, err = build(syntax, m.Document, nil)
	default:
		m.parsed, err = syntax.Segment(r.ctx, m.Text)
	}
	if err != nil {
		return err
	}
	return syntax.Parse(r.ctx, m.parsed)
}

// label is a gold mention, found among the tokens of the parsed document.
type label struct {
	text.Range
	mention.Candidate
	sentence int32
	entity   int32
	kind     string
}

// labels places the gold mentions. One whose words the parser has put under no candidate head keeps a head of None.
func (m *material) labels() []label {
	chains := m.Chains
	if p := m.Probe; p != nil {
		chains = [][]corpus.Mention{{{Span: p.Pronoun, Head: -1}}}
		for _, name := range p.Names {
			if named := (corpus.Mention{Span: name.Span, Head: -1}); name.Corefers {
				chains[0] = append(chains[0], named)
			} else {
				chains = append(chains, []corpus.Mention{named})
			}
		}
	}
	var labels []label
	var candidates []mention.Candidate
	doc := m.parsed
	for c, chain := range chains {
		for _, gold := range chain {
			l := label{Range: m.tokens(gold.Span), Candidate: mention.Candidate{Head: text.None}, entity: int32(c + 1), kind: gold.Type}
			if l.Len() <= 0 {
				continue
			}
			if len(chain) == 1 && m.labelling == limeric.Complete {
				l.entity = 0
			}
			l.sentence = int32(sort.Search(len(doc.Sentences), func(i int) bool { return doc.Sentences[i].End > l.Start }))
			candidates = mention.Candidates(candidates[:0], doc, doc.Sentences[l.sentence])
			best := 0
			for _, candidate := range candidates {
				if fit := l.fit(doc, candidate, gold.Head); fit > best {
					l.Candidate, best = candidate, fit
				}
			}
			labels = append(labels, l)
		}
	}
	return labels
}

// fit grades how well a candidate stands for a gold mention; 0 is not at all.
func (l *label) fit(doc *text.Doc, c mention.Candidate, goldHead int) int {
	t := &doc.Tokens[c.Head]
	conjunct := doc.Child(c.Head, 1<<text.Conj)
	fit := 0
	if !l.Contains(c.Head) || c.Conjoined && !l.Contains(conjunct) {
		return 0
	}
	if !l.Contains(t.Head) {
		fit += 2
	}
	if int(t.Start) == goldHead {
		fit += 3
	}
	if fit > 0 && c.Conjoined {
		fit++
	}
	return fit
}

func (m *material) tokens(s core.Span) text.Range {
	tokens := m.parsed.Tokens
	return text.Range{
		Start: int32(sort.Search(len(tokens), func(i int) bool { return int(tokens[i].End) > s.Start })),
		End:   int32(sort.Search(len(tokens), func(i int) bool { return int(tokens[i].Start) >= s.End })),
	}
}

// entities gives each mention the entity of the gold mention with its span or, failing that, its head.
func (m *material) entities(mentions []mention.Mention) []int32 {
	bySpan, byHead := map[text.Range]int{}, map[mention.Candidate]int{}
	for i := range mentions {
		x := &mentions[i]
		bySpan[x.Range], byHead[mention.Candidate{Head: x.Head, Conjoined: x.Conjuncts > 0}] = i, i
	}
	entities := make([]int32, len(mentions))
	for _, l := range m.labels() {
		if i, ok := bySpan[l.Range]; ok {
			entities[i] = l.entity
		} else if i, ok := byHead[l.Candidate]; ok && entities[i] == 0 {
			entities[i] = l.entity
		}
	}
	return entities
}
