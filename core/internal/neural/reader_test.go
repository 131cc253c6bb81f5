package neural

import (
	"math/rand/v2"
	"testing"
)

func TestWindowsOwnEachWordOnceWithContextAroundIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 300 {
		m := margins{random.Int32N(100), random.Int32N(27)}
		before := []int32{0}
		for range random.IntN(900) {
			before = append(before, before[len(before)-1]+1+random.Int32N([...]int32{1, 2, piecesPerWord}[round%3]))
		}
		tokens := int32(len(before) - 1)
		windows, owned := m.layWindows(before)
		if len(owned) != len(windows)+1 || owned[0] != 0 || owned[len(windows)] != tokens {
			t.Fatalf("%d tokens are owned as %v", tokens, owned)
		}
		for n, w := range windows {
			first, end := owned[n], owned[n+1]
			if first >= end || w.Start > first || w.End < end || before[w.End]-before[w.Start] > windowPieces ||
				w.Start > 0 && before[first]-before[w.Start] <= m.before-piecesPerWord ||
				w.End < tokens && before[w.End]-before[end] <= m.after-piecesPerWord {
				t.Fatalf("with %+v, window %v owns %d to %d", m, w, first, end)
			}
		}
	}
}
