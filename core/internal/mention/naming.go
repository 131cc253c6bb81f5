package mention

import (
	"strings"
	"unicode"

	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/lexicon"
	"github.com/kadi/kadi/core/internal/text"
)

// Bytes is where a mention and its head word lie in the input.
func (m *Mention) Bytes(doc *text.Doc) (span, head text.Range) {
	span, head = doc.Bytes(m.Range), doc.Tokens[m.Head].Range
	switch t := &doc.Tokens[m.Head]; {
	case m.Kind == Pronoun:
		// उस ने is one token, but the postposition is no part of the mention.
		if n := strings.IndexFunc(doc.Text[t.Start:t.End], unicode.IsSpace); n > 0 && span == head {
			span.End = t.Start + int32(n)
			head = span
		}
	case t.Is(lang.Honorific) && m.Start < m.Head && doc.Tokens[m.Head-1].POS.IsNoun():
		head = doc.Tokens[m.Head-1].Range
	}
	return span, head
}

// ChainName is the best short name among the mentions of an entity, in its dictionary form.
func ChainName(doc *text.Doc, chain []*Mention) string {
	namer := Namer(doc, chain)
	if namer.Kind == Pronoun {
		span, _ := namer.Bytes(doc)
		return doc.Text[span.Start:span.End]
	}
	words, _ := NewInflector(doc).Inflect(InCase(doc, chain, namer, false).Phrase(doc), lang.Slot{})
	return lang.Join(words)
}

// NewInflector returns the grammar of a document's language.
func NewInflector(doc *text.Doc) lang.Inflector {
	return doc.Lang.Inflector(doc.Text, func(word string) bool {
		return doc.Lexicon.Find(hash.String(text.Fold(doc.Lang, word))) != lexicon.Entry{}
	})
}

// Standing is how well a mention can name its entity, best first.
type Standing uint8

// The standings.
const (
	ProperName Standing = iota
	Coordination
	CommonNoun
	Nameless // a number, a quantifier or an adjective on its own
	Unnamed  // a pronoun
)

// Standing grades the mention as a name.
func (m *Mention) Standing(doc *text.Doc) Standing {
	switch head := &doc.Tokens[m.Head]; {
	case m.Kind == Pronoun:
		return Unnamed
	case m.Conjuncts > 0:
		return Coordination
	case m.Name.Len() > 0:
		return ProperName
	case head.POS.IsNoun() && !head.Is(lang.Quantifier|lang.Negative|lang.Indefinite) && head.Pronoun == nil:
		return CommonNoun
	}
	return Nameless
}

// maxVoters bounds the mentions that have a say in their chain's name.
const maxVoters = 256

// Namer picks the mention that names an entity. Of those with the best standing, it goes by the
// word that most of them use, so that one stray mention cannot rename a chain.
func Namer(doc *text.Doc, chain []*Mention) *Mention {
	best, count := Unnamed+1, 0
	for _, m := range chain {
		if s := m.Standing(doc); s < best {
			best, count = s, 1
		} else if s == best {
			count++
		}
	}
	var buffer [8]*Mention
	voters, stride, seen := buffer[:0], (count+maxVoters-1)/maxVoters, 0
	for _, m := range chain {
		if m.Standing(doc) == best {
			if seen%stride == 0 {
				voters = append(voters, m)
			}
			seen++
		}
	}
	if best == Unnamed || len(voters) == 1 {
		return voters[0]
	}
	votes := map[uint64]int{}
	for _, m := range voters {
		for word := range m.namingWords(doc) {
			votes[word]++
		}
	}
	namer, top := voters[0], -1
	for _, m := range voters {
		support := 0
		for word := range m.namingWords(doc) {
			support = max(support, votes[word])
		}
		if score := support<<4 | m.merit(doc); score > top {
			namer, top = m, score
		}
	}
	return namer
}

// namingWords yields the stems that tell which name or noun a mention uses.
func (m *Mention) namingWords(doc *text.Doc) func(yield func(uint64) bool) {
	return func(yield func(uint64) bool) {
		if m.Name.Len() == 0 {
			yield(m.Noun)
		}
		for i := m.Name.Start; i < m.Name.End; i++ {
			if t := &doc.Tokens[i]; t.POS != text.Punct && !yield(t.Stem) {
				return
			}
		}
	}
}

// merit breaks ties, from 0 to 15: running text beats a headline in capitals, a whole
// phrase beats a modifier, which lacks its article, and a full name beats a part of one, unless it is long.
func (m *Mention) merit(doc *text.Doc) int {
	const longestName = 4
	merit := 0
	if head := &doc.Tokens[m.Head]; head.Written != text.Upper || head.Shape == text.Upper {
		merit += 8
	}
	if m.Form != Modifier {
		merit += 4
	}
	if m.Name.Len() <= longestName {
		merit += min(m.Name.Len(), 2)
	}
	return merit
}

// Echoes reports whether a mention uses the name or noun of another.
func (m *Mention) Echoes(doc *text.Doc, other *Mention) bool {
	if m.Kind == Pronoun {
		return false
	}
	for word := range m.namingWords(doc) {
		for same := range other.namingWords(doc) {
			if word == same {
				return true
			}
		}
	}
	return false
}

// InCase finds the namer's words in the oblique or the direct case, if the chain has them so:
// the writer's own inflection is safer than any rule. Otherwise it returns the namer.
func InCase(doc *text.Doc, chain []*Mention, namer *Mention, oblique bool) *Mention {
	if namer.Name.Len() > 0 || namer.oblique(doc) == oblique {
		return namer
	}
	possessed := namer.possessor(doc) != None
	for _, m := range chain {
		if m.Core == namer.Core && m.Kind == namer.Kind && m.Form != Modifier && m.oblique(doc) == oblique && (!possessed || m.possessor(doc) != None) {
			return m
		}
	}
	return namer
}

func (m *Mention) oblique(doc *text.Doc) bool { return doc.Lang.Postpositions && m.Marker != None }

func (m *Mention) possessor(doc *text.Doc) int32 {
	return doc.Child(m.Head, 1<<text.NmodPoss|1<<text.Nmod)
}
