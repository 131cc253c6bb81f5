package e2e

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"

	"github.com/kadi/kadi/internal/testdata"
)

var benchmarkSets = map[string]string{"en": "bench/en-ontogum-dev.jsonl", "hi": "bench/hi-news-dev.jsonl"}

// textOfWords joins the documents of a dev set, again and again, until it has that many words.
func textOfWords(b *testing.B, lang string, words int) string {
	documents := testdata.Documents(b, benchmarkSets[lang])
	var text strings.Builder
	for i := 0; words > 0; i++ {
		next := documents[i%len(documents)].Text
		text.WriteString(next + "\n\n")
		words -= len(strings.Fields(next))
	}
	return text.String()
}

// BenchmarkFirstResult times a cold visit, from navigation to the frame with the first highlight.
func BenchmarkFirstResult(b *testing.B) {
	total := 0.0
	for b.Loop() {
		s := servePlayground(b)
		// A service worker left by one round would download during the next.
		s.override("sw.js", http.NotFound)
		p := newTab(b, s)
		// Recording the downloads for the test would take processor time that a visitor's browser does not spend.
		call(p, network.Disable, cdp.Empty{})
		call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `
			window.shown = new Promise(resolve => new MutationObserver(() => document.querySelector("mark") && requestAnimationFrame(() => resolve(performance.now())))
				.observe(document, {childList: true, subtree: true}))`})
		time.Sleep(2 * time.Second) // for the browser to finish opening the tab
		p.do(chromedp.Navigate(s.url))
		total += eval[float64](p, `await shown`)
	}
	b.ReportMetric(total/float64(b.N), "ms/first-result")
	b.ReportMetric(0, "ns/op")
}

// longestTask traces the page's main thread, and returns milliseconds.
func (p *tab) longestTask(act func()) (elapsed, processor float64) {
	type event struct {
		Name      string
		Pid, Tid  int
		Dur, Tdur float64
		Args      struct{ Name string }
	}
	var events []event
	complete := make(chan struct{})
	ctx, stop := context.WithCancel(p.ctx)
	defer stop()
	p.check(chromedp.Listen(ctx, func(message any) {
		switch m := message.(type) {
		case *tracing.EventDataCollected:
			for _, raw := range m.Value {
				var e event
				if json.Unmarshal(raw, &e) == nil {
					events = append(events, e)
				}
			}
		case *tracing.EventTracingComplete:
			close(complete)
		}
	}))
	call(p, tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{
		IncludedCategories: []string{"disabled-by-default-devtools.timeline"}, ExcludedCategories: []string{"*"},
	}})
	act()
	p.expect(`await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve, 50, true)))`)
	call(p, tracing.End, cdp.Empty{})
	<-complete
	mainThreads := map[[2]int]bool{}
	for _, e := range events {
		if e.Name == "thread_name" && e.Args.Name == "CrRendererMain" {
			mainThreads[[2]int{e.Pid, e.Tid}] = true
		}
	}
	for _, e := range events {
		if e.Name == "RunTask" && mainThreads[[2]int{e.Pid, e.Tid}] {
			elapsed, processor = max(elapsed, e.Dur/1000), max(processor, e.Tdur/1000)
		}
	}
	if processor == 0 {
		p.t.Fatal("the trace has no task")
	}
	return elapsed, processor
}

// BenchmarkLongPaste pastes 50,000 words, then scrolls, hovers, selects and opens every tab.
// It reports the longest main-thread task of each phase in processor time, and of all in elapsed time.
func BenchmarkLongPaste(b *testing.B) {
	for _, lang := range []string{"en", "hi"} {
		b.Run(lang, func(b *testing.B) {
			p, _ := openPlayground(b)
			p.until(`navigator.serviceWorker.controller`)
			p.copyToClipboard(textOfWords(b, lang, 50_000))
			longest := map[string]float64{}
			phase := func(name string, act func()) {
				elapsed, processor := p.longestTask(act)
				longest[name+"-cpu-ms"] = max(longest[name+"-cpu-ms"], processor)
				longest["elapsed-ms"] = max(longest["elapsed-ms"], elapsed)
			}
			for b.Loop() {
				p.openTab("chains")
				phase("paste", func() {
					p.pasteClipboard()
					p.until(`$("#text").hidden`)
					p.settle()
				})
				phase("scroll", func() {
					p.expect(`await (async () => {
						for (let frame = 0; frame < 60; frame++) {
							$("#sheet").scrollTop += frame % 20 ? 80 : 20000;
							await new Promise(requestAnimationFrame);
						}
						return true;
					})()`)
				})
				phase("hover", func() {
					for _, entity := range []string{"1", "2", "3", "4"} {
						p.hover(".entities li:nth-of-type(" + entity + ") button")
					}
				})
				phase("select", func() {
					p.click(".entity")
					p.until(`$("#moves")`)
				})
				for _, name := range []string{"steps", "compare", "rewritten", "json"} {
					phase(name, func() { p.openTab(name) })
				}
			}
			for name, milliseconds := range longest {
				b.ReportMetric(milliseconds, name)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkWasmMemory reports the resolver's memory after 10,000 words of each language.
func BenchmarkWasmMemory(b *testing.B) {
	project := installPackage(b)
	texts := writeFile(b, "texts.json", must(json.Marshal(map[string]string{"en": textOfWords(b, "en", 10_000), "hi": textOfWords(b, "hi", 10_000)})))
	for b.Loop() {
		b.ReportMetric(decodeLines[float64](b, command(b, project, "node", "memory.js", texts))[0]/1e6, "MB")
	}
	b.ReportMetric(0, "ns/op")
}
