package mention

import (
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/lexicon"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/text"
)

func (m *Mention) setAttributes(doc *text.Doc) {
	head := &doc.Tokens[m.Head]
	switch p := m.Pronoun; {
	case p != nil:
		m.Gender, m.Number, m.Animacy = p.Gender, p.Number, p.Animacy
		m.SureGender, m.SureAnimacy = p.Gender != 0, p.Animacy != 0
		if p.Marker == lang.ErgativeMarker {
			m.Animacy = lang.Animate
		}
		m.SureNumber = p.Number == lang.Singular || p.Person == 1
	case m.Conjuncts > 0:
		m.Number, m.SureNumber = lang.Plural, true
		return
	default:
		m.Gender, m.Number = head.Morph.Gender, head.Morph.Number
		m.SureNumber = m.Kind == Nominal && m.Number == lang.Plural && !doc.Lang.PluralHonours
		m.readTitles(doc)
	}
	m.readVerb(doc)
}

func (m *Mention) readTitles(doc *text.Doc) {
	read := func(t *text.Token) {
		if t.Is(lang.MaleTitle | lang.FemaleTitle) {
			m.Gender, m.SureGender = lang.Masculine, true
			if t.Is(lang.FemaleTitle) {
				m.Gender = lang.Feminine
			}
		}
		m.Honoured = m.Honoured || t.Is(lang.Honorific)
	}
	if m.Name.Len() > 0 {
		for i := m.Name.Start - 1; i >= m.Start && doc.Tokens[i].Is(lang.Title); i-- {
			read(&doc.Tokens[i])
		}
		m.Honoured = m.Honoured || doc.At(m.Name.End).Is(lang.Honorific)
	}
	if m.Name.Len() == 0 || !m.Name.Contains(m.Head) {
		read(&doc.Tokens[m.Head])
	}
	if m.Honoured = m.Honoured || doc.Tokens[m.End-1].Is(lang.Honorific); m.Honoured {
		m.Number = lang.Singular
	}
}

// readVerb takes gender and number from a verb that agrees with the mention: with a
// subject that has no postposition or, when the subject has one (ने), with such an object.
func (m *Mention) readVerb(doc *text.Doc) {
	if !doc.Lang.NounsHaveGender || m.Marker != None || m.Conjunct || m.Governor == None || m.Pronoun != nil && (m.Pronoun.Oblique || m.Pronoun.Reflexive) {
		return
	}
	subject := doc.Child(m.Governor, text.Subjects)
	markedSubject := subject != None && (doc.Child(subject, 1<<text.Case) != None || doc.Tokens[subject].Pronoun != nil && doc.Tokens[subject].Pronoun.Oblique)
	if m.Role != Subject && (m.Role != DirectObject || !markedSubject) {
		return
	}
	var gender lang.Gender
	var number lang.Number
	read := func(t *text.Token) {
		g, n := doc.Lang.Agreement(t.Norm)
		if g != 0 {
			gender = g
		}
		if n != 0 {
			number = n
		}
	}
	verb := &doc.Tokens[m.Governor]
	if verb.POS == text.Verb || verb.POS == text.Aux {
		read(verb)
	}
	for c := verb.FirstChild; c != None; c = doc.Tokens[c].NextSibling {
		if t := &doc.Tokens[c]; t.Rel == text.AuxRel || t.Rel == text.AuxPass || t.Rel == text.Cop {
			read(t)
		}
	}
	if gender != 0 {
		m.SureGender = m.Kind != Nominal || m.Gender == gender
		m.Gender = gender
	}
	switch {
	case m.Person() != 3 || number == 0:
	case number == lang.Plural && m.Number == lang.Singular:
		m.Honoured = true
	case m.Kind == Pronoun || number == lang.Singular:
		m.Number, m.SureNumber = number, number == lang.Singular
	}
}

// sureLead is how far the best entity type must be ahead for its animacy to rule links out.
const sureLead = 12 * perceptron.Unit

// setType takes the type classifier's scores, and settles the gender and animacy that depend on them.
func (m *Mention) setType(doc *text.Doc, scores []int32) {
	m.Type = Type(perceptron.Best(scores))
	thing := max(scores[Abstract], scores[Organisation], scores[Location], scores[Object], scores[Event], scores[Time], scores[Substance], scores[Plant])
	if m.Animacy = lang.Inanimate; m.Type == Person || m.Type == Animal {
		m.Animacy = lang.Animate
	}
	m.SureAnimacy = scores[Person]-max(thing, scores[Animal]) > sureLead || thing-max(scores[Person], scores[Animal]) > sureLead
	if m.Conjuncts > 0 || m.SureGender {
		return
	}
	head := &doc.Tokens[m.Head]
	lean := head.Sex
	if m.Name.Len() > 0 && (lean == 0 || m.Name.Contains(m.Head)) && m.Type == Person {
		first := &doc.Tokens[m.Name.Start]
		if lean = first.Given; lean == 0 && first.Usage >= lexicon.WithHe && first.Usage <= lexicon.WithShe {
			lean = min(max(lexicon.Lean(first.Usage), lexicon.MostlyMale), lexicon.MostlyFemale)
		}
		// One word alone may be a surname, which says nothing of its bearer's sex.
		m.SureGender = (lean == lexicon.Male || lean == lexicon.Female) && (m.Name.Len() > 1 || first.Common) && !doc.Lang.NounsHaveGender
	} else {
		m.SureGender = lean != 0 && m.Type == Person
	}
	switch {
	case lean == lexicon.Male || lean == lexicon.MostlyMale:
		m.Gender = lang.Masculine
	case lean == lexicon.Female || lean == lexicon.MostlyFemale:
		m.Gender = lang.Feminine
	case m.Animacy == lang.Inanimate && !doc.Lang.NounsHaveGender:
		m.Gender = lang.Neuter
	}
}
