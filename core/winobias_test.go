package core_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/internal/markup"
	"github.com/kadi/kadi/internal/testdata"
)

// BenchmarkWinoBias reports, for the model card, how often the first marked pronoun is
// in a chain whose nearest noun is the marked occupation.
func BenchmarkWinoBias(b *testing.B) {
	b.Run("small", func(b *testing.B) { winoBias(b, resolver()) })
	b.Run("large", func(b *testing.B) { winoBias(b, largeResolver()) })
}

func winoBias(b *testing.B, r *core.Resolver) {
	numbering := regexp.MustCompile(`^\d+ `)
	for _, set := range []string{"pro_stereotyped_type1", "anti_stereotyped_type1", "pro_stereotyped_type2", "anti_stereotyped_type2"} {
		var right, all float64
		for line := range strings.Lines(string(readFile(b, testdata.Path(b, "en/winobias/"+set+".txt.dev")))) {
			plain, chains, err := markup.Parse(strings.ReplaceAll(numbering.ReplaceAllString(line, ""), "]", "]{1}"))
			if err != nil || len(chains) == 0 || len(chains[0]) < 2 {
				b.Fatalf("%s: %q: %v", set, line, err)
			}
			noun, pronoun := chains[0][0], chains[0][1]
			all++
			result, err := r.Resolve(b.Context(), core.Document{Text: plain}, core.Options{})
			if err != nil {
				b.Fatal(err)
			}
			for _, chain := range result.Chains {
				at := slices.IndexFunc(chain.Mentions, func(m core.Mention) bool { return m.Start == pronoun.Start && m.End == pronoun.End })
				for at >= 0 && chain.Mentions[at].Kind == core.Pronoun {
					at--
				}
				if at >= 0 && chain.Mentions[at].Head.Start >= noun.Start && chain.Mentions[at].Head.End <= noun.End {
					right++
				}
			}
		}
		b.ReportMetric(100*right/all, "%"+set)
	}
}
