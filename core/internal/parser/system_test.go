package parser

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kadi/kadi/core/internal/text"
)

func sentenceWith(heads []int32) (*text.Doc, text.Sentence) {
	doc := &text.Doc{}
	for _, head := range heads {
		doc.Tokens = append(doc.Tokens, text.Token{Word: &text.Word{Norm: "w"}, Head: head})
	}
	return doc, text.Sentence{Range: text.Range{End: int32(len(heads))}}
}

// replay makes the gold moves of a tree, and returns the heads that they build.
func replay(t *testing.T, heads []int32) (built []int32) {
	doc, s := sentenceWith(heads)
	moves := GoldMoves(doc, s, doc.Tokens)
	if len(moves) != 2*len(heads)-1 {
		t.Fatalf("%v takes the moves %v", heads, moves)
	}
	var p Parser
	p.start(doc.Tokens)
	var at int32
	for _, move := range moves {
		if !p.allowed(&p.states[at], int(move)) {
			t.Fatalf("%v: move %d is not allowed", heads, move)
		}
		at = p.apply(at, int(move), 0)
	}
	blank, _ := sentenceWith(make([]int32, len(heads)))
	p.read(at, blank, s)
	for _, token := range blank.Tokens {
		built = append(built, token.Head)
	}
	return built
}

func TestGoldMovesBuildAnyProjectiveTree(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		heads := make([]int32, 1+random.IntN(25))
		var grow func(from, to, head int32)
		grow = func(from, to, head int32) {
			if from < to {
				at := from + random.Int32N(to-from)
				heads[at] = head
				grow(from, at, at)
				grow(at+1, to, at)
			}
		}
		grow(0, int32(len(heads)), text.None)
		if built := replay(t, heads); !slices.Equal(built, heads) {
			t.Fatalf("built %v, want %v", built, heads)
		}
	}
}

func TestCrossingArcsAreLifted(t *testing.T) {
	// "A man came who sang": the relative clause hangs from "man", across the verb.
	if got, want := replay(t, []int32{1, 2, text.None, 4, 1}), []int32{1, 2, text.None, 4, 2}; !slices.Equal(got, want) {
		t.Errorf("built %v, want %v", got, want)
	}
}
