package corpus_test

import (
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/internal/testdata"
)

func writeAll(t *testing.T, format corpus.Format, docs ...*corpus.Document) string {
	t.Helper()
	var text strings.Builder
	w := corpus.NewWriter(&text, format)
	for _, doc := range docs {
		if err := w.Write(doc); err != nil {
			t.Fatal(err)
		}
	}
	return text.String()
}

func TestWritingKeepsEverythingButTheChains(t *testing.T) {
	for format, want := range map[corpus.Format]string{
		corpus.JSONL:     jsonlSample,
		corpus.CoNLL2012: strings.NewReplacer("(1|(2)", "(0|(1)", "* (1)", "* (0)", " 1)", " 0)").Replace(conll2012Sample),
		corpus.CoNLLU: strings.NewReplacer(
			"2:obl\tEntity=(e2-person-1)", "2:obl\t_", // a zero is not kept
			"(e1-animal\n", "(e1-animal-2\n", // the tree gave a head
		).Replace(conlluSample),
	} {
		if got := writeAll(t, format, readAll(t, samples[format], format)...); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", format, got, want)
		}
	}
}

func TestWritesAResultOfPlainText(t *testing.T) {
	span := func(start, end int) core.Span { return core.Span{Start: start, End: end} }
	doc := (&corpus.Document{Document: core.Document{Text: "Ann\nLee, she"}}).WithResult(&core.Result{
		Chains: []core.Chain{{Mentions: []core.Mention{{Span: span(0, 7), Head: span(4, 7)}, {Span: span(9, 12), Head: span(9, 12)}}}},
		Sentences: []core.Sentence{{Words: []core.Word{
			{Span: span(0, 3), UPOS: "PROPN", Relation: "root"}, {Span: span(4, 7)}, {Span: span(7, 8)}, {Span: span(9, 12)},
		}}},
	})
	first := tabs(`# newdoc id = document-1
# global.Entity = eid-etype-head-other
# sent_id = 1
# text = Ann Lee, she
1 Ann _ PROPN _ _ 0 root _ Entity=(e1--2|SpacesAfter=\n
2 Lee _ _ _ _ _ _ _ Entity=e1)|SpaceAfter=No
3 , _ _ _ _ _ _ _ _
4 she _ _ _ _ _ _ _ Entity=(e1--1)

`)
	second := strings.NewReplacer("document-1", "document-2", "id = 1", "id = 2", "e1", "e2").Replace(first)
	if got := writeAll(t, corpus.CoNLLU, doc, doc); got != first+second {
		t.Errorf("got\n%s", got)
	}
	if got, want := describe(readAll(t, writeAll(t, corpus.CoNLL2012, doc), corpus.CoNLL2012)[0]), "document-1: Ann Lee, she {Ann Lee, she}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWriteRefusesWhatItCannotPlace(t *testing.T) {
	for _, end := range []int{2, 9} {
		doc := &corpus.Document{Document: core.Document{Text: "ab"}, Chains: [][]corpus.Mention{{{Span: core.Span{End: end}}}}}
		if err := corpus.NewWriter(io.Discard, corpus.CoNLLU).Write(doc); !errors.Is(err, core.ErrDocument) {
			t.Errorf("a mention to %d gave %v", end, err)
		}
	}
}

// spans lists the chains in a way that ignores what a format cannot hold.
func spans(chains [][]corpus.Mention) (all [][]core.Span) {
	for _, chain := range chains {
		var spans []core.Span
		for _, m := range chain {
			spans = append(spans, m.Span)
		}
		all = append(all, spans)
	}
	return all
}

func TestCorporaSurviveEveryFormat(t *testing.T) {
	for _, name := range []string{"en/gum/dev.conllu.gz", "hi/coref/dev.conllu.gz", "en/litbank/dev.conll.gz"} {
		docs := testdata.Documents(t, name)
		for format := range samples {
			for i, again := range readAll(t, writeAll(t, format, docs...), format) {
				chains, err := again.ChainsOn(docs[i])
				if err != nil || !reflect.DeepEqual(spans(chains), spans(docs[i].Chains)) {
					t.Errorf("%s changed in %s: %v", docs[i].ID, format, err)
				}
			}
		}
	}
}
