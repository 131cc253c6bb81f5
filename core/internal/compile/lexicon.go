// Package compile builds a lexicon from running text and from published word lists.
package compile

import (
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/lexicon"
	"github.com/kadi/kadi/core/internal/text"
)

// Builder gathers entries. Add text first: what it holds decides which rare words of the lists are kept.
type Builder struct {
	lang     *lang.Language
	entries  map[string]lexicon.Entry
	counts   map[string]int
	taxonomy lexicon.Taxonomy
}

// NewBuilder starts an empty lexicon.
func NewBuilder(l *lang.Language) *Builder {
	return &Builder{lang: l, entries: map[string]lexicon.Entry{}, counts: map[string]int{}}
}

// Lexicon compiles what was added.
func (b *Builder) Lexicon() *lexicon.Lexicon { return lexicon.New(b.entries, b.taxonomy) }

func (b *Builder) edit(word string, change func(*lexicon.Entry)) {
	e := b.entries[word]
	change(&e)
	b.entries[word] = e
}

// AddText learns clusters, capitalisation and typical markers from segmented documents.
func (b *Builder) AddText(docs []*text.Doc) {
	type habits struct{ inside, capital, all, agent, place int }
	seen := map[string]habits{}
	var sentences [][]string
	for _, doc := range docs {
		for _, s := range doc.Sentences {
			words := make([]string, 0, s.Len())
			for i := s.Start; i < s.End; i++ {
				t, next := &doc.Tokens[i], doc.Within(s, i+1)
				words = append(words, t.Norm)
				b.counts[t.Norm]++
				h := seen[t.Norm]
				h.all++
				if i > s.Start && doc.Tokens[i-1].Shape != text.Marks && t.Shape >= text.Lower && t.Shape <= text.Mixed {
					h.inside++
					if t.Shape != text.Lower {
						h.capital++
					}
				}
				if next.Is(lang.ErgativeMarker) {
					h.agent++
				}
				if b.lang.Postpositions && next.Is(lang.LocativeMarker) || !b.lang.Postpositions && doc.Within(s, i-1).Is(lang.LocativeMarker) {
					h.place++
				}
				seen[t.Norm] = h
			}
			sentences = append(sentences, words)
		}
	}
	for word, class := range cluster(sentences, b.counts) {
		h := seen[word]
		b.edit(word, func(e *lexicon.Entry) {
			e.Cluster = class
			if h.inside > 0 {
				e.Capital = grade(h.capital, h.inside, 0.15, 0.8)
			}
			if h.agent > 0 || h.all >= 15 {
				e.Agent = grade(h.agent, h.all, 0.005, 0.04)
			}
			if h.place > 0 || h.all >= 15 {
				e.Place = grade(h.place, h.all, 0.04, 0.18)
			}
		})
	}
}

// grade is 1, 2 or 3, as a share is low, middling or high.
func grade(part, whole int, low, high float64) uint8 {
	switch share := float64(part) / float64(whole); {
	case share < low:
		return 1
	case share < high:
		return 2
	}
	return 3
}
