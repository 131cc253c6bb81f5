package e2e

import (
	"bytes"
	"encoding/json"
	"flag"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/internal/testdata"
)

var largeDocuments = flag.Int("large-documents", 4, "how many dev documents the large model resolves in Node")

const (
	largeButton = "#large button"
	byLarge     = `$("#status").textContent.endsWith("· large model")`
)

func resolveLarge(t *testing.T, file string) []core.Result {
	return decodeLines[core.Result](t, command(t, ".", built(t, "dist/kadi"), "resolve", "--model", "large", "--input", "jsonl", "--format", "jsonl", "--offsets", "utf16", file))
}

func TestLargeModelAgreesInCommandAndPackage(t *testing.T) {
	project := installPackage(t, built(t, "dist/large/kadi-large-*.tgz"))
	lines := slices.Collect(bytes.Lines(must(os.ReadFile(testdata.Path(t, "bench/en-ontogum-dev.jsonl")))))[:*largeDocuments]
	file := writeFile(t, "dev.jsonl", bytes.Join(lines, nil))
	native, node := resolveLarge(t, file), decodeLines[core.Result](t, command(t, project, "node", "resolve.js", file, "large"))
	expectEqual(t, "the number of results", len(native), len(lines))
	expectEqual(t, "the results in Node", node, native)
}

func TestLargeModelIsAnExplicitDownloadThatWorksOffline(t *testing.T) {
	p, s := openPlayground(t)
	name := filepath.Base(built(t, "dist/site/large/en-*.zst"))
	p.until(`navigator.serviceWorker.controller && $("#large button").textContent.startsWith("Download")`)
	if s.served(name) {
		t.Fatal("the large model was fetched unasked")
	}

	s.override(name, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<!doctype html>")) })
	p.click(largeButton)
	p.until(`$("#notice")?.textContent.includes("not a Kadi weight file") && $("#large button").textContent.startsWith("Download")`)
	p.click("#notice button")

	weights, rest := must(os.ReadFile(built(t, "dist/site/large/"+name))), make(chan struct{})
	s.override(name, func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write(weights[:len(weights)/2])
		select {
		case <-rest:
			_, _ = w.Write(weights[len(weights)/2:])
		case <-r.Context().Done():
		}
	})
	p.click(largeButton)
	p.until(`$("#large progress")?.value > 0.4`)
	p.click(largeButton)
	p.until(`$("#large button").textContent.startsWith("Download") && !$("#notice")`)
	p.click(largeButton)
	p.until(`$("#large progress")?.value > 0.4`)
	p.paste(english)
	expectEqual(t, "the small model's chains meanwhile", p.highlights(), englishChains)
	close(rest)
	p.until(byLarge)
	var page core.Result
	p.check(json.Unmarshal([]byte(p.download("json")), &page))
	expectEqual(t, "the large model's chains", page.Chains, resolveLarge(t, writeFile(t, "a.jsonl", must(json.Marshal(core.Document{Text: english}))))[0].Chains)
	p.click("#sheet mark:last-of-type")
	p.until(`$("#moves")`)

	s.stop()
	p.visit(s.url)
	p.until(`$("#large button")?.textContent === "Turn on"`)
	p.click(largeButton)
	p.until(byLarge)
	p.paste(hindi)
	expectEqual(t, "Hindi", p.highlights(), hindiChains)
	p.paste(english)
	p.until(byLarge)
	p.click(largeButton)
	p.until(`$("#status").textContent.endsWith("mentions") && $("#large button").textContent === "Turn on"`)
}

// BenchmarkLargeModel times the page from a paste of 5,000 words to the large model's result.
func BenchmarkLargeModel(b *testing.B) {
	p, _ := openPlayground(b)
	p.until(`navigator.serviceWorker.controller && $("#large button")`)
	p.click(largeButton)
	p.until(byLarge)
	text := textOfWords(b, "en", 5000)
	for b.Loop() {
		p.paste(text)
		p.until(byLarge)
		b.StopTimer()
		p.paste(english)
		p.until(byLarge)
		b.StartTimer()
	}
	b.ReportMetric(float64(b.N*len(strings.Fields(text)))/b.Elapsed().Seconds(), "words/s")
}
