// Package gold relates the labels of a corpus to the tokens and mentions that the stages find.
package gold

import (
	"fmt"
	"sort"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/internal/tagger"
	"github.com/kadi/kadi/core/internal/text"
)

// Build turns a corpus document's own sentences into the stages' form; with a tagset, its trees too.
func Build(syntax *pipeline.Syntax, doc *corpus.Document, tagset *tagger.Tagset) (*text.Doc, error) {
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

// Label is a gold mention, found among the tokens of the parsed document.
type Label struct {
	text.Range
	mention.Candidate
	Sentence int32
	// Entity counts from 1.
	Entity    int32
	Singleton bool
	Type      string
}

// Place finds the gold mentions. One whose words the parser has put under no candidate head keeps a head of None.
func Place(source *corpus.Document, doc *text.Doc) []Label {
	chains := source.Chains
	if p := source.Probe; p != nil {
		chains = [][]corpus.Mention{{{Span: p.Pronoun, Head: -1}}}
		for _, name := range p.Names {
			if named := (corpus.Mention{Span: name.Span, Head: -1}); name.Corefers {
				chains[0] = append(chains[0], named)
			} else {
				chains = append(chains, []corpus.Mention{named})
			}
		}
	}
	var labels []Label
	var candidates []mention.Candidate
	for c, chain := range chains {
		for _, gold := range chain {
			l := Label{Range: tokensOf(doc, gold.Span), Candidate: mention.Candidate{Head: text.None}, Entity: int32(c + 1), Singleton: len(chain) == 1, Type: gold.Type}
			if l.Len() <= 0 {
				continue
			}
			l.Sentence = int32(sort.Search(len(doc.Sentences), func(i int) bool { return doc.Sentences[i].End > l.Start }))
			candidates = mention.Candidates(candidates[:0], doc, doc.Sentences[l.Sentence])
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
func (l *Label) fit(doc *text.Doc, c mention.Candidate, goldHead int) int {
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

func tokensOf(doc *text.Doc, s core.Span) text.Range {
	tokens := doc.Tokens
	return text.Range{
		Start: int32(sort.Search(len(tokens), func(i int) bool { return int(tokens[i].End) > s.Start })),
		End:   int32(sort.Search(len(tokens), func(i int) bool { return int(tokens[i].Start) >= s.End })),
	}
}

// Match gives each mention the label with its span or, failing that, its head; or else nil.
func Match(labels []Label, mentions []mention.Mention, singletons bool) []*Label {
	bySpan, byHead := map[text.Range]int{}, map[mention.Candidate]int{}
	for i := range mentions {
		bySpan[mentions[i].Range], byHead[mentions[i].Candidate()] = i, i
	}
	matched := make([]*Label, len(mentions))
	for n := range labels {
		l := &labels[n]
		if l.Singleton && !singletons {
			continue
		}
		if i, ok := bySpan[l.Range]; ok {
			matched[i] = l
		} else if i, ok := byHead[l.Candidate]; ok && matched[i] == nil {
			matched[i] = l
		}
	}
	return matched
}

// Entities gives each mention the entity of the label that it matches, or else 0.
func Entities(labels []Label, mentions []mention.Mention, singletons bool) []int32 {
	entities := make([]int32, len(mentions))
	for i, l := range Match(labels, mentions, singletons) {
		if l != nil {
			entities[i] = l.Entity
		}
	}
	return entities
}

// Response puts resolved mentions in the form that the scorer takes.
func Response(doc *text.Doc, mentions []mention.Mention, links []limeric.Link) (chains [][]corpus.Mention) {
	for _, members := range limeric.Chains(mentions, links, 0, false) {
		var chain []corpus.Mention
		for _, i := range members {
			span, head := mentions[i].Bytes(doc)
			chain = append(chain, corpus.Mention{Span: core.Span{Start: int(span.Start), End: int(span.End)}, Head: int(head.Start)})
		}
		chains = append(chains, chain)
	}
	return chains
}
