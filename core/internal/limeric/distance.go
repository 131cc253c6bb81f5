package limeric

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/mention"
)

var (
	sentenceDistance = define(Distance, "sentences", "the cluster was last mentioned {} sentences back", binned)
	mentionDistance  = define(Distance, "mentions", "{} mentions lie between", binned)
	nounDistance     = define(Distance, "noun", "its last name or noun is {} sentences back", binned)
	ownPlace         = define(Distance, "own-place", "it is in sentence {} of the text, {}", binned, oneOf("within a paragraph", "at the start of a paragraph"))
)

func distance(x *extractor) {
	m := x.active
	if x.cluster == nil {
		opens := m.Sentence == 0 || x.doc.Sentences[m.Sentence-1].Paragraph != x.doc.Sentences[m.Sentence].Paragraph
		x.addRare(ownPlace, min(hash.Bin(int(m.Sentence)), 6), hash.Bool(opens), 0)
		return
	}
	x.add(sentenceDistance, hash.Bin(int(m.Sentence-x.latest.Sentence)), 0, 0)
	if m.Kind == mention.Pronoun && x.noun != nil && x.noun != x.latest {
		x.add(nounDistance, hash.Bin(int(m.Sentence-x.noun.Sentence)), 0, 0)
	}
	x.add(mentionDistance, hash.Bin(int(x.index-x.cluster.latest-1)), 0, 0)
}
