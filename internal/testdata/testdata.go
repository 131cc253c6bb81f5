// Package testdata finds the corpora, which are not in the repository, for the tests that need them.
package testdata

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/kadi/kadi/core/corpus"
)

// Path returns the path of a file or folder under $KADI_DATA, such as "bench/en-gap-dev.jsonl".
// If it is not there the test is skipped, or fails when CI=true.
func Path(t testing.TB, name string) string {
	t.Helper()
	root := os.Getenv("KADI_DATA")
	path := filepath.Join(root, filepath.FromSlash(name))
	if _, err := os.Stat(path); root == "" || err != nil {
		stop := t.Skipf
		if os.Getenv("CI") == "true" {
			stop = t.Fatalf
		}
		stop("this test needs %s under $KADI_DATA, which is %q", name, root)
	}
	return path
}

// LargeEnglish is the path of the large model, which is in another module of the checkout.
func LargeEnglish() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", "weights", "large", "en.zst")
}

// Documents reads a corpus under $KADI_DATA, gzipped or not. A name that ends in neither .conllu nor .jsonl is CoNLL-2012.
func Documents(t testing.TB, name string) []*corpus.Document {
	t.Helper()
	file, err := os.Open(Path(t, name))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	var r io.Reader = file
	name, gzipped := strings.CutSuffix(name, ".gz")
	if gzipped {
		if r, err = gzip.NewReader(file); err != nil {
			t.Fatal(err)
		}
	}
	format := corpus.Format(strings.TrimPrefix(filepath.Ext(name), "."))
	if format != corpus.CoNLLU && format != corpus.JSONL {
		format = corpus.CoNLL2012
	}
	var docs []*corpus.Document
	for doc, err := range corpus.Read(r, format) {
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		docs = append(docs, doc)
	}
	return docs
}
