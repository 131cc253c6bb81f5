package metric

import (
	"slices"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
)

// distinct copies chains without repeated spans, and without singletons unless they are asked for.
func distinct(chains [][]corpus.Mention, singletons bool) [][]corpus.Mention {
	var kept [][]corpus.Mention
	seen := map[core.Span]bool{}
	for _, chain := range chains {
		if len(chain) == 1 && !singletons {
			continue
		}
		var mentions []corpus.Mention
		for _, m := range chain {
			if !seen[m.Span] {
				seen[m.Span] = true
				mentions = append(mentions, m)
			}
		}
		if len(mentions) > 1 || singletons && len(mentions) == 1 {
			kept = append(kept, mentions)
		}
	}
	return kept
}

// keyMention is a mention of the key with the index of its chain.
type keyMention struct {
	corpus.Mention
	chain int
}

// alignment pairs mentions of a response with those of the key, one to one.
type alignment struct {
	key, response [][]corpus.Mention
	// partner is indexed by the span of the response's mention.
	partner map[core.Span]keyMention
}

func alignExactly(key, response [][]corpus.Mention) alignment {
	a := alignment{key: key, response: response, partner: map[core.Span]keyMention{}}
	bySpan := map[core.Span]keyMention{}
	for i, chain := range key {
		for _, m := range chain {
			bySpan[m.Span] = keyMention{m, i}
		}
	}
	for _, m := range slices.Concat(response...) {
		if partner, ok := bySpan[m.Span]; ok {
			a.partner[m.Span] = partner
		}
	}
	return a
}

// alignByHead pairs equal spans first, then gives each mention left the nearest free one with its head.
func alignByHead(key, response [][]corpus.Mention) alignment {
	a := alignExactly(key, response)
	free := map[int][]keyMention{}
	for i, chain := range key {
		for _, m := range chain {
			if _, taken := a.partner[m.Span]; !taken && m.Head >= 0 {
				free[m.Head] = append(free[m.Head], keyMention{m, i})
			}
		}
	}
	for _, m := range slices.Concat(response...) {
		candidates := free[m.Head]
		if _, paired := a.partner[m.Span]; paired || len(candidates) == 0 {
			continue
		}
		distance := func(k keyMention) int { return max(k.Start-m.Start, m.Start-k.Start) + max(k.End-m.End, m.End-k.End) }
		nearest := slices.MinFunc(candidates, func(x, y keyMention) int { return distance(x) - distance(y) })
		a.partner[m.Span] = nearest
		free[m.Head] = slices.DeleteFunc(candidates, func(k keyMention) bool { return k == nearest })
	}
	return a
}

const noChain = -1

// entity is the key's chain for a mention of the response, or noChain. Where the key has
// no heads, the shortest of its mentions around m's head stands in for a head match.
func (a alignment) entity(m corpus.Mention) int {
	if partner, ok := a.partner[m.Span]; ok {
		return partner.chain
	}
	entity, shortest := noChain, 0
	for i, chain := range a.key {
		for _, k := range chain {
			if k.Head < 0 && k.Start <= m.Head && m.Head < k.End && (entity == noChain || k.End-k.Start < shortest) {
				entity, shortest = i, k.End-k.Start
			}
		}
	}
	return entity
}

// overlap counts the mentions that a chain of the key shares with one of the response.
type overlap struct{ key, response, size int }

// overlaps come in a fixed order, so that sums of floats repeat exactly.
func (a alignment) overlaps() []overlap {
	var overlaps []overlap
	for r, chain := range a.response {
		position := map[int]int{}
		for _, m := range chain {
			partner, ok := a.partner[m.Span]
			if !ok {
				continue
			}
			if _, seen := position[partner.chain]; !seen {
				position[partner.chain] = len(overlaps)
				overlaps = append(overlaps, overlap{key: partner.chain, response: r})
			}
			overlaps[position[partner.chain]].size++
		}
	}
	return overlaps
}

func countMentions(chains [][]corpus.Mention) int {
	count := 0
	for _, chain := range chains {
		count += len(chain)
	}
	return count
}
