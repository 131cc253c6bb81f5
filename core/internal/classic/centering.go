package classic

import (
	"cmp"
	"slices"
)

// The readings of a sentence multiply with its pronouns. So only its highest-ranked pronouns
// are resolved together, each among its highest-ranked candidates.
const maxJoint, maxOptions = 4, 6

// centres is what centering remembers of the last sentence that had any.
type centres struct {
	// forward is Cf: entities, highest-ranked first. The first is Cp, the preferred centre.
	forward []int32
	// backward is Cb, an entity or none.
	backward int32
}

// transition is how one sentence follows another, best first.
type transition uint8

const (
	continuing transition = iota
	retaining
	smoothShift
	roughShift
	noCentre
)

// classify takes a sentence after one with no backward centre to keep that centre.
func classify(previous, backward, preferred int32) transition {
	switch same := backward == previous || previous == none; {
	case backward == none:
		return noCentre
	case same && backward == preferred:
		return continuing
	case same:
		return retaining
	case backward == preferred:
		return smoothShift
	}
	return roughShift
}

// Centering takes the reading of a sentence's pronouns that makes the best transition.
func Centering(r *reading) {
	ranked := slices.DeleteFunc(slices.Clone(r.sentence), func(i int32) bool { return r.entityOf[i] == none && !r.isAnaphor(i) })
	slices.SortStableFunc(ranked, func(a, b int32) int { return int(r.prominence(b) - r.prominence(a)) })
	if len(ranked) > 0 {
		r.resolveJointly(ranked)
	}
	for _, i := range r.sentence {
		if r.isAnaphor(i) && r.entityOf[i] == none {
			r.join(i, best(r.candidates(i, false), func(c int32) int32 { return r.fallback(i, c) }))
		}
	}
	r.bind(func(_, binder int32) int32 { return r.prominence(binder) })
	r.moveCentres(ranked)
}

// prominence ranks by grammatical role, and then a main clause above those within it.
func (r *reading) prominence(i int32) int32 {
	return -(int32(r.mentions[i].Role)<<8 + int32(r.mentions[i].Depth))
}

// fallback ranks candidates for a pronoun that the last sentence's centres leave open,
// which the paper does not cover: the nearest sentence, its own included, and then prominence.
func (r *reading) fallback(pronoun, candidate int32) int32 {
	const farthest = 1 << 16
	return r.prominence(candidate) - min(r.mentions[pronoun].Sentence-r.mentions[candidate].Sentence, farthest)<<12
}

func (r *reading) moveCentres(ranked []int32) {
	if len(ranked) == 0 {
		return
	}
	forward := make([]int32, 0, min(len(ranked), reach))
	for _, i := range ranked {
		if e := r.entityOf[i]; len(forward) < reach && !slices.Contains(forward, e) {
			forward = append(forward, e)
		}
	}
	r.backward = none
	if at := slices.IndexFunc(r.forward, func(e int32) bool { return slices.Contains(forward, e) }); at >= 0 {
		r.backward = r.forward[at]
	}
	r.forward = forward
}

// option is an antecedent, with its entity's rank in the last Cf. Leaving a pronoun open ranks below them all.
type option struct{ antecedent, rank int32 }

// anchor is one reading: an option for each pronoun.
type anchor struct {
	choices    [maxJoint]option
	open       int
	transition transition
}

// proposal constructs, filters and ranks the readings of a sentence.
type proposal struct {
	*reading
	pronouns []int32
	options  [][]option
	// first is the sentence's highest-ranked mention, and named the best rank in the last Cf that one of its nouns has.
	first, named int32
	chosen       anchor
}

func (r *reading) resolveJointly(ranked []int32) {
	p := proposal{reading: r, first: ranked[0], named: int32(len(r.forward)), chosen: anchor{open: maxJoint + 1}}
	for _, i := range ranked {
		switch {
		case !r.isAnaphor(i):
			p.named = min(p.named, r.rankOf(i))
		case len(p.pronouns) < maxJoint:
			p.pronouns, p.options = append(p.pronouns, i), append(p.options, r.optionsFor(i))
		}
	}
	p.construct(anchor{}, 0)
	for n, pronoun := range p.pronouns {
		if antecedent := p.chosen.choices[n].antecedent; antecedent != none {
			r.join(pronoun, antecedent)
		}
	}
}

func (r *reading) rankOf(i int32) int32 {
	if rank := slices.Index(r.forward, r.entityOf[i]); rank >= 0 {
		return int32(rank)
	}
	return int32(len(r.forward))
}

func (r *reading) optionsFor(pronoun int32) []option {
	var options []option
	open := option{none, int32(len(r.forward))}
	for c := range r.candidates(pronoun, false) {
		if rank := r.rankOf(c); rank < open.rank {
			options = append(options, option{c, rank})
		}
	}
	slices.SortFunc(options, func(a, b option) int { return int(a.rank - b.rank) })
	return append(options[:min(len(options), maxOptions)], open)
}

// construct tries each option of the nth pronoun and those after it, higher ranks first.
func (p *proposal) construct(a anchor, n int) {
	if n == len(p.pronouns) {
		p.consider(a)
		return
	}
	for _, o := range p.options[n] {
		next := a
		if next.choices[n] = o; o.antecedent == none {
			next.open++
		}
		if next.open <= p.chosen.open && !p.contraindexed(&next, n) {
			p.construct(next, n+1)
		}
	}
}

// contraindexed reports whether a reading gives the nth pronoun the entity of one that it cannot corefer with.
func (p *proposal) contraindexed(a *anchor, n int) bool {
	for k, earlier := range p.pronouns[:n] {
		if o := a.choices[k]; o.antecedent == none || o.rank != a.choices[n].rank {
			continue
		}
		e := p.entities[p.forward[a.choices[k].rank]]
		e.learn(&p.mentions[earlier], p.doc.Lang)
		if pronoun := p.pronouns[n]; p.disjoint(pronoun, earlier) || p.disjoint(earlier, pronoun) || !p.agrees(&p.mentions[pronoun], &e) {
			return true
		}
	}
	return false
}

func (p *proposal) consider(a anchor) {
	absent := int32(len(p.forward))
	byPronoun, preferred := absent, p.entityOf[p.first]
	for n, pronoun := range p.pronouns {
		rank := a.choices[n].rank
		if byPronoun = min(byPronoun, rank); pronoun == p.first && rank != absent {
			preferred = p.forward[rank]
		}
	}
	// Cb is the highest-ranked of the last Cf that recurs. The pronoun rule: if any of them recurs as a pronoun, Cb does.
	if byPronoun != absent && p.named < byPronoun {
		return
	}
	backward := int32(none)
	if rank := min(byPronoun, p.named); rank != absent {
		backward = p.forward[rank]
	}
	a.transition = classify(p.backward, backward, preferred)
	if cmp.Or(a.open-p.chosen.open, cmp.Compare(a.transition, p.chosen.transition)) < 0 {
		p.chosen = a
	}
}
