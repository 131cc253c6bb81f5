package core_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/internal/testdata"
)

// TestRewriteThreshold prints, with -v, the table of docs/rewrite.md.
func TestRewriteThreshold(t *testing.T) {
	const leastPrecision = 80
	thresholds := []*float64{new(0.0), new(0.2), new(0.3), new(0.4), new(0.5), new(0.6), new(0.7), new(0.8), nil}
	sets := []string{"en-ontogum-dev", "en-litbank-dev", "hi-news-dev", "hi-stories-dev"}
	rows := make([]string, len(thresholds))
	for _, set := range sets {
		counts := make([]replacements, len(thresholds))
		for _, doc := range testdata.Documents(t, "bench/"+set+".jsonl") {
			result := resolve(t, doc.Text)
			for i, threshold := range thresholds {
				counts[i].add(doc, result, core.Rewrite(result, core.RewriteOptions{MinConfidence: threshold}).Edits)
			}
		}
		for i, c := range counts {
			rows[i] += fmt.Sprintf(" %.0f / %.0f / %.0f |", percent(c.right, c.judged), percent(c.judged, c.wanted), percent(c.right, c.all))
		}
		if c := counts[len(counts)-1]; !(percent(c.right, c.judged) >= leastPrecision) {
			t.Errorf("%s: at the default threshold, %d of %d replacements are right", set, c.right, c.judged)
		}
	}
	table := "precision / coverage / precision with unlabelled pronouns as wrong\n| Threshold | " + strings.Join(sets, " | ") + " |\n"
	for i, threshold := range thresholds {
		label := "default"
		if threshold != nil {
			label = fmt.Sprint(*threshold)
		}
		table += "| " + label + " |" + rows[i] + "\n"
	}
	t.Log(table)
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }

// replacements counts pronouns. Wanted are those whose labelled chain has a name or noun, judged
// are those of them that were replaced, and all are the replaced ones, labelled or not.
type replacements struct{ wanted, judged, right, all int }

func (c *replacements) add(doc *corpus.Document, result *core.Result, edits []core.Edit) {
	nounsOf := map[int][]corpus.Mention{}
	for _, chain := range doc.Chains {
		nouns := slices.DeleteFunc(slices.Clone(chain), func(m corpus.Mention) bool { return core.IsPronoun(result, m.Span, false) })
		for _, m := range chain {
			if len(nouns) > 0 && core.IsPronoun(result, m.Span, true) {
				nounsOf[m.Start] = nouns
				c.wanted++
			}
		}
	}
	for _, edit := range edits {
		if !slices.ContainsFunc(result.Chains[edit.Chain-1].Mentions, func(m core.Mention) bool { return m.Start == edit.Start }) {
			continue // a verb
		}
		c.all++
		if nouns := nounsOf[edit.Start]; nouns != nil {
			c.judged++
			// The name is right if a mention that uses it is in the pronoun's labelled chain.
			if slices.ContainsFunc(core.MentionsWithName(result, edit.Chain), func(m core.Mention) bool {
				return slices.ContainsFunc(nouns, func(noun corpus.Mention) bool { return labels(doc, noun, m) })
			}) {
				c.right++
			}
		}
	}
}

// labels reports whether a labelled mention is the shortest one around the head of a found one, or has its span or head.
func labels(doc *corpus.Document, labelled corpus.Mention, m core.Mention) bool {
	around := func(l corpus.Mention) bool { return l.Start <= m.Head.Start && m.Head.Start < l.End }
	if labelled.Span == m.Span || !around(labelled) || labelled.Head >= 0 {
		return labelled.Span == m.Span || labelled.Head == m.Head.Start
	}
	return !slices.ContainsFunc(slices.Concat(doc.Chains...), func(l corpus.Mention) bool { return around(l) && l.End-l.Start < labelled.End-labelled.Start })
}
