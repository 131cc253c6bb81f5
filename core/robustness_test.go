package core_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/metric"
	"github.com/kadi/kadi/internal/testdata"
)

// minKept is the percentage of a clean text's chains that every other form of it must give too.
const minKept = 98

var devSets = []struct {
	lang, title string
	files       []string
	forms       map[string]form
}{
	{"en", "A short account of what happened", []string{"en-ontogum-dev"}, formsOfEnglish},
	{"hi", "आज की कुछ बातें", []string{"hi-news-dev", "hi-stories-dev"}, formsOfHindi},
}

// tally counts the chains that come back with exactly the same mentions.
type tally struct{ kept, chains, changedTexts int }

func (c *tally) add(t *testing.T, clean string, want *core.Result, f form) {
	t.Helper()
	text, moved := f.apply(clean)
	got := want
	if text != clean {
		c.changedTexts++
		got = resolve(t, text)
		checkResult(t, text, got)
	}
	found := map[string]bool{}
	for _, chain := range got.Chains {
		found[spansOf(chain, func(s core.Span) core.Span { return s })] = true
	}
	for _, chain := range want.Chains {
		if c.chains++; found[spansOf(chain, moved)] {
			c.kept++
		}
	}
}

func (c *tally) check(t *testing.T) {
	t.Helper()
	share := 100 * float64(c.kept) / float64(c.chains)
	t.Logf("%.1f%% of %d chains are kept", share, c.chains)
	if c.changedTexts == 0 || !(share >= minKept) {
		t.Errorf("want %d%%; the form changed %d texts", minKept, c.changedTexts)
	}
}

func spansOf(chain core.Chain, move func(core.Span) core.Span) string {
	var spans []core.Span
	for _, m := range chain.Mentions {
		span := move(m.Span)
		if m.Kind == core.Pronoun {
			span.End = span.Start // the mention in उस ने is only उस
		}
		spans = append(spans, span)
	}
	return fmt.Sprint(spans)
}

func TestTextAsItArrives(t *testing.T) {
	for _, set := range devSets {
		t.Run(set.lang, func(t *testing.T) {
			var texts []string
			var results []*core.Result
			for _, file := range set.files {
				for _, doc := range testdata.Documents(t, "bench/"+file+".jsonl") {
					texts, results = append(texts, doc.Text), append(results, resolve(t, doc.Text))
				}
			}
			forms := maps.Clone(formsOfAnyText)
			maps.Copy(forms, set.forms)
			for _, name := range slices.Sorted(maps.Keys(forms)) {
				t.Run(name, func(t *testing.T) {
					t.Parallel()
					var count tally
					for i, text := range texts {
						count.add(t, text, results[i], forms[name])
					}
					count.check(t)
				})
			}
			t.Run("title with no full stop", func(t *testing.T) {
				t.Parallel()
				var count tally
				for _, text := range texts {
					clean := set.title + ".\n\n" + text
					count.add(t, clean, resolve(t, clean), replacing(`^[^.]*(\.\n)`, 1, ""))
				}
				count.check(t)
			})
		})
	}
}

func TestEnglishWithoutCase(t *testing.T) {
	const maxLoss = 5 // points of CoNLL F1
	docs := testdata.Documents(t, "bench/en-ontogum-dev.jsonl")
	score := func(name string, to func(string) string) float64 {
		var scorer metric.Scorer
		for _, doc := range docs {
			text, moved := eachRune(to).apply(doc.Text)
			gold := &corpus.Document{Document: core.Document{Text: text}}
			for _, chain := range doc.Chains {
				chain = slices.Clone(chain)
				for i, m := range chain {
					chain[i].Span, chain[i].Head = moved(m.Span), moved(core.Span{Start: m.Head, End: m.End}).Start
				}
				gold.Chains = append(gold.Chains, chain)
			}
			scorer.Add(gold, corpus.ChainsOf(resolve(t, text)))
		}
		report := scorer.Report()
		t.Logf("%s: CoNLL F1 %.1f, pronouns %.1f", name, report.Exact.CoNLL, report.Pronouns.Accuracy)
		return report.Exact.CoNLL
	}
	written := score("as written", func(r string) string { return r })
	if loss := written - min(score("lower case", strings.ToLower), score("capitals", strings.ToUpper)); loss > maxLoss {
		t.Errorf("%.1f points are lost, and the limit is %d", loss, maxLoss)
	}
}
