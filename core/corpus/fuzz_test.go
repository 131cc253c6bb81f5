package corpus_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/kadi/kadi/core/corpus"
)

func FuzzCoNLLU(f *testing.F)    { fuzzFormat(f, corpus.CoNLLU) }
func FuzzCoNLL2012(f *testing.F) { fuzzFormat(f, corpus.CoNLL2012) }
func FuzzJSONL(f *testing.F)     { fuzzFormat(f, corpus.JSONL) }

// fuzzFormat checks that whatever is read slices its text, and can be written and read again.
func fuzzFormat(f *testing.F, format corpus.Format) {
	f.Add(samples[format])
	f.Fuzz(func(t *testing.T, text string) {
		for doc, err := range corpus.Read(strings.NewReader(text), format) {
			if err != nil {
				continue
			}
			for _, chain := range doc.Chains {
				for _, m := range chain {
					if m.Start >= m.End || !utf8.ValidString(doc.Text[m.Start:m.End]) {
						t.Fatalf("mention %v of %q", m, doc.Text)
					}
				}
			}
			for output := range samples {
				if len(doc.Sentences) == 0 && output != corpus.JSONL {
					continue
				}
				written := writeAll(t, output, doc)
				if again := readAll(t, written, output); len(again) != 1 || len(again[0].Chains) != len(doc.Chains) {
					t.Fatalf("%s came back changed from:\n%s", describe(doc), written)
				}
			}
		}
	})
}
