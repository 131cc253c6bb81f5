package mention

import (
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/text"
)

// Describe makes a mention of a span, with all that needs no classifier and no other mention.
func Describe(doc *text.Doc, sentence int32, c Candidate, span text.Range) Mention {
	m := Mention{Range: span, Head: c.Head, Sentence: sentence, Kind: Nominal}
	for i := range m.Anchors {
		m.Anchors[i] = None
	}
	head := &doc.Tokens[c.Head]
	switch {
	case c.Conjoined:
		m.Conjuncts = 1
		for child := head.FirstChild; child != None; child = doc.Tokens[child].NextSibling {
			if doc.Tokens[child].Rel == text.Conj {
				m.Conjuncts = min(m.Conjuncts+1, 9)
			}
		}
	case isPronoun(doc, c.Head):
		m.Kind, m.Pronoun = Pronoun, head.Pronoun
	case head.POS == text.Propn || isAcronym(head):
		m.Kind = Name
	}
	m.setPlace(doc)
	m.setWording(doc)
	m.Form = m.form(doc)
	m.setAttributes(doc)
	return m
}

// Respan moves the edges of a mention, which must still hold its head.
func (m *Mention) Respan(doc *text.Doc, span text.Range) {
	m.Range, m.Wording = span, Wording{}
	m.setWording(doc)
}

func (m *Mention) form(doc *text.Doc) Form {
	head := &doc.Tokens[m.Head]
	switch {
	case m.Kind == Pronoun:
		return Pronominal + Form(m.Pronoun.Citation)
	case m.Conjuncts > 0:
		return Conjoined
	case head.Rel == text.Compound && doc.At(head.Head).POS != text.Verb:
		return Modifier
	case m.Kind == Name:
		return Proper
	}
	determiner := doc.At(doc.Child(m.Head, 1<<text.DetRel))
	numeral := doc.At(doc.Child(m.Head, 1<<text.Nummod))
	switch {
	case determiner.Is(lang.Definite):
		return Definite
	case determiner.Is(lang.Demonstrative):
		return Demonstrative
	case determiner.Is(lang.RelativeDeterminer) || opensRelative(doc, m.Head-1):
		return Relative
	case determiner.Is(lang.Negative) || head.Is(lang.Negative):
		return Negated
	case determiner.Is(lang.Indefinite) || numeral.Is(lang.Indefinite):
		return Indefinite
	case doc.Child(m.Head, 1<<text.NmodPoss) != None:
		return Possessed
	case determiner.Norm != "" || numeral.Norm != "" || doc.Tokens[m.Start].Is(lang.Quantifier):
		return Quantified
	case head.Morph.Number == lang.Plural:
		return BarePlural
	}
	return Bare
}

// IsPredicate reports whether a word heads a clause.
func IsPredicate(doc *text.Doc, i int32) bool {
	t := &doc.Tokens[i]
	return t.POS == text.Verb || t.POS == text.Aux || doc.Child(i, 1<<text.Cop|text.Subjects) != None
}

func (m *Mention) setPlace(doc *text.Doc) {
	at := m.Head
	copular := doc.Child(at, 1<<text.Cop) != None
	if doc.Tokens[at].Rel == text.Conj && !copular && doc.Tokens[at].Head != None {
		at = doc.Tokens[at].Head
	}
	t := &doc.Tokens[at]
	m.Conjunct = m.Conjuncts == 0 && (at != m.Head || lastConjunct(doc, at) != None)
	m.Governor, m.Clause = t.Head, None
	if m.Marker = doc.Child(m.Head, 1<<text.Case); m.Marker == None {
		m.Marker = doc.Child(at, 1<<text.Case)
	}
	if last := lastConjunct(doc, at); m.Marker == None && last != None && doc.Lang.Postpositions {
		m.Marker = doc.Child(last, 1<<text.Case)
	}

	switch rel := t.Rel; {
	case m.Pronoun != nil && m.Pronoun.Possessive && !text.Subjects.Has(rel), rel == text.NmodPoss:
		m.Role = Possessor
	case copular || rel == text.Xcomp:
		m.Role = Predicate
	case text.Subjects.Has(rel) && t.Head < at && doc.At(doc.Child(t.Head, 1<<text.Expl)).Pronoun == nil && doc.Child(t.Head, 1<<text.Expl) != None:
		m.Role = Existential
	case text.Subjects.Has(rel), rel == text.Expl, m.Marks(doc, lang.ErgativeMarker):
		m.Role = Subject
	case rel == text.Obj, rel == text.Compound && doc.At(t.Head).POS == text.Verb:
		m.Role = DirectObject
	case rel == text.Iobj:
		m.Role = IndirectObject
	case text.Obliques.Has(rel):
		m.Role = Oblique
	case rel == text.Nmod:
		m.Role = Complement
	case rel == text.Vocative:
		m.Role = Vocative
	default:
		m.Role = Other
	}

	up := t.Head
	if copular {
		up = at
	}
	for steps := 0; up != None && steps < maxClimb; up, steps = doc.Tokens[up].Head, steps+1 {
		predicate := IsPredicate(doc, up)
		switch {
		case m.Clause == None && predicate:
			m.Clause = up
		case m.Clause == None:
			m.Nesting++
		}
		if predicate && doc.Tokens[up].Rel != text.Conj && doc.Tokens[up].Head != None {
			m.Depth++
		}
	}
}

// maxClimb bounds walks up a tree.
const maxClimb = 16

// Marks reports whether the mention's case marker, fused or not, is of a class.
func (m *Mention) Marks(doc *text.Doc, class lang.Class) bool {
	return doc.At(m.Marker).Is(class) || m.Pronoun != nil && m.Pronoun.Marker&class != 0
}
