package limeric

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestAddingOdds(t *testing.T) {
	for b := int32(0); b < 24*Point; b += Point / 7 {
		want := math.Log(math.Exp(12) + math.Exp(float64(b)/Point))
		if got := float64(addOdds(12*Point, b)) / Point; math.Abs(got-want) > 0.03 {
			t.Fatalf("the odds of 12 and %v add up to %v, want %v", float64(b)/Point, got, want)
		}
	}
}

func TestAdviceKeepsTheBestSuggestionsInOrder(t *testing.T) {
	advice := NewAdvice(Blend{}, 1)
	advice.Suggest(0, 99, float32(math.NaN()))
	for _, earlier := range rand.New(rand.NewPCG(1, 2)).Perm(MaxPairs) {
		advice.Suggest(0, int32(earlier), 3-float32(earlier)/2)
	}
	for rank, s := range advice.suggestions[0] {
		if int(s.earlier) != rank {
			t.Fatalf("%+v", advice.suggestions[0])
		}
	}
}
