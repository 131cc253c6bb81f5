package limeric

import (
	"cmp"
	"slices"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
)

// Chains groups mentions by their links, in reading order. A link below minConfidence is
// cut: the mention leaves the chain, with those whose links rest on it.
func Chains(mentions []mention.Mention, links []Link, minConfidence float64, singletons bool) [][]int32 {
	chainOf := make([]int32, len(links))
	var sizes []int
	for i, link := range links {
		if link.Via == mention.None || link.Confidence > 0 && float64(link.Confidence)/1000 < minConfidence {
			chainOf[i], sizes = int32(len(sizes)), append(sizes, 1)
		} else {
			chainOf[i] = chainOf[link.Via]
			sizes[chainOf[i]]++
		}
	}
	chains, room := make([][]int32, len(sizes)), make([]int32, len(links))
	for c, size := range sizes {
		chains[c], room = room[:0:size], room[size:]
	}
	for i, c := range chainOf {
		chains[c] = append(chains[c], int32(i))
	}
	chains = slices.DeleteFunc(chains, func(chain []int32) bool {
		m := &mentions[chain[0]]
		// Alone, a noun that modifies another or a pronoun with no referent is no entity.
		return len(chain) == 1 && (!singletons || links[chain[0]].Displaced || m.Kind == mention.Pronoun && m.Animacy != lang.Animate || m.Kind == mention.Nominal && m.Form == mention.Modifier)
	})
	reading := func(a, b int32) int {
		return cmp.Or(cmp.Compare(mentions[a].Start, mentions[b].Start), cmp.Compare(mentions[b].End, mentions[a].End))
	}
	for _, chain := range chains {
		slices.SortFunc(chain, reading)
	}
	slices.SortFunc(chains, func(a, b []int32) int { return reading(a[0], b[0]) })
	return chains
}
