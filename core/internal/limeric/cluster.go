package limeric

import (
	"slices"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
)

// cluster is an entity just after one of its mentions joined it. It never changes, so
// stacks share it, and it has a fixed size however many mentions it holds.
type cluster struct {
	// entity is its first mention, latest its last, and previous the one before that.
	entity, latest, previous int32
	size                     int32
	// nouns are differently worded names and nouns of it, oldest first.
	nouns     [maxNouns]int32
	nounCount uint8

	genders, numbers, animacies pool
	// sort is the entity type of its first name or noun, or mention.Types.
	sort            mention.Type
	citation        lang.Citation
	citations       uint32
	party           int32
	named, honoured bool
	hinted          bool
	laterIndefinite bool

	// spoke and heard are its latest "I" and "you", or mention.None.
	spoke, heard int32

	// salience is as of its latest mention. Ranks and pronominal are for that sentence and the one before.
	salience   int32
	ranks      [2]uint8
	pronominal [2]bool
}

const maxNouns = 5

// join returns the cluster that a mention makes with another, or alone.
func join(mentions []mention.Mention, before *cluster, index int32) cluster {
	m := &mentions[index]
	c := cluster{entity: index, latest: mention.None, spoke: mention.None, heard: mention.None, sort: mention.Types}
	if before != nil {
		c = *before
		gap := m.Sentence - mentions[c.latest].Sentence
		c.salience = decayed(c.salience, gap)
		for range min(gap, 2) {
			c.ranks, c.pronominal = [2]uint8{0, c.ranks[0]}, [2]bool{false, c.pronominal[0]}
		}
		c.laterIndefinite = c.laterIndefinite || m.Form == mention.Indefinite
	}
	c.previous, c.latest = c.latest, index
	c.size++
	c.salience += weight(m)
	c.ranks[0], c.pronominal[0] = max(c.ranks[0], rank(m)), c.pronominal[0] || m.Kind == mention.Pronoun
	c.party = max(c.party, m.Party)
	c.honoured = c.honoured || m.Honoured

	switch {
	case m.Hinted:
		c.genders, c.numbers, c.animacies, c.sort, c.hinted = 0, 0, 0, m.Type, true
		fallthrough
	case !c.hinted:
		c.genders |= pooled(m.Gender, m.SureGender)
		c.numbers |= pooled(m.Number, m.SureNumber)
		c.animacies |= pooled(m.Animacy, m.SureAnimacy)
	}
	if m.Kind == mention.Pronoun {
		if m.Citation() == lang.I {
			c.spoke = index
		} else if m.Person() == 2 {
			c.heard = index
		}
		c.citation, c.citations = m.Citation(), c.citations|1<<m.Citation()
		return c
	}
	if c.sort == mention.Types {
		c.sort = m.Type
	}
	c.named = c.named || m.Name.Len() > 0
	c.keep(mentions, index)
	return c
}

// keep makes room for a noun by dropping one of the same wording, else the oldest that is not the first name.
func (c *cluster) keep(mentions []mention.Mention, index int32) {
	nouns := c.nouns[:c.nounCount]
	drop := slices.IndexFunc(nouns, func(i int32) bool { return mentions[i].Whole == mentions[index].Whole })
	if drop < 0 && len(nouns) == maxNouns {
		if drop = slices.IndexFunc(nouns, func(i int32) bool { return mentions[i].Name.Len() == 0 }); drop < 0 {
			drop = 1
		}
	}
	if drop >= 0 {
		nouns = slices.Delete(nouns, drop, drop+1)
	}
	c.nounCount = uint8(len(append(nouns, index)))
}
