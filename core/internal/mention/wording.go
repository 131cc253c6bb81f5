package mention

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/text"
)

// Wording is a mention's words, hashed in the ways that mentions are compared.
type Wording struct {
	// Whole is all the words but a possessive marker. Core leaves out the determiner and all that follows the head.
	Whole, Core uint64
	// Noun is the stem of the head, or the last word of a name.
	Noun uint64
	// Name is the tokens of a proper name in the head or beside it ("his wife Manju Sam"), without titles.
	Name text.Range
	// Descriptor is a common noun that is said of the mention ("Pune, a city"; "Pune is a city"), or None.
	Descriptor int32
	// Acronym is the initials of a name of several words; Letters is a word that may itself be an acronym.
	Acronym, Letters uint32
}

func (m *Mention) setWording(doc *text.Doc) {
	m.Descriptor = None
	head := &doc.Tokens[m.Head]
	coreEnd := m.Head + 1
	if m.Kind != Pronoun && m.Conjuncts == 0 {
		m.findName(doc)
	}
	if m.Kind != Pronoun {
		m.findDescriptor(doc)
	}
	m.Noun = head.Stem
	switch {
	case m.Conjuncts > 0:
		coreEnd = m.End
		m.Noun = hash.Of(head.Stem, doc.At(lastConjunct(doc, m.Head)).Stem)
	case m.Kind == Name && m.Name.Len() > 0:
		coreEnd = max(coreEnd, m.Name.End)
		m.Noun = doc.Tokens[m.Name.End-1].Stem
	case head.Is(lang.Honorific) && m.Start < m.Head:
		m.Noun = doc.Tokens[m.Head-1].Stem
	}
	for i := m.Start; i < m.End; i++ {
		t := &doc.Tokens[i]
		if t.POS == text.Punct || t.Is(lang.PossessiveMarker) {
			continue
		}
		m.Whole = hash.Of(m.Whole, t.Key)
		if i < coreEnd && (i == m.Head || !t.Is(lang.Definite|lang.Indefinite|lang.Demonstrative)) {
			m.Core = hash.Of(m.Core, t.Stem)
		}
	}
	m.setAcronyms(doc)
}

func (m *Mention) findName(doc *text.Doc) {
	at := m.Head
	if head := &doc.Tokens[at]; head.POS != text.Propn {
		if at = doc.Child(m.Head, 1<<text.Appos|1<<text.Flat); head.Is(lang.Honorific) && m.Start < m.Head {
			at = m.Head - 1
		}
		if !m.Contains(at) || doc.Tokens[at].POS != text.Propn {
			return
		}
	}
	inName := func(i int32) bool {
		t := doc.At(i)
		named := t.POS == text.Propn || t.Shape == text.Capitalised && t.POS == text.Adj || t.Rel == text.Flat
		hyphen := t.Norm == "-" && !t.SpaceBefore && m.Contains(i+1) && m.Contains(i-1)
		return m.Contains(i) && (named || hyphen) && t.Rel != text.NmodDesc && (i != m.Head || at == m.Head)
	}
	name := text.Range{Start: at, End: at + 1}
	for inName(name.Start - 1) {
		name.Start--
	}
	for inName(name.End) {
		name.End++
	}
	for name.Len() > 1 && (doc.Tokens[name.Start].Is(lang.Title) || doc.Tokens[name.Start].POS == text.Punct) {
		name.Start++
	}
	for name.Len() > 1 && doc.Tokens[name.End-1].Is(lang.Honorific|lang.CompanySuffix|lang.NameSuffix) {
		name.End--
	}
	m.Name = name
}

func (m *Mention) findDescriptor(doc *text.Doc) {
	head := &doc.Tokens[m.Head]
	if c := doc.Child(m.Head, 1<<text.Appos|1<<text.NmodDesc); doc.At(c).POS == text.Noun || doc.At(c).Is(lang.Title) {
		m.Descriptor = c
	} else if m.Role == Subject && doc.At(head.Head).POS == text.Noun && doc.Child(head.Head, 1<<text.Case) == None {
		m.Descriptor = head.Head
	}
}

// maxAcronym is the most letters that an acronym is taken to have.
const maxAcronym = 8

func (m *Mention) setAcronyms(doc *text.Doc) {
	if m.Kind == Pronoun {
		return
	}
	var initials uint64
	words := 0
	for i := m.Start; i < m.End && words <= maxAcronym; i++ {
		t := &doc.Tokens[i]
		if t.Norm == "(" || t.Norm == "," {
			break
		}
		if t.POS.IsNoun() || t.POS == text.Adj || t.POS == text.Verb {
			initials = hash.Of(initials, uint64(doc.Lang.Initial(t.Norm)))
			words++
		}
	}
	if words > 1 {
		m.Acronym = uint32(initials)
	}
	// A declared acronym, "the Rail Authority (RA)", counts as the mention's own letters.
	short := &doc.Tokens[m.Head]
	if c := doc.Child(m.Head, 1<<text.Appos); m.Contains(c) && doc.At(c-1).Norm == "(" {
		short = &doc.Tokens[c]
	}
	if short.Written == text.Upper || short.Written == text.Mixed || short.Shape == text.Caseless && short.POS == text.Propn {
		if letters := doc.Lang.Initials(short.Norm); len(letters) > 1 && len(letters) <= maxAcronym {
			var h uint64
			for i := range len(letters) {
				h = hash.Of(h, uint64(letters[i]))
			}
			m.Letters = uint32(h)
		}
	}
}
