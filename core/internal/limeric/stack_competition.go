package limeric

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/mention"
)

var (
	rivalsAbove = define(Competition, "above", "{} clusters above it fit the mention too (it fits: {})", number, yesOrNo)
	rivalCount  = define(Competition, "others", "{} other clusters fit the mention (it fits: {})", number, yesOrNo)
	rivalMatch  = define(Competition, "match", "it has {}, and the best other cluster {}", likenesses, likenesses)
)

// fits reports whether a cluster is a serious candidate for the active mention.
func (x *extractor) fits(c *cluster, m match) bool {
	a := x.active
	if a.Kind != mention.Pronoun {
		return m.likeness >= moreModifiers
	}
	latest := &x.mentions[c.latest]
	return fit(a.Gender, c.genders) < differs && fit(a.Number, c.numbers) < differs && fit(a.Animacy, c.animacies) < differs &&
		(c.size > 1 || latest.Likelihood >= 2) && (a.Person() == 3 || c.citations>>a.Citation()&1 != 0)
}

func stackCompetition(x *extractor, p position) {
	fits := hash.Bool(x.cluster != nil && x.fits(x.cluster, x.match))
	x.add(rivalCount, uint64(p.others), fits, 0)
	if x.cluster != nil {
		x.add(rivalsAbove, uint64(min(p.rivals, 3)), fits, 0)
	}
	if x.active.Kind != mention.Pronoun {
		x.addRare(rivalMatch, uint64(x.match.likeness), uint64(p.best), 0)
	}
}
