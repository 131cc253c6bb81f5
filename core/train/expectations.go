package train

import (
	"maps"
	"math"
	"slices"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/perceptron"
)

// countExpectations learns which entity types fill which contexts, from the types that a model
// gives the nouns of all the documents. It needs no labels. A word's counts are smoothed toward
// those of its cluster, and stored as the difference, so that the two rows add up.
func (r *run) countExpectations(materials []*material, model *mention.Model) *perceptron.Table {
	const smoothing, minCount, rows = 4, 3, 20000
	type counts [mention.Types]float64
	total := func(c *counts) (n float64) {
		for _, count := range c {
			n += count
		}
		return n
	}
	var all counts
	seen, clusterOf := map[uint64]*counts{}, map[uint64]uint64{}
	for _, m := range materials {
		if !m.links && !m.prose {
			continue
		}
		mentions, _ := model.Find(r.ctx, m.parsed, nil) // fails only with the context, which trainMentions checks
		for i := range mentions {
			x := &mentions[i]
			if x.Kind == mention.Pronoun {
				if x.Animacy != lang.Animate {
					continue
				}
				x.Type = mention.Person
			}
			keys := mention.AttributeContexts(mention.Contexts(nil, m.parsed, x), m.parsed, x)
			all[x.Type]++
			for k, key := range keys {
				if k%2 == 0 {
					clusterOf[key] = keys[k+1]
				}
				if seen[key] == nil {
					seen[key] = new(counts)
				}
				seen[key][x.Type]++
			}
		}
	}
	smoothed := func(c, toward *counts) (shares counts) {
		for t := range shares {
			shares[t] = (c[t] + smoothing*toward[t]) / (total(c) + smoothing)
		}
		return shares
	}
	prior := smoothed(&all, &counts{0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1})
	table := perceptron.NewTrainer(int(mention.Types), 1)
	for _, key := range slices.Sorted(maps.Keys(seen)) {
		base := prior
		if cluster, ok := clusterOf[key]; ok {
			base = smoothed(seen[cluster], &prior)
		}
		if n := total(seen[key]); n >= minCount {
			for t, share := range smoothed(seen[key], &base) {
				table.Set(key, t, max(math.Log(share/base[t]), -3)*unit, int32(n))
			}
		}
	}
	return table.Table(rows, 15)
}
