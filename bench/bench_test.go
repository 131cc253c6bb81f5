//go:build unix

package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
)

// The emoji takes four bytes, and two of the UTF-16 units in which systems answer.
var gold = []*corpus.Document{{
	Document: core.Document{ID: "a", Lang: "en", Text: "😀 Anna left. She ran."},
	Chains:   [][]corpus.Mention{{{Span: core.Span{Start: 5, End: 9}, Head: 5}, {Span: core.Span{Start: 16, End: 19}, Head: 16}}},
}}

// answering is a system that prints one answer for every text.
func answering(t *testing.T, answer string) system {
	download := filepath.Join(t.TempDir(), "model.zst")
	if err := os.WriteFile(download, make([]byte, 1500), 0o644); err != nil {
		t.Fatal(err)
	}
	return system{"stub", "Stub", &product{download: []string{download}}, []string{"sed", "s/.*/" + answer + "/"}, 2, 1}
}

func TestMeasureCacheAndScore(t *testing.T) {
	s := answering(t, `{"chains":[{"mentions":[{"start":3,"end":7},{"start":14,"end":17}]}]}`)
	results := store{folder: t.TempDir(), installed: map[*product]error{}}
	if _, err := results.renew(s, gold); err != nil {
		t.Fatal(err)
	}
	m, err := results.load(s)
	if err != nil {
		t.Fatal(err)
	}
	r, err := newRow(s, m, gold)
	if err != nil || r.conll != 100 || r.pronouns != 100 || r.DownloadBytes != 1500 || r.Whole.PeakBytes == 0 {
		t.Errorf("got %+v of %+v, %v", r, m, err)
	}
}

func TestFailuresAreReported(t *testing.T) {
	silent, missing := answering(t, ""), answering(t, "{}")
	missing.product.install = [][]string{{"false"}}
	for want, s := range map[string]system{"printed 1 lines for 3 texts": silent, "could not be installed": missing} {
		_, err := store{folder: t.TempDir(), installed: map[*product]error{}}.renew(s, gold)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTableAndPlot(t *testing.T) {
	const s = time.Second
	rows := []row{{
		system: system{title: "A & B"}, words: 12_345, conll: 51.26, pronouns: 7,
		measurement: &measurement{Start: usage{s / 2, s, s, 0}, Whole: usage{0, 5 * s, 3 * s, 25e6}, Passes: 2, DownloadBytes: 151_400},
	}}
	page, err := withTable("Before\n\n| System | old |\n| x | y |\n\nAfter\n", table(rows))
	const want = "| A & B | 6,170 † | 12,300 | 500 | 1,000 | 25 | 0.151 | 51.3 | 7.0 |\n\nAfter\n"
	if err != nil || !strings.HasPrefix(page, "Before\n\n| System | Words") || !strings.HasSuffix(page, want) {
		t.Errorf("got %v:\n%s", err, page)
	}
	var plot struct {
		Points []struct{} `xml:"circle"`
		Labels []string   `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(accuracyAgainstSize(rows)), &plot); err != nil || len(plot.Points) != 1 || plot.Labels[len(plot.Labels)-1] != "A & B, 51.3" {
		t.Errorf("got %+v, %v", plot, err)
	}
}
