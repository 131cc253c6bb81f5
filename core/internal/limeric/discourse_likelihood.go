package limeric

import (
	"github.com/kadi/kadi/core/internal/mention"
)

var (
	ownLikelihood    = define(Likelihood, "own", "its likelihood of being in a chain is {} of 9", number)
	singleLikelihood = define(Likelihood, "singleton", "the cluster's only mention had a likelihood of {} of 9 of being in a chain", number)
	nounRecurs       = define(Likelihood, "recurs", "its noun is used {} more times in the text, and is {}", number, kinds)
	latestLikelihood = define(Likelihood, "latest", "the cluster's latest mention has a likelihood of {} of 4 of being in a chain, and this one {}; that one is {}", number, number, kinds)
	pairLikelihood   = define(Likelihood, "pair", "{}, with likelihoods of {} and {} of 4 of being in a chain", likenesses, number, number)
)

func discourseLikelihood(x *extractor) {
	m, c := x.active, x.cluster
	if c == nil {
		x.add(ownLikelihood, uint64(m.Likelihood), 0, 0)
		return
	}
	if c.size == 1 {
		x.add(singleLikelihood, uint64(x.latest.Likelihood), 0, 0)
	}
	if m.Kind == mention.Pronoun && x.noun != nil {
		x.add(nounRecurs, uint64(x.noun.Recurs), uint64(x.noun.Kind), 0)
		x.add(latestLikelihood, uint64(x.latest.Likelihood/2), uint64(m.Likelihood/2), uint64(x.latest.Kind))
	}
	if m.Kind != mention.Pronoun && x.noun != nil {
		x.addRare(pairLikelihood, uint64(x.match.likeness), uint64(m.Likelihood/2), uint64(x.noun.Likelihood/2))
	}
}

// likelihoodGain is how much a reduce raises a stack's discourse likelihood: each mention that
// stops being a singleton adds the odds that it is in a chain.
func (x *extractor) likelihoodGain(c *cluster) int32 {
	const even = 6
	gain := int32(x.active.Likelihood) - even
	if c.size == 1 {
		gain += int32(x.mentions[c.latest].Likelihood) - even
	}
	return gain
}
