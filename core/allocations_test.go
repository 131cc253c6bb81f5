package core_test

import (
	"runtime"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/internal/testdata"
)

// The budgets leave room for folding each new spelling, which costs more in Hindi, and for naming each
// chain. Another allocation for each token, let alone each feature or candidate, breaks them.
func TestAllocationsForEachToken(t *testing.T) {
	for _, budget := range []struct {
		corpus             string
		allocations, bytes float64
	}{{"en-ontogum-dev", 1, 600}, {"hi-news-dev", 2, 800}} {
		docs := testdata.Documents(t, "bench/"+budget.corpus+".jsonl")
		var tokens float64
		for _, doc := range docs {
			result, err := resolver().Resolve(t.Context(), doc.Document, core.Options{Syntax: true})
			if err != nil {
				t.Fatal(err)
			}
			for _, s := range result.Sentences {
				tokens += float64(len(s.Words))
			}
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		for _, doc := range docs {
			resolve(t, doc.Text)
		}
		runtime.ReadMemStats(&after)
		allocations, bytes := float64(after.Mallocs-before.Mallocs)/tokens, float64(after.TotalAlloc-before.TotalAlloc)/tokens
		t.Logf("%s: %.2f allocations and %.0f bytes a token", budget.corpus, allocations, bytes)
		if allocations > budget.allocations || bytes > budget.bytes {
			t.Errorf("the budget is %v allocations and %v bytes", budget.allocations, budget.bytes)
		}
	}
}
