package limeric

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/mention"
)

var centres = define(Centering, "centre", "the cluster's best role is {} in this sentence and was {} in the one before, where it was a pronoun: {}", ranks, ranks, yesOrNo)

var ranks = oneOf("none", "a minor one", "an object", "an embedded subject", "the main subject")

// rank orders the forward-looking centres of a sentence; 0 is absent.
func rank(m *mention.Mention) uint8 {
	switch {
	case m.Role <= mention.Existential && m.Depth == 0:
		return 4
	case m.Role <= mention.Existential:
		return 3
	case m.Role <= mention.IndirectObject:
		return 2
	}
	return 1
}

// centering tells a continued centre from a retained or a shifted one (Brennan, Friedman and Pollard 1987).
func centering(x *extractor) {
	c := x.cluster
	if c == nil || x.active.Kind != mention.Pronoun {
		return
	}
	switch x.sentencesBack() {
	case 0:
		x.add(centres, uint64(c.ranks[0]), uint64(c.ranks[1]), hash.Bool(c.pronominal[1]))
	case 1:
		x.add(centres, 0, uint64(c.ranks[0]), hash.Bool(c.pronominal[0]))
	}
}
