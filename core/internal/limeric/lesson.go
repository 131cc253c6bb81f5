package limeric

import (
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// Lesson is a document to learn from.
type Lesson struct {
	Doc      *text.Doc
	Mentions []mention.Mention
	// Entities numbers each mention's gold entity from 1; 0 is a mention with no label.
	Entities []int32
	Labelling
}

// Labelling is how much a document's labels say. What they do not say is unknown, and teaches nothing.
type Labelling uint8

const (
	// Complete labels leave out only singletons.
	Complete Labelling = iota
	// Partial labels relate the mentions that have them, and say nothing of the rest.
	// Only their pronouns are learned from, since corpora differ most on noun phrases.
	Partial
	// LinksOnly labels tie pronouns to their antecedents, so two of their chains may still be one entity.
	LinksOnly
)

// Verdict is what the labels say of a move.
type Verdict uint8

// The verdicts. Their values are part of the format of exported lessons.
const (
	Unknown Verdict = iota
	Right
	Wrong
)

// judge judges a reduce by the cluster's latest mentions, which on the model's own path may be of several entities.
func (lesson *Lesson) judge(r *resolver, s *stack, n *node) Verdict {
	const lookBack = 8
	entity := lesson.Entities[r.index]
	var same, other, unlabelled int
	for at := n.latest; at != mention.None && same+other+unlabelled < lookBack; at = r.move(s, at).previous {
		switch lesson.Entities[at] {
		case 0:
			unlabelled++
		case entity:
			same++
		default:
			other++
		}
	}
	switch {
	case same > 0 && same >= other:
		return Right
	case same > 0:
		return Unknown
	case lesson.Labelling == Complete, lesson.Labelling == Partial && other > 0:
		return Wrong
	case lesson.Labelling == LinksOnly && n.nounCount > 0 && lesson.namesAnother(r, n):
		return Wrong
	}
	return Unknown
}

// namesAnother reports whether a cluster is surely not the active pronoun's entity: a pronoun
// has one referent, and none of the cluster's nouns is worded like any of that referent's.
func (lesson *Lesson) namesAnother(r *resolver, n *node) bool {
	entity, compared := lesson.Entities[r.index], 0
	for i := r.index - 1; i >= 0 && compared < maxNouns; i-- {
		if own := &r.mentions[i]; lesson.Entities[i] == entity && own.Kind != mention.Pronoun {
			compared++
			for _, j := range n.nouns[:n.nounCount] {
				if r.comparePair(own, &r.mentions[j]).likeness != unlike {
					return false
				}
			}
		}
	}
	return compared > 0
}

// Verdict is what the labels say of a mention and an earlier one. With othersWrong, a noun that has
// no label is of no labelled entity, as where a partial corpus labels some sorts of entity in full.
func (lesson *Lesson) Verdict(active, earlier int32, othersWrong bool) Verdict {
	entity, other := lesson.Entities[active], lesson.Entities[earlier]
	switch {
	case entity != 0 && entity == other:
		return Right
	case lesson.Labelling == Complete:
		return Wrong
	case entity == 0:
	case lesson.Labelling == Partial && (other != 0 || othersWrong && lesson.Mentions[earlier].Kind != mention.Pronoun):
		return Wrong
	}
	return Unknown
}
