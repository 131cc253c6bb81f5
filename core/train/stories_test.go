package train

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/kadi/kadi/core/internal/gold"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/metric"
	"github.com/kadi/kadi/internal/testdata"
)

var checkpoints = flag.String("checkpoints", "", "the folder that kadi train --checkpoints filled")

type savedCheckpoints string

func (dir savedCheckpoints) Load(name string) ([]byte, error) {
	return os.ReadFile(filepath.Join(string(dir), name))
}

func (savedCheckpoints) Save(string, []byte) error { return nil }

// BenchmarkStoryCrossValidation scores each Hindi story of train and dev, from raw text, with
// mention and link models that were trained without its third of them.
func BenchmarkStoryCrossValidation(b *testing.B) {
	check := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	sources := Sources{Lang: "hi", Data: os.DirFS(testdata.Path(b, "."))}
	if *checkpoints != "" {
		sources.Checkpoints = savedCheckpoints(*checkpoints)
	}
	r, err := newRun(b.Context(), Options{})
	check(err)
	recipe, err := readRecipe(sources)
	check(err)
	syntaxes, err := r.trainSyntax(recipe, sources)
	check(err)

	dev := testdata.Documents(b, "bench/hi-stories-dev.jsonl")
	isStory := map[string]bool{}
	for _, doc := range append(testdata.Documents(b, "hi/stories/train.jsonl"), dev...) {
		isStory[doc.ID] = true
	}
	materials := append(recipe.material, study("stories", dev, storyUses)...)
	_, err = r.prepare(&pipeline.Model{}, syntaxes, materials)
	check(err)
	materials = slices.DeleteFunc(materials, func(m *material) bool { return m.lesson == nil })
	resolvers := r.trainResolvers(materials)

	var scorer metric.Scorer
	for _, m := range materials {
		if isStory[m.ID] {
			links, err := r.heldOutLinks(m, resolvers)
			check(err)
			scorer.Add(m.Document, gold.Response(m.lesson.Doc, m.lesson.Mentions, links))
		}
	}
	report := scorer.Report()
	b.ReportMetric(float64(report.Documents), "stories")
	b.ReportMetric(report.Head.CoNLL, "head-F1")
	b.ReportMetric(report.Pronouns.Accuracy, "pronoun-accuracy")
}
