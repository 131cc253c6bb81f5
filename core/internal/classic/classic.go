// Package classic resolves pronouns by rule: by salience (Lappin and Leass 1994), by centering
// (Brennan, Friedman and Pollard 1987), or by recency. The three share their candidates,
// agreement and binding, so that only their ranking differs.
package classic

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

const none = mention.None

// reach is how many mentions back a candidate may lie, which keeps the time linear.
const reach = 100

// Algorithm resolves the pronouns of the sentence being read.
type Algorithm func(*reading)

// reading is a document while its pronouns are resolved. Mentions go by their place in the queue.
type reading struct {
	doc       *text.Doc
	mentions  []mention.Mention
	agreement Agreement

	// order is the mentions in reading order, and place each one's index in it.
	order, place []int32
	// sentence is the part of order that is being read.
	sentence []int32

	// antecedent is what each pronoun was resolved to.
	antecedent []int32
	// entityOf indexes entities. It is none until a mention has been read.
	entityOf []int32
	entities []entity
	byWords  map[uint64]int32
	// search numbers the searches for candidates.
	search int32

	centres
}

// entity is a noun phrase, its repetitions and its pronouns.
type entity struct {
	mention.Attributes
	sort mention.Type
	salience
	// closedTo is the last search that ruled the entity out, or met it.
	closedTo int32
}

// Resolve links the pronouns of a queue from [discourse.Queue].
func Resolve(ctx context.Context, doc *text.Doc, mentions []mention.Mention, algorithm Algorithm, agreement Agreement) ([]limeric.Link, error) {
	r := newReading(doc, mentions, agreement)
	for rest := r.order; len(rest) > 0; rest = rest[len(r.sentence):] {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		n := 1
		for n < len(rest) && mentions[rest[n]].Sentence == mentions[rest[0]].Sentence {
			n++
		}
		r.sentence = rest[:n]
		r.readNouns()
		algorithm(r)
	}
	return r.links(), nil
}

func newReading(doc *text.Doc, mentions []mention.Mention, agreement Agreement) *reading {
	n := len(mentions)
	r := &reading{
		doc: doc, mentions: mentions, agreement: agreement, byWords: map[uint64]int32{}, centres: centres{backward: none},
		order: make([]int32, n), place: make([]int32, n), antecedent: slices.Repeat([]int32{none}, n), entityOf: slices.Repeat([]int32{none}, n),
	}
	for i := range r.order {
		r.order[i] = int32(i)
	}
	// A mention has been heard at its head, and a coordination at its end.
	heard := func(i int32) int32 {
		if m := &mentions[i]; m.Conjuncts > 0 {
			return m.End - 1
		}
		return mentions[i].Head
	}
	slices.SortFunc(r.order, func(a, b int32) int { return int(cmp.Or(heard(a)-heard(b), a-b)) })
	for at, i := range r.order {
		r.place[i] = int32(at)
	}
	return r
}

// readNouns gives the sentence's names and nouns their entities. One that repeats an earlier
// one's words counts as the same entity in ranking, though the two are not linked.
func (r *reading) readNouns() {
	for _, i := range r.sentence {
		m := &r.mentions[i]
		if m.Kind == mention.Pronoun || m.Kind == mention.Nominal && m.Form == mention.Modifier {
			continue
		}
		e, repeats := r.byWords[m.Core]
		if m.Rule == mention.ByHint {
			e, repeats = r.entityOf[m.Anchors[mention.Bound]], true
		} else if m.Form == mention.Indefinite || m.Form == mention.Quantified || m.Form == mention.Possessed {
			repeats = false
		}
		if !repeats || e == none {
			e = r.newEntity()
		}
		r.entityOf[i], r.byWords[m.Core] = e, e
		r.entities[e].describe(m, r.doc.Lang)
	}
}

func (r *reading) newEntity() int32 {
	r.entities = append(r.entities, entity{})
	return int32(len(r.entities) - 1)
}

// isAnaphor reports whether a mention is a third-person pronoun that is free to find its
// antecedent anywhere. An empty "it" is not, nor is English "this", which mostly stands for a clause.
func (r *reading) isAnaphor(i int32) bool {
	m := &r.mentions[i]
	p := m.Pronoun
	return p != nil && !p.Reflexive && (p.Personal || p.Locative() && p.Citation != lang.Where) && r.doc.Tokens[m.Head].Rel != text.Expl
}

// candidates yields the nearest earlier mention of each entity that a pronoun may refer to,
// nearest first, and with ahead those later in its sentence too.
func (r *reading) candidates(pronoun int32, ahead bool) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		r.search++
		for _, other := range r.sentence {
			if e := r.entityOf[other]; e != none && r.disjoint(pronoun, other) {
				r.entities[e].closedTo = r.search
			}
		}
		offer := func(c int32) bool {
			e := r.entityOf[c]
			if e == none || r.entities[e].closedTo == r.search {
				return true
			}
			r.entities[e].closedTo = r.search
			return !r.agrees(&r.mentions[pronoun], &r.entities[e]) || yield(c)
		}
		at := r.place[pronoun]
		for back := at - 1; back >= max(at-reach, 0); back-- {
			if !offer(r.order[back]) {
				return
			}
		}
		for next := at + 1; ahead && next <= r.place[r.sentence[len(r.sentence)-1]]; next++ {
			if !offer(r.order[next]) {
				return
			}
		}
	}
}

// join resolves a pronoun. With no antecedent, a free one starts an entity that later pronouns can refer to.
func (r *reading) join(pronoun, antecedent int32) {
	r.antecedent[pronoun] = antecedent
	switch {
	case antecedent != none:
		r.entityOf[pronoun] = r.entityOf[antecedent]
	case r.isAnaphor(pronoun):
		r.entityOf[pronoun] = r.newEntity()
	}
	if e := r.entityOf[pronoun]; e != none {
		r.entities[e].learn(&r.mentions[pronoun], r.doc.Lang)
	}
}

// best is the first of the mentions with the highest score, or none.
func best(mentions iter.Seq[int32], score func(int32) int32) int32 {
	found, top := int32(none), int32(0)
	for i := range mentions {
		if s := score(i); found == none || s > top {
			found, top = i, s
		}
	}
	return found
}

// links adds the ties of hints and speakers, and chains each group of mentions in the queue's order.
func (r *reading) links() []limeric.Link {
	group := r.place // no longer needed
	for i := range group {
		group[i] = int32(i)
	}
	root := func(i int32) int32 {
		for ; group[i] != i; i = group[i] {
			group[i] = group[group[i]]
		}
		return i
	}
	for i, to := range r.antecedent {
		if m := &r.mentions[i]; m.Rule == mention.ByHint || m.Rule == mention.BySpeaker || m.Rule == mention.ByAddressee {
			to = m.Anchors[mention.Bound]
		}
		if to != none {
			group[root(int32(i))] = root(to)
		}
	}
	links, latest := make([]limeric.Link, len(group)), slices.Repeat([]int32{none}, len(group))
	for i := range links {
		g := root(int32(i))
		links[i].Previous, links[i].Via, latest[g] = latest[g], latest[g], int32(i)
	}
	return links
}
