package core_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/kadi/kadi/core"
)

// Each testdata/format-N-*.zst is a tiny model that a release wrote, and the .txt beside it holds
// lines of a text, a tab and its chains. These files never change: they must work in every later release.
func TestReleasedFormatsGiveTheirChains(t *testing.T) {
	for _, name := range []string{"format-1-en", "format-1-hi", "format-1-en-large"} {
		model, err := core.Load(bytes.NewReader(readFile(t, "testdata/"+name+".zst")))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for line := range strings.SplitSeq(strings.TrimSpace(string(readFile(t, "testdata/"+name+".txt"))), "\n") {
			text, want, _ := strings.Cut(line, "\t")
			result, err := core.NewResolver(model).Resolve(t.Context(), core.Document{Text: text}, core.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if got := describeChains(result); got != want || got == "" {
				t.Errorf("%s: got\n%s\t%s\nwant %s", name, text, got, want)
			}
		}
	}
}
