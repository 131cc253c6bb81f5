package limeric

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/mention"
)

var (
	mentionLength = define(Length, "mention", "it is {} words long, {} of them after the head", binned, binned)
	clusterLength = define(Length, "cluster", "the cluster has {} mentions, the last {}", binned, sentences)
	latestLength  = define(Length, "latest", "the cluster's latest mention is {} words long", binned)
)

func length(x *extractor) {
	switch m := x.active; {
	case x.cluster != nil:
		x.add(clusterLength, min(hash.Bin(int(x.cluster.size)), 7), x.sentencesBack(), 0)
		x.addRare(latestLength, hash.Bin(x.latest.Len()), 0, 0)
	case m.Kind != mention.Pronoun:
		x.add(mentionLength, min(hash.Bin(m.Len()), 6), min(hash.Bin(int(m.End-m.Head-1)), 3), 0)
	}
}
