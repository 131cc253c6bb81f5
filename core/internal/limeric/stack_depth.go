package limeric

import (
	"github.com/kadi/kadi/core/internal/hash"
)

// position is where a cluster lies in one stack, and what competes with it there. For
// a shift, it describes the whole stack.
type position struct {
	// raw counts the clusters above it; the others leave out singletons, and clusters with no name.
	raw, chains, names uint8
	// rivals counts the clusters above it that fit the mention as well: by agreement for a pronoun, by words for the rest.
	rivals uint8
	// others counts all such clusters but this one, up to 2.
	others uint8
	// best is the best likeness among the other clusters.
	best likeness
}

// farDown is the depth of a cluster that only the index found.
const farDown = 255

var (
	depths     = oneOf("at the top of", "second in", "within five of the top of", "within ten of the top of", "far down")
	rawDepth   = define(Depth, "raw", "the cluster is {} the stack", depths)
	chainDepth = define(Depth, "chains", "ignoring singletons, it is {} the stack (it is a singleton: {})", depths, yesOrNo)
	nameDepth  = define(Depth, "names", "among clusters with a name, it is {} the stack", depths)
)

func depthBin(depth uint8) uint64 {
	switch {
	case depth < 2:
		return uint64(depth)
	case depth < 5:
		return 2
	case depth < 10:
		return 3
	}
	return 4
}

func stackDepth(x *extractor, p position) {
	if c := x.cluster; c != nil {
		x.add(rawDepth, depthBin(p.raw), 0, 0)
		x.add(chainDepth, depthBin(p.chains), hash.Bool(c.size == 1), 0)
		if c.named {
			x.add(nameDepth, depthBin(p.names), 0, 0)
		}
	}
}
