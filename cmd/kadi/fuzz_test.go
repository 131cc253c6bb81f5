package main

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/internal/request"
)

// FuzzRecords checks that any bytes become either UTF-8 text or a failure that can be reported.
func FuzzRecords(f *testing.F) {
	for _, seed := range []string{easy, labelled, gzipped(labelled), "\xff\xfeA\x00\x3d\xd8", "a 0 0 Anna (0)\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		for _, format := range []corpus.Format{plainText, corpus.JSONL, corpus.CoNLLU, corpus.CoNLL2012} {
			for r := range (recordReader{stdin: strings.NewReader(data), format: format}).read([]string{standardInput}) {
				if r.err == nil {
					if !utf8.ValidString(r.Document.Text) {
						t.Fatalf("%s: read %q", format, r.Document.Text)
					}
				} else if line, err := request.Marshal(r.failure()); err != nil || !utf8.Valid(line) {
					t.Fatalf("%s: reported %q, %v", format, line, err)
				}
			}
		}
	})
}
