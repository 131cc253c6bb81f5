package limeric

import (
	"github.com/kadi/kadi/core/internal/hash"
)

var (
	transition = define(Patterns, "transition", "the cluster's latest mention is {}", forms)
	opening    = define(Patterns, "opening", "the cluster began as {}, and opens the text: {}", forms, yesOrNo)
	reopened   = define(Patterns, "indefinite", "the cluster has an indefinite mention after its first")
)

func discoursePatterns(x *extractor) {
	c := x.cluster
	if c == nil {
		return
	}
	first := &x.mentions[c.entity]
	x.add(transition, uint64(x.latest.Form), 0, 0)
	x.add(opening, uint64(first.Form), hash.Bool(first.Sentence == 0), 0)
	if c.laterIndefinite {
		x.addRare(reopened, 0, 0, 0)
	}
}
