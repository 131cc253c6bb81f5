package neural_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"testing"

	"github.com/kadi/kadi/core/internal/discourse"
	"github.com/kadi/kadi/core/internal/gold"
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/neural"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/metric"
	"github.com/kadi/kadi/internal/testdata"
)

var floatScores = flag.String("scores", "", "what finetune/reference.py --lessons wrote for English")

// BenchmarkQuantising searches OntoGUM dev with PyTorch's link scores, and with ours. Both get our spans.
func BenchmarkQuantising(b *testing.B) {
	check := func(err error) {
		if b.Helper(); err != nil {
			b.Fatal(err)
		}
	}
	if *floatScores == "" {
		b.Skip("this needs -scores")
	}
	data, err := os.ReadFile(*floatScores)
	check(err)
	file, err := os.ReadFile(testdata.LargeEnglish())
	check(err)
	model, err := pipeline.Open(file)
	check(err)
	model.Neural.ReadAsInTraining()
	lines := json.NewDecoder(bytes.NewReader(data))
	scorers := map[string]*metric.Scorer{"float32-F1": {}, "int8-F1": {}}
	for _, source := range testdata.Documents(b, "bench/en-ontogum-dev.jsonl") {
		doc, err := model.Segment(b.Context(), source.Text)
		check(err)
		check(model.Parse(b.Context(), doc, nil))
		queue, err := model.Mentions.Find(b.Context(), doc, nil)
		check(err)
		discourse.Queue(doc, queue, nil, nil)
		ours, err := model.Neural.Read(b.Context(), model.Resolver, doc, queue)
		check(err)

		var row struct {
			Pairs, Earlier []int32
			Scores         []float32
		}
		if check(lines.Decode(&row)); len(row.Pairs) != len(queue) {
			b.Fatalf("%s has %d mentions, and %d in the lessons", source.ID, len(queue), len(row.Pairs))
		}
		theirs, at := neural.Reading{Advice: limeric.NewAdvice(model.Neural.Blend, len(queue)), Spans: ours.Spans}, 0
		for active, count := range row.Pairs {
			for end := at + int(count); at < end; at++ {
				theirs.Advice.Suggest(int32(active), row.Earlier[at], row.Scores[at])
			}
		}
		for name, reading := range map[string]neural.Reading{"float32-F1": theirs, "int8-F1": ours} {
			mentions := slices.Clone(queue)
			links, _, err := model.Resolver.Resolve(b.Context(), doc, mentions, limeric.Options{Width: limeric.DefaultWidth, Threshold: limeric.DefaultThreshold, Advice: reading.Advice})
			check(err)
			reading.Respan(doc, mentions, links)
			scorers[name].Add(source, gold.Response(doc, mentions, links))
		}
	}
	for name, scorer := range scorers {
		b.ReportMetric(scorer.Report().Exact.CoNLL, name)
	}
}
