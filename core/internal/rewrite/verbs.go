package rewrite

import (
	"strings"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/text"
)

const auxiliaries = 1<<text.AuxRel | 1<<text.AuxPass | 1<<text.Cop

// conjugate edits the verbs of a pronoun that has just been replaced. It writes out a
// contraction and, if a singular has taken a plural's place, makes the verbs agree.
func (r *rewriter) conjugate(o *occurrence, singular bool) {
	doc := r.doc
	head, clitic := &doc.Tokens[o.Head], o.End
	singular = singular && !o.Conjunct
	if t := doc.Within(doc.Sentences[o.Sentence], clitic); !t.SpaceBefore && t.Shape != text.Marks && t.Rel != text.Case {
		r.editVerb(o, clitic, singular)
	}
	if !singular || !text.Subjects.Has(head.Rel) || head.Head == text.None {
		return
	}
	agree := func(verb int32) {
		if t := doc.At(verb); (t.POS == text.Verb || t.POS == text.Aux) && (verb != clitic || t.SpaceBefore) {
			r.editVerb(o, verb, true)
		}
	}
	predicate := head.Head
	first := doc.Child(predicate, auxiliaries)
	if first == text.None {
		agree(predicate)
	}
	agree(first)
	for c := doc.Tokens[predicate].FirstChild; c != text.None; c = doc.Tokens[c].NextSibling {
		if doc.Tokens[c].Rel != text.Conj || doc.Child(c, text.Subjects) != text.None {
			continue
		}
		// In "they will sing and dance", the second verb shares the auxiliary.
		if own := doc.Child(c, auxiliaries); own != text.None {
			agree(own)
		} else if first == text.None {
			agree(c)
		}
	}
}

func (r *rewriter) editVerb(o *occurrence, verb int32, singular bool) {
	t := &r.doc.Tokens[verb]
	next := verb + 1
	for s := r.doc.Sentences[o.Sentence]; ; next++ {
		if w := r.doc.Within(s, next); w.POS != text.Adv && w.POS != text.Part || w.Norm == "better" || w.Norm == "to" {
			break
		}
	}
	form := r.grammar.Conjugate(lang.Verb{Form: t.Norm, Next: r.doc.At(next).Norm, Links: t.Rel == text.Cop || t.Rel == text.AuxPass, Singular: singular})
	if form == "" {
		return
	}
	switch {
	case r.doc.Tokens[o.Head].Written == text.Upper:
		form = strings.ToUpper(form)
	case t.Written == text.Capitalised:
		form = strings.ToUpper(form[:1]) + form[1:]
	}
	if verb == o.End && !t.SpaceBefore {
		form = " " + form
	}
	if last := &r.edits[len(r.edits)-1]; last.End == t.Start {
		last.End, last.Text = t.End, last.Text+form
		return
	}
	r.edits = append(r.edits, Edit{t.Range, form, o.entity.index})
}
