package classic

import (
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// factors is a set of salience factors.
type factors uint8

const (
	sentenceRecency factors = 1 << iota
	subject
	existential
	directObject
	indirectOrOblique
	headNoun
	nonAdverbial
)

// weights are those of the factors, in their order.
var weights = [...]int32{100, 80, 70, 50, 40, 80, 50}

// These two count for one pronoun only, and are no part of an entity's salience.
const (
	parallelismReward = 35
	cataphoraPenalty  = 175
)

var roleFactors = [mention.Other + 1]factors{
	mention.Subject: subject, mention.Existential: existential, mention.DirectObject: directObject,
	mention.IndirectObject: indirectOrOblique, mention.Oblique: indirectOrOblique,
}

// salience is an entity's weight as of the last sentence that mentioned it, and the factors that it earned there.
type salience struct {
	weight, sentence int32
	earned           factors
}

// at is the weight in a later sentence: each one halves it.
func (s salience) at(sentence int32) int32 { return s.weight >> (sentence - s.sentence) }

// add counts a factor once in a sentence, however many of the entity's mentions earn it.
func (s *salience) add(sentence int32, earned factors) {
	if sentence != s.sentence {
		*s = salience{weight: s.at(sentence), sentence: sentence}
	}
	for f, weight := range weights {
		if (earned&^s.earned)>>f&1 != 0 {
			s.weight += weight
		}
	}
	s.earned |= earned
}

// LappinLeass takes the most salient candidate, and of equals the nearest.
func LappinLeass(r *reading) {
	r.weighSentence()
	for _, i := range r.sentence {
		if !r.isAnaphor(i) {
			continue
		}
		antecedent := best(r.candidates(i, true), func(c int32) int32 { return r.salienceFor(i, c) })
		if antecedent != none && r.salienceFor(i, antecedent) <= 0 {
			antecedent = none
		}
		r.join(i, antecedent)
		r.weigh(i)
	}
	r.bind(r.salienceFor)
	r.weighSentence()
}

func (r *reading) weighSentence() {
	for _, i := range r.sentence {
		r.weigh(i)
	}
}

func (r *reading) weigh(i int32) {
	if m, e := &r.mentions[i], r.entityOf[i]; e != none {
		r.entities[e].add(m.Sentence, factorsOf(r.doc, m))
	}
}

// salienceFor is 0 for a candidate whose salience has decayed to nothing.
func (r *reading) salienceFor(pronoun, candidate int32) int32 {
	p, c, e := &r.mentions[pronoun], &r.mentions[candidate], r.entityOf[candidate]
	if e == none || r.entities[e].at(p.Sentence) == 0 {
		return 0
	}
	weight := r.entities[e].at(p.Sentence)
	if c.Role == p.Role {
		weight += parallelismReward
	}
	if r.place[candidate] > r.place[pronoun] {
		weight -= cataphoraPenalty
	}
	return weight
}

func factorsOf(doc *text.Doc, m *mention.Mention) factors {
	earned := sentenceRecency | headNoun | nonAdverbial | roleFactors[m.Role]
	if m.Role == mention.Possessor || m.Conjunct {
		earned &^= headNoun
	}
	for at, steps := m.Head, 0; at != none && steps < maxClimb; at, steps = doc.Tokens[at].Head, steps+1 {
		switch t := &doc.Tokens[at]; {
		case inNounPhrase.Has(t.Rel):
			earned &^= headNoun
		case text.Obliques.Has(t.Rel) && setOff(doc, at):
			earned &^= nonAdverbial
		}
	}
	return earned
}

// setOff reports whether a comma parts a phrase from its head. Trees hang that comma from either of them.
func setOff(doc *text.Doc, phrase int32) bool {
	t := &doc.Tokens[phrase]
	edge := t.Subtree.Start
	if phrase < t.Head {
		edge = t.Subtree.End
	}
	return doc.At(edge-1).Norm == "," || doc.At(edge).Norm == ","
}
