// Package metric scores coreference chains against labelled ones.
//
// Each accumulator's zero value is ready to use: Add documents, then take its Report.
// Scores are percentages of counts summed over all documents. A response's offsets
// must be in bytes of the gold document's text.
package metric

import (
	"slices"

	"github.com/kadi/kadi/core/corpus"
)

// Scorer accumulates the field's measures of coreference. It is not safe for concurrent use.
type Scorer struct {
	// Singletons keeps chains of one mention, which are otherwise dropped from both sides.
	Singletons bool

	documents, probes int
	hasHeads          bool
	exact, head       chainCounts
	pronouns          pronounCounts
	gap               gapCounts
}

// Report is what a [Scorer] measured. A part is nil where the gold documents cannot give it.
type Report struct {
	Documents int `json:"documents"`
	// Exact pairs mentions that have the same span.
	Exact *ChainScores `json:"exact,omitempty"`
	// Head also pairs those left over that have the same head word.
	Head     *ChainScores   `json:"head,omitempty"`
	Pronouns *PronounScores `json:"pronouns,omitempty"`
	GAP      *GAPScores     `json:"gap,omitempty"`
}

// Add scores one document. A span that comes twice on one side counts where it comes first.
func (s *Scorer) Add(gold *corpus.Document, response [][]corpus.Mention) {
	s.documents++
	if gold.Probe != nil {
		s.probes++
		s.gap.add(gold.Probe, response)
		return
	}
	key, response := distinct(gold.Chains, s.Singletons), distinct(response, s.Singletons)
	for _, chain := range key {
		s.hasHeads = s.hasHeads || slices.ContainsFunc(chain, func(m corpus.Mention) bool { return m.Head >= 0 })
	}
	byHead := alignByHead(key, response)
	s.exact.add(alignExactly(key, response))
	s.head.add(byHead)
	s.pronouns.add(gold.Text, byHead)
}

// Report returns the scores of the documents added so far.
func (s *Scorer) Report() Report {
	report := Report{Documents: s.documents}
	if s.probes > 0 {
		report.GAP = s.gap.scores()
	}
	if s.probes < s.documents {
		report.Exact, report.Pronouns = s.exact.scores(), s.pronouns.scores()
	}
	if s.hasHeads {
		report.Head = s.head.scores()
	}
	return report
}

// Score is a measure's recall, precision and their harmonic mean, from 0 to 100.
type Score struct {
	Recall    float64 `json:"recall"`
	Precision float64 `json:"precision"`
	F1        float64 `json:"f1"`
}

// ratio is a share whose two parts are summed over documents.
type ratio struct{ part, whole float64 }

func (r *ratio) add(part float64, whole int) {
	r.part += part
	r.whole += float64(whole)
}

func (r ratio) percent() float64 {
	if r.whole == 0 {
		return 0
	}
	return 100 * r.part / r.whole
}

func percent(part, whole int) float64 { return ratio{float64(part), float64(whole)}.percent() }

func newScore(recall, precision float64) Score {
	score := Score{Recall: recall, Precision: precision}
	if recall+precision > 0 {
		score.F1 = 2 * recall * precision / (recall + precision)
	}
	return score
}
