package core_test

import (
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/metric"
	"github.com/kadi/kadi/internal/testdata"
)

func score(t *testing.T, r *core.Resolver, name string, opts core.Options) (metric.Report, metric.CalibrationReport) {
	t.Helper()
	var scorer metric.Scorer
	var calibration metric.Calibration
	for _, doc := range testdata.Documents(t, "bench/"+name+".jsonl") {
		result, err := r.Resolve(t.Context(), core.Document{Text: doc.Text}, opts)
		if err != nil {
			t.Fatal(err)
		}
		scorer.Add(doc, corpus.ChainsOf(result))
		calibration.Add(doc, result)
	}
	return scorer.Report(), calibration.Report()
}

// The floors are the committed weights' scores, rounded down. Raise them with the weights.
func TestDevScoresDoNotFall(t *testing.T) {
	english, englishCalibration := score(t, resolver(), "en-ontogum-dev", core.Options{})
	gap, _ := score(t, resolver(), "en-gap-dev", core.Options{})
	news, newsCalibration := score(t, resolver(), "hi-news-dev", core.Options{})
	stories, _ := score(t, resolver(), "hi-stories-dev", core.Options{})
	for _, c := range []struct {
		name       string
		got, floor float64
	}{
		{"OntoGUM exact CoNLL F1", english.Exact.CoNLL, 60.4},
		{"OntoGUM pronoun accuracy", english.Pronouns.Accuracy, 62.1},
		{"GAP F1", gap.GAP.F1, 67.4},
		{"Hindi news head CoNLL F1", news.Head.CoNLL, 69.3},
		{"Hindi stories head CoNLL F1", stories.Head.CoNLL, 69.9},
		{"Hindi stories pronoun accuracy", stories.Pronouns.Accuracy, 72.6},
	} {
		if c.got < c.floor {
			t.Errorf("%s fell to %.2f, below %.1f", c.name, c.got, c.floor)
		}
	}
	if ratio := gap.GAP.Feminine / gap.GAP.Masculine; ratio < 0.95 || ratio > 1.05 {
		t.Errorf("GAP's feminine F1 is %.3f of the masculine", ratio)
	}
	if englishCalibration.ECE > 0.05 || newsCalibration.ECE > 0.05 {
		t.Errorf("calibration error is %.3f in English and %.3f in Hindi", englishCalibration.ECE, newsCalibration.ECE)
	}
}

func TestIndexedSearchIsAsGoodAsTheFullOne(t *testing.T) {
	indexed, _ := score(t, resolver(), "en-ontogum-dev", core.Options{})
	full, _ := score(t, resolver(), "en-ontogum-dev", core.Options{Search: core.SearchFull})
	shallow, _ := score(t, resolver(), "en-ontogum-dev", core.Options{Search: core.SearchDepth, Depth: 10})
	if indexed.Exact.CoNLL < full.Exact.CoNLL-0.3 || shallow.Exact.CoNLL > indexed.Exact.CoNLL-1 {
		t.Errorf("CoNLL F1 is %.2f indexed, %.2f in full and %.2f to depth 10", indexed.Exact.CoNLL, full.Exact.CoNLL, shallow.Exact.CoNLL)
	}
}
