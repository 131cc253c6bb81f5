package rewrite

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/kadi/kadi/core/internal/tagger"
	"github.com/kadi/kadi/core/internal/text"
)

// treeFile has a line for each sentence of these tests, so that new weights cannot change what they test.
// A word is its folded form, tags, relation, head, gender and number.
//
//go:embed testdata/trees.txt
var treeFile string

const wordFormat = "%s %s %s %s %d %d %d"

var fixedTrees = sync.OnceValue(func() map[string][]string {
	trees := map[string][]string{}
	for line := range strings.Lines(treeFile) {
		words, key := strings.Split(strings.TrimSpace(line), " | "), ""
		for _, word := range words {
			key += strings.Fields(word)[0] + " "
		}
		trees[key] = words
	}
	return trees
})

func useFixedTrees(t testing.TB, doc *text.Doc, tagset *tagger.Tagset) {
	t.Helper()
	for _, s := range doc.Sentences {
		key, parsed := "", []string{}
		for _, w := range doc.Sentence(s) {
			key += w.Norm + " "
			parsed = append(parsed, fmt.Sprintf(wordFormat, w.Norm, w.POS, tagset.XPOS(w.Tag), w.Rel, max(w.Head-s.Start+1, 0), w.Morph.Gender, w.Morph.Number))
		}
		if fixedTrees()[key] == nil {
			t.Errorf("check this tree and add it to testdata/trees.txt:\n%s", strings.Join(parsed, " | "))
			continue
		}
		for i, word := range fixedTrees()[key] {
			var norm, upos, xpos, rel string
			w := &doc.Sentence(s)[i]
			if _, err := fmt.Sscanf(word, wordFormat, &norm, &upos, &xpos, &rel, &w.Head, &w.Morph.Gender, &w.Morph.Number); err != nil {
				t.Fatalf("%s: %v", word, err)
			}
			tagset.Set(w, upos, xpos)
			if w.Rel, w.Head = text.ParseRel(rel), w.Head+s.Start-1; w.Head < s.Start {
				w.Head = text.None
			}
		}
		doc.Link(s)
	}
}
