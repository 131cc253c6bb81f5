package limeric

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kadi/kadi/core/internal/mention"
)

// The windowed, shared stack must behave as the paper's plain list does.
func TestStackPromotesLikeAPlainList(t *testing.T) {
	const count = 400
	random := rand.New(rand.NewPCG(1, 1))
	mentions, m := make([]mention.Mention, count), newMemory(count, 1)
	var s stack
	var plain [][]int32
	for i := range int32(count) {
		if int(i)-len(m.settled) == window-1 {
			m.settle(&s)
		}
		nodes := m.clusters(nil, &s, i, count)
		if len(nodes) != len(plain) {
			t.Fatalf("before mention %d the stack has %d clusters, want %d", i, len(nodes), len(plain))
		}
		for depth, members := range plain {
			n := nodes[depth]
			if n.entity != members[0] || n.latest != members[len(members)-1] || int(n.size) != len(members) || m.clusterOf(&s, members[len(members)/2]) != n {
				t.Fatalf("before mention %d, depth %d holds %+v, want %v", i, depth, n.cluster, members)
			}
		}
		var into *cluster
		var members []int32
		if depth := random.IntN(len(plain)*3/2 + 1); depth < len(plain) {
			into, members = &nodes[depth].cluster, plain[depth]
			plain = slices.Delete(plain, depth, depth+1)
		}
		m.open[i%window] = node{cluster: join(mentions, into, i)}
		plain = slices.Insert(plain, 0, append(members, i))
	}
}
