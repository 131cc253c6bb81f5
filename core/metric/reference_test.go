package metric_test

import (
	"math"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"

	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/metric"
	"github.com/kadi/kadi/internal/testdata"
)

func readScorerFile(t *testing.T, name string, format corpus.Format) []*corpus.Document {
	t.Helper()
	data, err := os.ReadFile(testdata.Path(t, name))
	if err != nil {
		t.Fatal(err)
	}
	var docs []*corpus.Document
	for doc, err := range corpus.Read(strings.NewReader(string(data)), format) {
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		docs = append(docs, doc)
	}
	return docs
}

func TestAgreesWithTheReferenceScorers(t *testing.T) {
	for table, format := range map[string]corpus.Format{
		"scorers/conll/expected.tsv":   corpus.CoNLL2012,
		"scorers/conll/computed.tsv":   corpus.CoNLL2012,
		"scorers/corefud/expected.tsv": corpus.CoNLLU,
	} {
		data, err := os.ReadFile(testdata.Path(t, table))
		if err != nil {
			t.Fatal(err)
		}
		lines := strings.Split(strings.TrimSpace(string(data)), "\n")
		checked := 0
		for _, line := range lines[1:] {
			row := map[string]string{}
			for i, name := range strings.Split(lines[0], "\t") {
				row[name] = strings.Split(line, "\t")[i]
			}
			if row["match"] == "partial" || strings.HasPrefix(row["key"], "zeros/") || strings.HasPrefix(row["key"], "partial") {
				continue
			}
			key := readScorerFile(t, path.Join(path.Dir(table), row["key"]), format)
			response := readScorerFile(t, path.Join(path.Dir(table), row["response"]), format)
			scorer := metric.Scorer{Singletons: true}
			for i := range key {
				moved, err := response[i].ChainsOn(key[i])
				if err != nil {
					t.Fatalf("%s %s: %v", table, row["id"], err)
				}
				scorer.Add(key[i], moved)
			}
			scores := scorer.Report().Exact
			if row["match"] == "head" {
				scores = scorer.Report().Head
			}
			got, ok := map[string]metric.Score{"muc": scores.MUC, "bcub": scores.B3, "ceafe": scores.CEAFe, "lea": scores.LEA}[row["metric"]]
			if !ok {
				continue
			}
			checked++
			for name, value := range map[string]float64{"recall": got.Recall, "precision": got.Precision, "f1": got.F1} {
				if want, err := strconv.ParseFloat(row[name], 64); err != nil || math.Abs(value/100-want) > 2e-4 {
					t.Errorf("%s %s: %s %s = %.6f, want %s", table, row["id"], row["metric"], name, value/100, row[name])
				}
			}
		}
		if checked < 50 {
			t.Errorf("%s: only %d rows were checked", table, checked)
		}
	}
}
