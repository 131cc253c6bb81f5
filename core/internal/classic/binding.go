package classic

import (
	"iter"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// maxClimb bounds walks up a tree.
const maxClimb = 16

// inNounPhrase is the relations by which a word belongs to its head's noun phrase.
const inNounPhrase text.RelSet = 1<<text.Nmod | 1<<text.NmodPoss | 1<<text.NmodUnmarked | 1<<text.NmodDesc | 1<<text.Compound | 1<<text.Appos | 1<<text.Acl | 1<<text.AclRelcl

func isArgument(m *mention.Mention) bool { return m.Role <= mention.IndirectObject }

// disjoint is Lappin and Leass's syntactic filter: whether a pronoun that is not reflexive
// cannot corefer with another mention of its sentence.
func (r *reading) disjoint(pronoun, other int32) bool {
	p, n := &r.mentions[pronoun], &r.mentions[other]
	siblings := p.Governor == n.Governor && p.Governor != none
	switch {
	case pronoun == other:
		return false
	case p.Governor == n.Head, n.Covers(p.Range) && (n.Clause == p.Clause || n.Conjuncts > 0):
		return true // the picture of it; its own picture
	case siblings && (isArgument(p) && n.Role <= mention.Oblique || isArgument(n) && p.Role == mention.Oblique):
		return true // the argument and adjunct domains: Anna saw her; Anna sat near her
	case siblings && n.Role == mention.Possessor && p.Role == mention.Complement:
		return true // the noun phrase domain: Anna's picture of her
	case isArgument(p) && n.Kind != mention.Pronoun && p.Head < n.Head && r.doc.At(p.Governor).Subtree.Contains(n.Head):
		return true // She says that Anna left
	case p.Role != mention.Possessor:
		return false
	case r.doc.Lang.HasReflexivePossessive && n.Role == mention.Subject && n.Governor == p.Clause && n.Head < p.Head:
		return true // अपना would stand there
	}
	return r.modifies(n.Head, p.Governor) // her picture of Anna
}

// modifies reports whether a word lies within the noun phrase of another.
func (r *reading) modifies(word, noun int32) bool {
	if !r.doc.At(noun).Subtree.Contains(word) {
		return false
	}
	for steps := 0; word != none && steps < maxClimb; word, steps = r.doc.Tokens[word].Head, steps+1 {
		if t := &r.doc.Tokens[word]; t.Head == noun {
			return inNounPhrase.Has(t.Rel)
		}
	}
	return false
}

// bind resolves the sentence's reflexives, by Lappin and Leass's binding rules and an algorithm's
// own score, and its relative pronouns, whose antecedent the tree gives.
func (r *reading) bind(score func(pronoun, binder int32) int32) {
	for _, i := range r.sentence {
		m := &r.mentions[i]
		host := m.Anchors[mention.Host]
		switch {
		case host != none && (m.Reflexive() && m.Marker == none || m.Citation() == lang.Who || m.Citation() == lang.Where):
			r.join(i, host)
		case m.Reflexive():
			r.join(i, best(r.binders(i), func(binder int32) int32 { return score(i, binder) }))
		}
	}
}

func (r *reading) binders(reflexive int32) iter.Seq[int32] {
	a := &r.mentions[reflexive]
	owner := int32(none)
	for _, i := range r.sentence {
		if n := &r.mentions[i]; a.Role == mention.Complement && n.Role == mention.Possessor && n.Governor == a.Governor {
			owner = i
		}
	}
	binds := func(i int32, n *mention.Mention) bool {
		switch {
		case owner != none:
			return i == owner // Anna's picture of herself
		case i == a.Anchors[mention.OwnSubject]:
			return true // also a subject that is only understood: Anna wants to wash herself
		case n.Conjunct, r.modifies(a.Head, n.Head), r.doc.Lang.HasReflexivePossessive: // अपना takes only a subject
			return false
		}
		return n.Governor == a.Clause && a.Clause != none && isArgument(n) && n.Role < a.Role
	}
	return func(yield func(int32) bool) {
		for _, i := range r.sentence {
			n, e := &r.mentions[i], r.entityOf[i]
			if i != reflexive && binds(i, n) && !lang.Clash(a.Person(), n.Person()) && (e == none || r.agrees(a, &r.entities[e])) && !yield(i) {
				return
			}
		}
	}
}
