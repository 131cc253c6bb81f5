package train

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/metric"
	"github.com/kadi/kadi/weights"
)

func writtenDocs(t *testing.T, code string) []*corpus.Document {
	t.Helper()
	var in reader
	docs := in.written(code)
	if in.err != nil {
		t.Fatal(in.err)
	}
	return docs
}

func custom(t *testing.T, docs []*corpus.Document, opts Options) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := Custom(t.Context(), &file, bytes.NewReader(weights.English), Corpus{Documents: docs, Name: "mine"}, opts); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func loadModel(t *testing.T, file []byte) *core.Model {
	t.Helper()
	model, err := core.Load(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func TestCustomTrainingLearnsAndRepeats(t *testing.T) {
	docs := writtenDocs(t, "en")
	seen, unseen := every(2, docs), every(2, docs[1:])
	file := custom(t, seen, Options{})
	if !bytes.Equal(file, custom(t, seen, Options{})) {
		t.Error("two runs gave different files")
	}
	resolver := core.NewResolver(loadModel(t, file))
	var scorer metric.Scorer
	for _, doc := range unseen {
		result, err := resolver.Resolve(t.Context(), doc.Document, core.Options{})
		if err != nil {
			t.Fatal(err)
		}
		scorer.Add(doc, corpus.ChainsOf(result))
	}
	if f1 := scorer.Report().Exact.CoNLL; f1 < 75 {
		t.Errorf("CoNLL F1 on unseen texts is %.1f", f1)
	}
}

func TestFamiliesCanBeSwitchedOff(t *testing.T) {
	for _, path := range []string{"gold", "beam"} {
		info := loadModel(t, custom(t, writtenDocs(t, "en")[:12], Options{Without: []string{"semantics", "lexical"}, Path: path, Passes: 2})).Info()
		has := func(name string) bool {
			return slices.ContainsFunc(info.Families, func(f core.FamilyInfo) bool { return f.Name == name && f.NonZero > 0 })
		}
		if has("semantics") || has("lexical") || !has("syntax") || !slices.Contains(info.Sources, "mine") {
			t.Errorf("path %s: %+v", path, info)
		}
	}
}

func TestFailedTrainingWritesNothing(t *testing.T) {
	docs := writtenDocs(t, "en")[:3]
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	var file bytes.Buffer
	own := func(ctx context.Context, c Corpus, opts Options) error {
		return Custom(ctx, &file, bytes.NewReader(weights.English), c, opts)
	}
	for want, err := range map[string]error{
		"no feature family": own(t.Context(), Corpus{Documents: docs}, Options{Without: []string{"magic"}}),
		"no chain":          own(t.Context(), Corpus{Documents: []*corpus.Document{{Document: core.Document{Text: "Hello."}}}}, Options{}),
		"no trees":          own(t.Context(), Corpus{Documents: docs, UseTrees: true}, Options{}),
		"canceled":          own(cancelled, Corpus{Documents: docs}, Options{}),
		"train.conllu.gz":   Shipped(t.Context(), &file, Sources{Lang: "hi", Data: fstest.MapFS{}}, Options{}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) || file.Len() > 0 {
			t.Errorf("got %v and %d bytes, want %q", err, file.Len(), want)
		}
	}
}

func TestShortenKeepsOneClauseAndFirstNames(t *testing.T) {
	const conllu = `1	राम	_	PROPN	NNPC	_	2	compound	_	_
2	शर्मा	_	PROPN	NNP	_	6	nsubj	_	_
3	खाना	_	NOUN	NN	_	4	obj	_	_
4	खाकर	_	VERB	VM	_	6	advcl	_	_
5	किताब	_	NOUN	NN	_	6	obj	_	_
6	लाया	_	VERB	VM	_	0	root	_	_
7	।	_	PUNCT	SYM	_	6	punct	_	_

`
	in := reader{dir: fstest.MapFS{"a": {Data: []byte(conllu)}}}
	short := shorten(in.corpus("a", corpus.CoNLLU))[0]
	subject := short.Sentences[0].Words[0]
	if short.Text != " राम किताब लाया।" || subject.Relation != "nsubj" || subject.XPOS != "NNP" || subject.Head != 3 {
		t.Errorf("got %q, with the subject %+v", short.Text, subject)
	}
}
