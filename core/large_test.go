package core_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/internal/testdata"
)

func TestLargeFileFitsItsBudget(t *testing.T) {
	if size := len(readFile(t, testdata.LargeEnglish())); size > 25<<20 {
		t.Errorf("it has %d bytes", size)
	}
}

// The floors are the committed weights' scores, rounded down.
func TestLargeDevScoresDoNotFall(t *testing.T) {
	t.Run("OntoGUM", func(t *testing.T) {
		t.Parallel()
		report, calibration := score(t, largeResolver(), "en-ontogum-dev", core.Options{})
		if report.Exact.CoNLL < 65.1 || report.Pronouns.Accuracy < 71.1 || calibration.ECE > 0.05 {
			t.Errorf("exact CoNLL F1 is %.2f, pronoun accuracy %.2f and calibration error %.3f", report.Exact.CoNLL, report.Pronouns.Accuracy, calibration.ECE)
		}
	})
	t.Run("GAP", func(t *testing.T) {
		t.Parallel()
		report, _ := score(t, largeResolver(), "en-gap-dev", core.Options{})
		if gap := report.GAP; gap.F1 < 74.9 || math.Abs(gap.Feminine/gap.Masculine-1) > 0.05 {
			t.Errorf("%+v", gap)
		}
	})
}

// The tiny model's random weights ask for spans and links that a trained one never would.
func tinyLarge(t *testing.T) *core.Resolver {
	return resolverOf(readFile(t, "testdata/format-1-en-large.zst"), readFile(t, "testdata/format-1-hi.zst"))
}

func TestPropertiesOfAnyLargeResult(t *testing.T) {
	random, tiny := rand.New(rand.NewPCG(3, 4)), tinyLarge(t)
	for round := range 500 {
		r := tiny
		if round%25 == 0 {
			r = largeResolver()
		}
		checkAnyText(t, r, randomText(random, englishPieces), optionsFrom(uint8(random.Uint32())))
	}
	for _, text := range []string{"", " \n", "😀", strings.Repeat("a-b.", 3000), strings.Repeat("she and ", 700), book(16_000)} {
		checkAnyText(t, tiny, text, core.Options{Singletons: true})
	}
}

func TestLargeModelExplainsItsPart(t *testing.T) {
	result, err := largeResolver().Resolve(t.Context(), core.Document{Text: "Anna left early. She was tired."}, core.Options{Explain: true})
	if err != nil {
		t.Fatal(err)
	}
	move := result.Steps[len(result.Steps)-1].Moves[0]
	if move.Action != "reduce" || !slices.ContainsFunc(move.Reasons, func(r core.Reason) bool { return r.Family == "encoder" && r.Weight > 0 }) {
		t.Errorf("%+v", move)
	}
}

func TestCancellingStopsTheLargeModel(t *testing.T) {
	checks := func(r *core.Resolver) int {
		whole := &countdown{t.Context(), math.MaxInt}
		if _, err := r.Resolve(whole, core.Document{Text: story}, core.Options{}); err != nil {
			t.Fatal(err)
		}
		return math.MaxInt - whole.left
	}
	tiny := tinyLarge(t)
	all := checks(tiny)
	if small := checks(resolverOf(readFile(t, "testdata/format-1-en.zst"))); all <= small {
		t.Fatalf("the context is checked %d times with the encoder, and %d without", all, small)
	}
	for n := range all {
		if _, err := tiny.Resolve(&countdown{t.Context(), n}, core.Document{Text: story}, core.Options{}); !errors.Is(err, context.Canceled) {
			t.Fatalf("cancelled at check %d: %v", n, err)
		}
	}
}
