package train

import (
	"bytes"
	"flag"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/internal/compile"
	"github.com/kadi/kadi/weights"
)

var fixturePrefix = flag.String("fixture", "", "write the tiny models to this prefix, followed by -en.zst and -hi.zst")

type memoryCheckpoints map[string][]byte

func (m memoryCheckpoints) Load(name string) ([]byte, error) { return m[name], nil }

func (m memoryCheckpoints) Save(name string, data []byte) error {
	saving.Lock()
	defer saving.Unlock()
	m[name] = data
	return nil
}

var saving sync.Mutex

// tinyRecipe learns every stage from a few written texts, with the shipped parser's trees for a treebank.
func tinyRecipe(t *testing.T, code string, shipped []byte) *recipe {
	docs := every(12, writtenDocs(t, code))
	resolver := core.NewResolver(loadModel(t, shipped))
	docs = slices.DeleteFunc(docs, func(doc *corpus.Document) bool { return len(doc.Text) > 600 })
	for _, doc := range docs {
		result, err := resolver.Resolve(t.Context(), doc.Document, core.Options{Syntax: true})
		if err != nil {
			t.Fatal(err)
		}
		doc.Sentences = result.Sentences
	}
	return &recipe{
		name: "tiny", parserPasses: 3, licence: "MIT", credits: []string{"Kadi's model-written texts"}, treebank: docs, prose: texts(docs),
		wordLists: func(b *compile.Builder) error { return b.AddGivenNames("Anna\t1\t9000\nRavi\t9000\t1\n") },
		material:  study("written", docs, uses{links: true, spans: true, types: typesFromChains, inTreebank: true}),
	}
}

func TestEveryStageTrainsAndResumesFromCheckpoints(t *testing.T) {
	for code, shipped := range map[string][]byte{"en": weights.English, "hi": weights.Hindi} {
		sources := Sources{Lang: code, Checkpoints: memoryCheckpoints{}}
		var files [2]bytes.Buffer
		var steps [2]int
		for i := range files {
			r, err := newRun(t.Context(), Options{Progress: func(string) { steps[i]++ }})
			if err != nil {
				t.Fatal(err)
			}
			if err := r.follow(&files[i], tinyRecipe(t, code, shipped), sources); err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(files[0].Bytes(), files[1].Bytes()) || steps[1] >= steps[0] {
			t.Errorf("%s: the resumed run took %d steps against %d, or gave another file", code, steps[1], steps[0])
		}
		doc := tinyRecipe(t, code, shipped).treebank[0]
		result, err := core.NewResolver(loadModel(t, files[0].Bytes())).Resolve(t.Context(), core.Document{Text: doc.Text}, core.Options{})
		if err != nil || len(result.Chains) == 0 {
			t.Errorf("%s: no chains in a training text: %v", code, err)
		}
		if *fixturePrefix != "" {
			if err := os.WriteFile(*fixturePrefix+"-"+code+".zst", files[0].Bytes(), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}
