package limeric

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

var (
	similarity = define(Semantics, "lin", "the nouns' Lin similarity is {} fifths, and the cluster's is a kind of this one: {}", number, yesOrNo)
	classFit   = define(Semantics, "class", "the nouns' WordNet classes {}, and their entity types agree: {}", oneOf("differ", "agree", "are not both known"), yesOrNo)
	nounClass  = define(Semantics, "noun-class", "{} for a noun of WordNet class {}", forms, number)
	ownClass   = define(Semantics, "own-class", "its noun is of WordNet class {}, and it is {}", number, forms)
)

func semantics(x *extractor) {
	m, taxonomy := x.active, x.doc.Taxonomy
	ours := &x.head(m).Entry
	switch {
	case x.cluster == nil && m.Kind != mention.Pronoun:
		x.addRare(ownClass, uint64(taxonomy.Class(ours.Sense)), uint64(m.Form), 0)
	case x.noun == nil:
	case m.Kind == mention.Pronoun:
		x.addRare(nounClass, uint64(m.Form), uint64(taxonomy.Class(x.head(x.noun).Sense)), 0)
	case x.match.likeness < otherNumber:
		var most, class uint64 = 0, 2
		var includes bool
		for _, i := range x.cluster.nouns[:x.cluster.nounCount] {
			other := &x.mentions[i]
			for _, t := range [...]*text.Token{x.head(other), x.doc.At(other.Descriptor)} {
				if ours.Sense != 0 && t.Sense != 0 {
					lin, below := taxonomy.Compare(ours, &t.Entry)
					most, includes = max(most, uint64(lin/20)), includes || below
					class = class&1 | hash.Bool(taxonomy.Class(ours.Sense) == taxonomy.Class(t.Sense))
				}
			}
		}
		x.add(similarity, most, hash.Bool(includes), 0)
		x.add(classFit, class, hash.Bool(m.Type == x.cluster.sort), 0)
	}
}
