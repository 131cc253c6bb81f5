// Package discourse ties mentions to one another by grammar, dialogue and the caller's
// hints, and puts them in the order in which they are resolved.
package discourse

import (
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

const none = mention.None

// reading is a document while its mentions are being tied.
type reading struct {
	doc      *text.Doc
	mentions []mention.Mention
	// headedBy is the mention of each token: the coordination, where it heads two.
	headedBy []int32
	// waits is the later mention, if any, that each one must be resolved after.
	waits []int32
}

// Queue sets the anchors and voices of mentions that are in the order of their heads, and
// reorders them in place: a pronoun waits for a later mention that it may depend on, as
// in "Before she left, Mona ate" and "'I agree,' Mona said".
func Queue(doc *text.Doc, mentions []mention.Mention, hints []Hint, turns []Turn) {
	r := reading{doc: doc, mentions: mentions, headedBy: filled(len(doc.Tokens)), waits: filled(len(mentions))}
	for i := range mentions {
		r.headedBy[mentions[i].Head] = int32(i)
	}
	r.obey(hints)
	r.bind()
	r.gradeConversation()
	r.attribute(turns)
	r.reorder()
}

func filled(n int) []int32 {
	s := make([]int32, n)
	for i := range s {
		s[i] = none
	}
	return s
}

func (r *reading) at(token int32) int32 {
	if token == none {
		return none
	}
	return r.headedBy[token]
}

func (r *reading) waitFor(i, later int32) {
	if later > i && r.mentions[i].Kind == mention.Pronoun {
		r.waits[i] = max(r.waits[i], later)
	}
}

func (r *reading) reorder() {
	n := int32(len(r.mentions))
	firstWaiting, nextWaiting := filled(int(n)), filled(int(n))
	for i := n - 1; i >= 0; i-- {
		r.waitFor(i, r.mentions[i].Anchors[mention.Bound])
		if host := r.waits[i]; host != none {
			if r.waits[host] != none {
				host, r.waits[i] = r.waits[host], r.waits[host]
			}
			nextWaiting[i], firstWaiting[host] = firstWaiting[host], i
		}
	}
	position, next := make([]int32, n), int32(0)
	for i := range n {
		if r.waits[i] != none {
			continue
		}
		position[i], next = next, next+1
		for w := firstWaiting[i]; w != none; w = nextWaiting[w] {
			position[w], next = next, next+1
		}
	}
	for i := range r.mentions {
		m := &r.mentions[i]
		for a, to := range m.Anchors {
			// An anchor that is still in the queue has no cluster to offer.
			if m.Anchors[a] = none; to != none && position[to] < position[i] {
				m.Anchors[a] = position[to]
			}
		}
		if m.Anchors[mention.Bound] == none {
			m.Rule = mention.NoRule
		}
	}
	for i := range n {
		for to := position[i]; to != i; to = position[i] {
			r.mentions[i], r.mentions[to] = r.mentions[to], r.mentions[i]
			position[i], position[to] = position[to], to
		}
	}
}
