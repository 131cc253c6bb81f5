package limeric

import (
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// veto is a reason why a mention cannot join a cluster, whatever the score. The corpora are
// too small to teach these, yet a reader takes any breach of them for nonsense.
type veto uint8

const (
	allowed veto = iota
	byGender
	byNumber
	byAnimacy
	byPerson
	byNesting
	byBinding
	byContrast
	bySpeaker
	byEmptiness
)

// agreementVeto needs only the cluster's summary.
func (x *extractor) agreementVeto(c *cluster) veto {
	m := x.active
	pronoun := m.Kind == mention.Pronoun
	personal := m.Animacy == lang.Animate && m.SureAnimacy || c.animacies>>4 == 1<<lang.Animate
	// A third-person plural pronoun may be one person or one firm, and a hinted group may be "it".
	eitherNumber := pronoun && m.Number == lang.Plural && m.Person() != 1 || c.honoured || c.hinted && m.Citation() == lang.It
	switch {
	case m.Party != 0 && c.party != 0 && m.Party != c.party:
		return bySpeaker
	case m.SureGender && fit(m.Gender, c.genders) == differsSurely && (pronoun || personal) && !x.mayBeAnimal(c):
		return byGender
	case m.SureNumber && fit(m.Number, c.numbers) == differsSurely && (pronoun || m.Conjuncts > 0) && !eitherNumber:
		return byNumber
	case m.SureAnimacy && fit(m.Animacy, c.animacies) == differsSurely && (pronoun && m.Number != lang.Plural && m.Person() == 3 || m.Hinted || c.hinted) && !x.mayBeAnimal(c):
		return byAnimacy
	case m.Citation() == lang.They && c.numbers&pooled(lang.Plural, false) == 0 && x.surelyOne(c):
		return byNumber
	}
	return allowed
}

// surelyOne reports whether a singular entity cannot be "they": unlike a firm, or a person whose gender is not known.
func (x *extractor) surelyOne(c *cluster) bool {
	const things = 1<<mention.Object | 1<<mention.Time | 1<<mention.Event | 1<<mention.Substance
	thing := uint32(things)>>c.sort&1 != 0 || c.sort == mention.Location && !c.named
	return c.genders>>4&^(1<<lang.Neuter) != 0 || thing && c.animacies>>4 != 0 && c.numbers != 0
}

// mayBeAnimal allows for an animal's being both "it" and "she".
func (x *extractor) mayBeAnimal(c *cluster) bool {
	return c.sort == mention.Animal && !x.doc.Lang.NounsHaveGender && !c.hinted
}

// singletonVeto keeps a mention from one that brought in no entity, or too faint a one.
func (x *extractor) singletonVeto(c *cluster) veto {
	only := &x.mentions[c.latest]
	subject := only.Anchors[mention.OwnSubject]
	switch {
	case c.size > 1:
	case x.head(only).Rel == text.Expl:
		return byEmptiness
	case only.Role == mention.Predicate && only.Kind == mention.Nominal && x.active.Kind == mention.Pronoun &&
		subject != mention.None && x.mentions[subject].Kind != mention.Pronoun && x.mentions[subject].Number == only.Number && x.active.Anchors[mention.Host] != c.latest:
		// In "Pune is a city. It ...", the subject stands for both.
		return byEmptiness
	}
	return allowed
}

// speechVeto keeps a speaker from being their own "you", and from being the "I" of whom they answer.
func (x *extractor) speechVeto(ties uint16) veto {
	m := x.active
	speaker, addressee := ties>>mention.Speaker&1 != 0, ties>>mention.Addressee&1 != 0
	if m.Person() == 2 && speaker && !addressee || m.Citation() == lang.I && addressee && !speaker {
		return bySpeaker
	}
	return allowed
}

// pairVeto compares the active mention with one of the cluster's that is in the same sentence.
func (x *extractor) pairVeto(other *mention.Mention) veto {
	m := x.active
	inner, outer := m, other
	if m.Covers(other.Range) {
		inner, outer = other, m
	}
	// Within its own relative clause, a phrase can be mentioned again: the man who lost his hat.
	inClause := inner.Kind == mention.Pronoun && inner.Clause != outer.Clause && inner.Clause != mention.None && outer.Contains(inner.Clause)
	switch {
	case outer.Covers(inner.Range) && !inClause && !inner.Reflexive() && x.head(inner).Rel != text.Appos,
		other.Governor == m.Head && other.Role == mention.Possessor, other.Conjunct && m.Conjunct && other.Governor == m.Governor && m.Role == other.Role:
		return byNesting
	case m.Reflexive() || other.Reflexive():
	case m.Utterance == other.Utterance && (x.otherPerson(m, other) || x.otherPerson(other, m)):
		return byPerson
	case m.Governor == other.Governor && m.Governor != mention.None && m.Role != other.Role && m.Role <= mention.IndirectObject && other.Role <= mention.IndirectObject &&
		m.Person() == 3 && other.Person() == 3:
		return byBinding
	case m.Role == mention.Predicate && other.Governor == m.Head && other.Role == mention.Subject && m.Kind != mention.Name:
		return byBinding
	}
	return allowed
}

// otherPerson reports whether "I" or "you" is, in one voice, apart from another mention of its sentence.
func (x *extractor) otherPerson(speech, m *mention.Mention) bool {
	if speech.Citation() != lang.I && speech.Person() != 2 || speech.Person() == m.Person() {
		return false
	}
	if m.Person() != 3 {
		return m.Citation() != lang.We
	}
	// Reported speech may keep its "I" with no quotes: she said I am late, as Hindi usually has it.
	reported := speech.Depth > m.Depth && m.Role == mention.Subject || x.doc.Lang.Postpositions && speech.Clause != m.Clause
	return !reported && (m.Kind == mention.Pronoun || m.Role <= mention.Oblique && speech.Person() == 1)
}

// subjectVeto is principle B: a plain pronoun is not the subject of its own clause, or a reflexive would stand there.
func (x *extractor) subjectVeto(ties uint16) veto {
	m := x.active
	if ties>>mention.OwnSubject&1 == 0 || m.Pronoun == nil || !m.Pronoun.Personal || m.Reflexive() {
		return allowed
	}
	subject := &x.mentions[m.Anchors[mention.OwnSubject]]
	spoken := subject.Governor == m.Clause
	switch {
	case m.Role == mention.DirectObject && m.Governor == m.Clause && (spoken || x.doc.At(m.Clause).Rel == text.Xcomp):
		return byBinding
	case m.Role == mention.Oblique && spoken && m.Governor == m.Clause && m.Marks(x.doc, lang.AddresseeMarker):
		return byBinding
	case m.Role == mention.Possessor && x.doc.Lang.HasReflexivePossessive && spoken && subject.Head < m.Head && m.Nesting <= 1:
		return byBinding
	}
	return allowed
}
