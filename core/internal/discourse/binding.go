package discourse

import (
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

const maxClimb = 8

// bind sets the anchors that a mention's own sentence gives.
func (r *reading) bind() {
	doc := r.doc
	openRelative := int32(none)
	for n := range r.mentions {
		i, m := int32(n), &r.mentions[n]
		head := &doc.Tokens[m.Head]
		own := r.subjectOf(m.Clause)
		outer := r.subjectOf(r.clauseAbove(m.Clause))
		if own != i {
			m.Anchors[mention.OwnSubject] = own
		}
		if outer != own && outer != i {
			m.Anchors[mention.OuterSubject] = outer
		}
		m.Anchors[mention.Owner] = r.at(doc.Child(m.Head, 1<<text.NmodPoss))

		switch clause := doc.At(m.Clause); {
		case head.Rel == text.Appos:
			m.Anchors[mention.Host] = r.at(head.Head)
			if doc.At(m.Start-1).Norm == "(" && doc.At(m.End).Norm == ")" && m.Letters != 0 {
				m.Bind(r.at(head.Head), mention.ByAcronym)
			}
		case clause.Rel == text.AclRelcl && m.Citation() != 0 && isRelative(m):
			m.Anchors[mention.Host] = r.at(clause.Head)
		case m.Reflexive() && !m.Pronoun.Possessive && m.Marker == none && doc.At(head.Head).POS != text.Verb && head.Head < m.Head && !mention.IsPredicate(doc, max(head.Head, 0)):
			m.Anchors[mention.Host] = r.at(head.Head)
		}

		if m.Reflexive() && own != none && own != i && m.Anchors[mention.Host] == none && m.Clause != none && agrees(m, &r.mentions[own]) {
			r.waitFor(i, own)
			if doc.Child(m.Clause, text.Subjects) != none {
				m.Bind(own, mention.ByReflexive)
			}
		}
		r.deferCataphor(i)
		openRelative = r.correlate(i, openRelative)
	}
}

func isRelative(m *mention.Mention) bool {
	return m.Citation() == lang.Who || m.Citation() == lang.Where || m.Form == mention.Relative
}

// agrees reports whether nothing that is sure keeps a pronoun from a mention.
func agrees(pronoun, m *mention.Mention) bool {
	return !lang.Clash(pronoun.Person(), m.Person()) &&
		(!m.SureGender || !lang.Clash(pronoun.Gender, m.Gender)) &&
		(!m.SureNumber || !lang.Clash(pronoun.Number, m.Number)) &&
		(!m.SureAnimacy || !lang.Clash(pronoun.Animacy, m.Animacy))
}

func (r *reading) clauseAbove(clause int32) int32 {
	up := r.doc.At(clause).Head
	for steps := 0; up != none && steps < maxClimb; steps++ {
		if mention.IsPredicate(r.doc, up) {
			return up
		}
		up = r.doc.Tokens[up].Head
	}
	return none
}

// subjectOf is the mention that is a predicate's subject, or that is understood to be.
func (r *reading) subjectOf(clause int32) int32 {
	for steps := 0; clause != none && steps < maxClimb; steps++ {
		t := &r.doc.Tokens[clause]
		subject := r.doc.Child(clause, text.Subjects)
		switch modifies := t.Rel == text.Acl || t.Rel == text.AclRelcl; {
		case r.at(subject) != none:
			return r.at(subject)
		case modifies && (subject != none || t.Head < clause):
			return r.at(t.Head)
		case subject != none:
			return none
		case t.Rel == text.Xcomp && t.Head != none && r.doc.Child(t.Head, text.Objects) != none:
			return r.at(r.doc.Child(t.Head, text.Objects))
		}
		clause = r.clauseAbove(clause)
	}
	return none
}

// deferCataphor lets a pronoun in a fronted clause or phrase wait for the subject that follows it.
func (r *reading) deferCataphor(i int32) {
	m := &r.mentions[i]
	if m.Pronoun == nil || !m.Pronoun.Personal || r.doc.Lang.Postpositions {
		return
	}
	for at, steps := m.Head, 0; r.doc.Tokens[at].Head != none && steps < maxClimb; at, steps = r.doc.Tokens[at].Head, steps+1 {
		t := &r.doc.Tokens[at]
		if at == m.Head || t.Head < at || t.Rel != text.Advcl && t.Rel != text.Obl {
			continue
		}
		if subject := r.at(r.doc.Child(t.Head, text.Subjects)); subject > i && r.mentions[subject].Kind != mention.Pronoun && agrees(m, &r.mentions[subject]) {
			r.waitFor(i, subject)
			return
		}
	}
}

// correlate pairs a relative phrase that opens a sentence (जो लड़का ...) with the वह of a later
// clause. It returns the relative that is still open.
func (r *reading) correlate(i, open int32) int32 {
	m := &r.mentions[i]
	if isRelative(m) {
		follows := r.doc.At(m.Clause).Rel == text.AclRelcl && r.doc.At(m.Clause).Head < m.Head
		if follows {
			return open
		}
		return i
	}
	if open == none || r.mentions[open].Sentence != m.Sentence {
		return none
	}
	relative := &r.mentions[open]
	distal := m.Citation() == lang.That || m.Citation() == lang.Those
	if relative.Citation() == lang.Where {
		distal = m.Citation() == lang.There
	}
	if !distal || m.Clause == relative.Clause || relative.Clause > m.Head {
		return open
	}
	m.Anchors[mention.Host] = open
	if relative.Form == mention.Relative || relative.Start == r.doc.Sentences[m.Sentence].Start {
		m.Bind(open, mention.ByCorrelative)
	}
	return none
}
