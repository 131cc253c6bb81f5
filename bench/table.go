//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/metric"
	"github.com/kadi/kadi/internal/offsets"
)

// row is one system's figures.
type row struct {
	system
	*measurement
	words           int
	conll, pronouns float64
}

// countWords counts what lies between spaces, so that no system's tokeniser has a say.
func countWords(docs []*corpus.Document) (words int) {
	for _, doc := range docs {
		words += len(strings.Fields(doc.Text))
	}
	return words
}

func newRow(s system, m *measurement, docs []*corpus.Document) (row, error) {
	if len(m.Answers) != len(docs) {
		return row{}, fmt.Errorf("its cached result has %d texts, and the corpus %d", len(m.Answers), len(docs))
	}
	var scorer metric.Scorer
	for i, doc := range docs {
		chains, err := chainsOf(m.Answers[i], doc.Text)
		if err != nil {
			return row{}, fmt.Errorf("its answer for %s: %w", doc.ID, err)
		}
		scorer.Add(doc, chains)
	}
	report := scorer.Report()
	return row{s, m, countWords(docs), report.Exact.CoNLL, report.Pronouns.Accuracy}, nil
}

func chainsOf(answer []byte, text string) ([][]corpus.Mention, error) {
	var result core.Result
	if err := json.Unmarshal(answer, &result); err != nil {
		return nil, err
	}
	index := offsets.NewIndex(text, offsets.UTF16)
	chains := corpus.ChainsOf(&result)
	for _, chain := range chains {
		for i, m := range chain {
			span, err := index.SpanToBytes(m.Span)
			if err != nil {
				return nil, err
			}
			chain[i].Span = span
			chain[i].Head, _ = index.ToBytes(m.Head)
		}
	}
	return chains, nil
}

// busyMark follows a clock time from a run that had to wait for a core.
const busyMark = " †"

func (u usage) mark() string {
	if u.CPU < u.Wall*4/5 {
		return busyMark
	}
	return ""
}

func milliseconds(d time.Duration) string { return figure(float64(d.Milliseconds())) }

// speed leaves out start-up, which both runs had.
func (r row) speed(whole, start time.Duration) string {
	if whole <= start {
		return "too short to tell"
	}
	return figure(float64(r.words*r.Passes) / (whole - start).Seconds())
}

func (r row) downloadMegabytes() float64 { return float64(r.DownloadBytes) / 1e6 }

func table(rows []row) string {
	var out strings.Builder
	out.WriteString("| System | Words a second | Words a CPU second | First result, ms | Start-up, CPU ms | Peak memory, MB | Download, MB | CoNLL F1 | Pronouns |\n")
	out.WriteString("|---|--:|--:|--:|--:|--:|--:|--:|--:|\n")
	for _, r := range rows {
		fmt.Fprintf(&out, "| %s | %s | %s | %s | %s | %s | %s | %.1f | %.1f |\n", r.title,
			r.speed(r.Whole.Wall, r.Start.Wall)+r.Whole.mark(), r.speed(r.Whole.CPU, r.Start.CPU),
			milliseconds(r.Start.FirstLine)+r.Start.mark(), milliseconds(r.Start.CPU),
			figure(math.Round(float64(r.Whole.PeakBytes)/1e6)), figure(r.downloadMegabytes()), r.conll, r.pronouns)
	}
	return out.String()
}

// withTable puts a table in place of the one with the same first column in a Markdown page.
func withTable(page, table string) (string, error) {
	before, old, found := strings.Cut(page, "| System |")
	if !found {
		return "", errors.New("the page has no table of systems")
	}
	_, after, _ := strings.Cut(old, "\n\n")
	return before + table + "\n" + after, nil
}

// figure has three significant digits, and commas between thousands.
func figure(x float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 3, 64), 64)
	digits := strconv.FormatFloat(rounded, 'f', -1, 64)
	for at := len(digits) - 3; rounded >= 1000 && at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}
