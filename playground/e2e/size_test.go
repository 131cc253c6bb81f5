package e2e

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestFirstResultFitsItsDownloadBudget(t *testing.T) {
	const budget = 7_000_000
	s := servePlayground(t)
	s.override("sw.js", http.NotFound) // it starts only after the first result
	p := newTab(t, s)
	p.visit(s.url)
	p.expect(`$("#sheet mark")`)
	if !s.served("en.zst") || !s.served("kadi.wasm") {
		t.Fatalf("the worker's downloads are missing from %q", s.requests())
	}
	total := 0
	for _, name := range slices.Compact(slices.Sorted(slices.Values(s.requests()))) {
		var packed bytes.Buffer
		writer := gzip.NewWriter(&packed)
		must(writer.Write(must(os.ReadFile(filepath.Join(s.root, name)))))
		p.check(writer.Close())
		total += packed.Len()
		if packed.Len() > 100_000 {
			t.Logf("%9d %s", packed.Len(), name)
		}
	}
	t.Logf("%9d bytes gzipped in all", total)
	if total > budget {
		t.Errorf("the first English result downloads %d bytes gzipped, over the budget of %d", total, budget)
	}
}
