package offsets

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"unicode/utf16"

	"github.com/kadi/kadi/core"
)

func TestIndexAgreesWithCounting(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		runes := make([]rune, random.IntN(120))
		for i := range runes {
			runes[i] = []rune("aéक😀")[random.IntN(4)]
		}
		for unit, count := range map[Unit]func([]rune) int{
			Bytes:      func(r []rune) int { return len(string(r)) },
			CodePoints: func(r []rune) int { return len(r) },
			UTF16:      func(r []rune) int { return len(utf16.Encode(r)) },
		} {
			index, boundaries := NewIndex(string(runes), unit), map[int]int{}
			for i := range len(runes) + 1 {
				offset, want := len(string(runes[:i])), count(runes[:i])
				boundaries[want] = offset
				if got := index.FromBytes(offset); got != want {
					t.Fatalf("%s: FromBytes(%d) = %d, want %d in %q", unit, offset, got, want, string(runes))
				}
			}
			for offset := -1; offset <= count(runes)+1; offset++ {
				want, isBoundary := boundaries[offset]
				if got, ok := index.ToBytes(offset); ok != isBoundary || ok && got != want {
					t.Fatalf("%s: ToBytes(%d) = %d, %v in %q", unit, offset, got, ok, string(runes))
				}
			}
		}
	}
}

func resultAt(span core.Span) *core.Result {
	// Moves and the beam may share one cluster, which must be converted only once.
	cluster := &core.Cluster{Span: span}
	return &core.Result{
		Chains:    []core.Chain{{Mentions: []core.Mention{{Span: span, Head: span}}}},
		Sentences: []core.Sentence{{Words: []core.Word{{Span: span}}}},
		Steps: []core.Step{{
			Span: span, Stack: []core.Cluster{*cluster},
			Moves: []core.Move{{Cluster: cluster}, {}}, Beam: []core.Hypothesis{{Cluster: cluster}},
		}},
	}
}

func TestResultConvertsEverySpanOfACopy(t *testing.T) {
	inBytes := core.Span{Start: 4, End: 7}
	original := resultAt(inBytes)
	if got := NewIndex("😀क", UTF16).Result(original); !reflect.DeepEqual(got, resultAt(core.Span{Start: 2, End: 3})) {
		t.Errorf("got %+v", got)
	}
	if !reflect.DeepEqual(original, resultAt(inBytes)) {
		t.Error("the original changed")
	}
}
