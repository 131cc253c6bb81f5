// Package rewrite puts the names of entities in the place of their pronouns.
package rewrite

import (
	"cmp"
	"slices"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// Chain is the mentions of an entity, in reading order.
type Chain struct {
	Mentions []*mention.Mention
	// Links is the chance that each mention corefers with the one before, or 0 where that is not known.
	Links []float64
}

// Unit is a stretch of text that needs each name only once.
type Unit uint8

// The units.
const (
	Mention Unit = iota
	Sentence
	Paragraph
)

// Options say which mentions to replace.
type Options struct {
	MinConfidence float64
	Once          Unit
	Nominals      bool
}

// Edit replaces a range of bytes. Chain indexes the chains that were given.
type Edit struct {
	text.Range
	Text  string
	Chain int
}

// occurrence is a mention with its entity.
type occurrence struct {
	*mention.Mention
	entity *entity
	// sure says that the links from here to the entity's name reach the threshold.
	sure bool
	// names says that the mention names its entity already.
	names bool
}

type rewriter struct {
	Options
	doc     *text.Doc
	grammar lang.Inflector
	// pronouns finds, by token, the pronouns that may be inside a name.
	pronouns map[int32]*occurrence
	edits    []Edit
}

// Edits returns the replacements in reading order. None overlap.
func Edits(doc *text.Doc, chains []Chain, opts Options) []Edit {
	r := rewriter{Options: opts, doc: doc, grammar: mention.NewInflector(doc), pronouns: map[int32]*occurrence{}}
	var all []occurrence
	for n, chain := range chains {
		if e := newEntity(doc, n, chain.Mentions); e != nil {
			all = e.appendOccurrences(all, doc, chain, opts.MinConfidence)
		}
	}
	slices.SortFunc(all, func(a, b occurrence) int { return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(b.End, a.End)) })
	for i := range all {
		if all[i].Kind == mention.Pronoun {
			r.pronouns[all[i].Head] = &all[i]
		}
	}
	var done int32
	for i := range all {
		switch o := &all[i]; {
		case o.Start < done:
		case o.names:
			o.entity.namedIn = r.unit(o.Mention)
		case o.sure && !r.named(o.entity, o.Mention) && r.replace(o):
			done = o.End
		}
	}
	// A verb's edit can lie before its subject's, or after a later mention's.
	slices.SortStableFunc(r.edits, func(a, b Edit) int { return cmp.Compare(a.Start, b.Start) })
	kept := r.edits[:0]
	for _, e := range r.edits {
		if len(kept) == 0 || kept[len(kept)-1].End <= e.Start {
			kept = append(kept, e)
		}
	}
	return kept
}

func (r *rewriter) unit(m *mention.Mention) int32 {
	if r.Once == Paragraph {
		return r.doc.Sentences[m.Sentence].Paragraph
	}
	return m.Sentence
}

// named reports whether the unit around a mention needs an entity's name no more.
func (r *rewriter) named(e *entity, at *mention.Mention) bool {
	return r.Once != Mention && e.namedIn == r.unit(at)
}

// replace adds the edits for one mention, if it is of a kind to replace and grammar allows it.
func (r *rewriter) replace(o *occurrence) bool {
	if !r.replaceablePronoun(o.Mention) && (!r.Nominals || !r.replaceableNominal(o)) {
		return false
	}
	span, _ := o.Bytes(r.doc)
	slot := r.slot(o.Mention)
	name, ok := r.name(o.entity, slot, o.Mention, 0)
	if !ok {
		return false
	}
	for _, e := range name.entities {
		e.namedIn = r.unit(o.Mention)
	}
	r.edits = append(r.edits, Edit{span, r.spell(name.words, o.Mention), o.entity.index})
	if o.Kind == mention.Pronoun {
		r.conjugate(o, o.Pronoun.Number == lang.Plural && name.number == lang.Singular)
	}
	return true
}

func (r *rewriter) replaceablePronoun(m *mention.Mention) bool {
	if m.Kind != mention.Pronoun || !m.Pronoun.Personal || m.Pronoun.Reflexive {
		return false
	}
	// The वह of जो ... वह holds its sentence together, and an empty "it" stands for nothing.
	return m.Rule != mention.ByCorrelative && r.doc.Tokens[m.Head].Rel != text.Expl && r.doc.Child(m.Head, 1<<text.AclRelcl) == text.None
}

// replaceableNominal accepts a definite noun that only points back. One with a possessor,
// a complement or a clause says something that a name would lose.
func (r *rewriter) replaceableNominal(o *occurrence) bool {
	doc, namer := r.doc, o.entity.namers[0]
	definite := o.Form == mention.Definite || o.Form == mention.Demonstrative || doc.Lang.Postpositions && (o.Form == mention.Bare || o.Form == mention.BarePlural)
	end := o.End
	if doc.Tokens[end-1].Is(lang.PossessiveMarker) && doc.Lang.KeepsPossessiveMarker {
		end--
	}
	switch {
	case o.Kind != mention.Nominal || !definite || namer.Standing(doc) > mention.Coordination || end != o.Head+1:
		return false
	case o.Role == mention.Predicate || o.Role == mention.Vocative || doc.Tokens[o.Head].Rel == text.Appos:
		return false
	case o.Role == mention.Subject && lang.Clash(o.Number, namer.Number):
		return false
	}
	const informative = 1<<text.Nmod | 1<<text.NmodPoss | 1<<text.Acl | 1<<text.AclRelcl | 1<<text.Appos | 1<<text.Cop
	return doc.Child(o.Head, informative) == text.None && r.plain(o.Range)
}

func (r *rewriter) slot(m *mention.Mention) lang.Slot {
	doc, s := r.doc, r.doc.Sentences[m.Sentence]
	head, next := &doc.Tokens[m.Head], doc.Within(s, m.End)
	slot := lang.Slot{
		Pronoun: m.Pronoun, Form: head.Norm, Subject: text.Subjects.Has(head.Rel),
		Before:    [2]string{doc.Within(s, m.Start-1).Norm, doc.Within(s, m.Start-2).Norm},
		After:     [2]string{next.Norm, doc.Within(s, m.End+1).Norm},
		Possessor: head.Rel == text.NmodPoss,
	}
	if m.Pronoun == nil {
		slot.Possessor = doc.Tokens[m.End-1].Is(lang.PossessiveMarker)
	}
	if doc.Lang.Postpositions {
		span, _ := m.Bytes(doc)
		fused := m.Pronoun != nil && m.Pronoun.Oblique
		slot.Marked = span.End < head.End || !fused && (next.POS == text.Adp || m.Marker != text.None)
	}
	return slot
}
