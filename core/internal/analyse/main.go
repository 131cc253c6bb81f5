// Command analyse prints the analyses of docs/analysis.md that need more than the public API:
// gold trees and mentions, the beam's settings, and the depth of the correct reduce.
//
//	go run ./core/internal/analyse WEIGHTS CORPUS.conllu.gz PLOT.svg
package main

import (
	"compress/gzip"
	"context"
	"fmt"
	"log"
	"math"
	"os"

	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/internal/discourse"
	"github.com/kadi/kadi/core/internal/gold"
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/internal/text"
	"github.com/kadi/kadi/core/metric"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// queued is a document that is ready for the resolver.
type queued struct {
	source   *corpus.Document
	doc      *text.Doc
	mentions []mention.Mention
}

type analysis struct {
	*pipeline.Model
	sources []*corpus.Document
}

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: analyse WEIGHTS CORPUS.conllu.gz PLOT.svg")
	}
	a := analysis{Model: must(pipeline.Open(must(os.ReadFile(os.Args[1]))))}
	for doc, err := range corpus.Read(must(gzip.NewReader(must(os.Open(os.Args[2])))), corpus.CoNLLU) {
		a.sources = append(a.sources, must(doc, err))
	}
	usual := limeric.Options{Width: limeric.DefaultWidth, Threshold: limeric.DefaultThreshold}
	raw := a.queue(false, false)

	heading("Input")
	a.row("Raw text", raw, usual)
	a.row("Gold trees", a.queue(true, false), usual)
	a.row("Gold mentions", a.queue(false, true), usual)
	a.row("Gold trees and mentions", a.queue(true, true), usual)

	heading("Beam")
	a.row("Width 1", raw, limeric.Options{Width: 1})
	a.row("Width 4, threshold 0.5 (the default)", raw, usual)
	a.row("Width 10, threshold 0.5", raw, limeric.Options{Width: 10, Threshold: usual.Threshold})
	a.row("Width 10, threshold 2", raw, limeric.Options{Width: 10, Threshold: 2 * limeric.Point})
	a.row("Width 10, no threshold", raw, limeric.Options{Width: 10, Threshold: 1000 * limeric.Point})
	a.row("Width 10, threshold 0.5, pruned by discourse likelihood", raw, limeric.Options{Width: 10, Threshold: usual.Threshold, ByLikelihood: true})

	heading("Search")
	a.row("Indexed (the default)", raw, usual)
	for _, search := range []struct {
		name  string
		depth int
	}{{"Full", math.MaxInt}, {"Depth 60", 60}, {"Depth 10", 10}} {
		usual.Depth = search.depth
		a.row(search.name, raw, usual)
	}

	depths := correctDepths(raw)
	fmt.Println()
	for _, depth := range []int{1, 10, 20, 60, 200} {
		fmt.Printf("Correct reduce within the top %d: %.1f%%\n", depth, shareWithin(depths, depth))
	}
	check(os.WriteFile(os.Args[3], plot(depths), 0o644))
}

func (a *analysis) queue(goldTrees, goldMentions bool) (all []queued) {
	ctx := context.Background()
	for _, source := range a.sources {
		q := queued{source: source}
		if goldTrees {
			q.doc = must(gold.Build(a.Syntax, source, &a.Tagger.Tagset))
		} else {
			q.doc = must(a.Segment(ctx, source.Text))
			check(a.Parse(ctx, q.doc, nil))
		}
		var known map[mention.Candidate]text.Range
		if goldMentions {
			known = map[mention.Candidate]text.Range{}
			for _, l := range gold.Place(source, q.doc) {
				known[l.Candidate] = l.Range
			}
		}
		q.mentions = must(a.Mentions.Find(ctx, q.doc, known))
		discourse.Queue(q.doc, q.mentions, nil, nil)
		all = append(all, q)
	}
	return all
}

func heading(title string) {
	fmt.Printf("\n| %s | MUC | B³ | CEAF-e | CoNLL | Pronouns |\n|---|---|---|---|---|---|\n", title)
}

func (a *analysis) row(name string, docs []queued, options limeric.Options) {
	var scorer metric.Scorer
	for _, q := range docs {
		links, _, err := a.Resolver.Resolve(context.Background(), q.doc, q.mentions, options)
		check(err)
		scorer.Add(q.source, gold.Response(q.doc, q.mentions, links))
	}
	r := scorer.Report()
	fmt.Printf("| %s | %.1f | %.1f | %.1f | %.1f | %.1f |\n", name, r.Exact.MUC.F1, r.Exact.B3.F1, r.Exact.CEAFe.F1, r.Exact.CoNLL, r.Pronouns.Accuracy)
}
