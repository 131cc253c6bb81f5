package metric

import (
	"slices"

	"github.com/kadi/kadi/core/corpus"
)

// GAPScores are F1 over pairs of a pronoun and a name (Webster et al. 2018). A name counts
// as linked when the pronoun's chain has a mention whose head lies within it.
type GAPScores struct {
	F1        float64 `json:"f1"`
	Feminine  float64 `json:"feminine"`
	Masculine float64 `json:"masculine"`
}

type pairCounts struct{ right, wrong int }

func (c pairCounts) f1() float64 { return percent(2*c.right, 2*c.right+c.wrong) }

type gapCounts struct{ all, feminine, masculine pairCounts }

func (c *gapCounts) add(probe *corpus.Probe, response [][]corpus.Mention) {
	var chain []corpus.Mention
	for _, candidate := range response {
		if slices.ContainsFunc(candidate, func(m corpus.Mention) bool { return m.Span == probe.Pronoun }) {
			chain = candidate
			break
		}
	}
	groups := []*pairCounts{&c.all}
	switch probe.Gender {
	case "feminine":
		groups = append(groups, &c.feminine)
	case "masculine":
		groups = append(groups, &c.masculine)
	}
	for _, name := range probe.Names {
		linked := slices.ContainsFunc(chain, func(m corpus.Mention) bool {
			head := max(m.Head, m.Start) // the first word stands in for an unknown head
			return name.Start <= head && head < name.End
		})
		for _, group := range groups {
			if linked != name.Corefers {
				group.wrong++
			} else if linked {
				group.right++
			}
		}
	}
}

func (c *gapCounts) scores() *GAPScores {
	return &GAPScores{F1: c.all.f1(), Feminine: c.feminine.f1(), Masculine: c.masculine.f1()}
}
