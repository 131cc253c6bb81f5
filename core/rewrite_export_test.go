package core

import (
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// IsPronoun reports whether a span is a pronoun or, if asked, a third-person one that is not reflexive.
func IsPronoun(r *Result, s Span, replaceable bool) bool {
	p := r.doc.Lang.Pronouns[text.Fold(r.doc.Lang, r.slice(s))]
	return p != nil && (!replaceable || p.Personal && !p.Reflexive)
}

// MentionsWithName are those of a chain that use its name.
func MentionsWithName(r *Result, id int) []Mention {
	var mentions []Mention
	namer := mention.Namer(r.doc, r.sources[id-1])
	for k, m := range r.sources[id-1] {
		if m.Echoes(r.doc, namer) {
			mentions = append(mentions, r.Chains[id-1].Mentions[k])
		}
	}
	return mentions
}
