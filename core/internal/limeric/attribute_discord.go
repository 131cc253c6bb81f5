package limeric

import (
	"github.com/kadi/kadi/core/internal/hash"
)

var (
	conjunctCounts = define(Discord, "conjuncts", "it joins {} phrases, and the cluster's noun {} (that one is itself a conjunct: {})", number, number, yesOrNo)
	pronounDiscord = define(Discord, "citation", "the cluster has {} (it has a name or noun: {})", flags("this pronoun", "another pronoun"), yesOrNo)
	lastCitation   = define(Discord, "last-citation", "the cluster's last pronoun was {}", oneOf(citations...))
)

func attributeDiscord(x *extractor) {
	m, c := x.active, x.cluster
	if c == nil {
		return
	}
	if x.noun != nil && (m.Conjuncts > 0 || x.noun.Conjuncts > 0 || x.latest.Conjunct) {
		x.add(conjunctCounts, uint64(min(m.Conjuncts, 3)), uint64(min(x.noun.Conjuncts, 3)), hash.Bool(x.latest.Conjunct))
	}
	own := uint32(1) << m.Citation()
	x.add(pronounDiscord, hash.Bool(c.citations&own != 0)|hash.Bool(c.citations&^own != 0)<<1, hash.Bool(x.noun != nil), 0)
	if c.citation != 0 {
		x.add(lastCitation, uint64(c.citation), 0, 0)
	}
}
