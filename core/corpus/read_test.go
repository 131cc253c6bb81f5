package corpus_test

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/internal/testdata"
)

// tabs lets a sample's rows be written with spaces.
func tabs(sample string) string {
	lines := strings.Split(sample, "\n")
	for i, line := range lines {
		if !strings.HasPrefix(line, "#") {
			lines[i] = strings.Join(strings.Fields(line), "\t")
		}
	}
	return strings.Join(lines, "\n")
}

var conlluSample = tabs(`# newdoc id = walk
# global.Entity = eid-etype-head-other
# speaker = Ravi
# sent_id = 1
1-2 Anna's _ _ _ _ _ _ _ _
1 Anna Anna PROPN NNP Number=Sing 3 nmod:poss _ Entity=(e1-animal-3(e2-person-1)
2 's 's PART POS _ 1 case _ _
3 dog dog NOUN NN _ 4 nsubj _ Entity=e1)|Gloss=hound
4 ran run VERB VBD _ 0 root _ SpaceAfter=No
5 . . PUNCT . _ 4 punct _ _

# newpar
# sent_id = 2
1 She she PRON PRP _ 2 nsubj _ Entity=(e2-person-1)
2 called call VERB VBD _ 0 root _ _
2.1 _ _ _ _ _ _ _ 2:obl Entity=(e2-person-1)
3 the the DET DT _ 4 det _ Entity=(e1-animal
4 pup pup NOUN NN _ 2 obj _ Entity=e1)

`)

const conll2012Sample = `#begin document (news/walk); part 002
news/walk 2 0 Anna  NNP (TOP(S(NP(NP* - - - Ravi (PERSON) (1|(2)
news/walk 2 1 's    POS *)            - - - Ravi *        -
news/walk 2 2 dog   NN  *)            - - - Ravi *        1)
news/walk 2 3 ran   VBD (VP*)         - - - Ravi *        -
news/walk 2 4 /.    .   *))           - - - Ravi *        -

news/walk 2 0 -LRB- -LRB- * - - - - * -
news/walk 2 1 It    PRP   * - - - - * (1)
news/walk 2 2 -RRB- -RRB- * - - - - * -

#end document
`

const jsonlSample = `{"id":"7","lang":"hi","text":"😀 सीता आई। वह हँसी।","clusters":[[[2,6,2],[11,13]]]}
{"id":"g","text":"Ann met Jo. She left.","clusters":[],"gender":"feminine","pronoun":[12,15],"names":[[0,3,true],[8,10,false]]}
`

var samples = map[corpus.Format]string{corpus.CoNLLU: conlluSample, corpus.CoNLL2012: conll2012Sample, corpus.JSONL: jsonlSample}

func readAll(t *testing.T, text string, format corpus.Format) []*corpus.Document {
	t.Helper()
	var docs []*corpus.Document
	for doc, err := range corpus.Read(iotest.OneByteReader(strings.NewReader(text)), format) {
		if err != nil {
			t.Fatalf("%v in:\n%s", err, text)
		}
		docs = append(docs, doc)
	}
	return docs
}

// describe shows each mention with ^ before its head, and its type after a slash.
func describe(doc *corpus.Document) string {
	var chains []string
	for _, chain := range doc.Chains {
		var mentions []string
		for _, m := range chain {
			text := doc.Text[m.Start:m.End]
			if m.Head >= 0 {
				text = doc.Text[m.Start:m.Head] + "^" + doc.Text[m.Head:m.End]
			}
			mentions = append(mentions, strings.TrimSuffix(text+"/"+m.Type, "/"))
		}
		chains = append(chains, strings.Join(mentions, ", "))
	}
	return fmt.Sprintf("%s: %s {%s}", doc.ID, doc.Text, strings.Join(chains, "; "))
}

func TestReadsEachFormatHoweverItWasSaved(t *testing.T) {
	for format, want := range map[corpus.Format]string{
		corpus.CoNLLU:    "walk: Anna's dog ran.\n\nShe called the pup {Anna's ^dog/animal, the ^pup/animal; ^Anna/person, ^She/person}",
		corpus.CoNLL2012: "news/walk/2: Anna's dog ran. (It) {Anna's dog, It; Anna}",
		corpus.JSONL:     "7: 😀 सीता आई। वह हँसी। {^सीता, वह}",
	} {
		sample := samples[format]
		for name, text := range map[string]string{
			"clean":           sample,
			"BOM and CRLF":    "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
			"CR":              strings.ReplaceAll(sample, "\n", "\r"),
			"trailing spaces": strings.ReplaceAll(sample, "\n", " \n"),
			"no last newline": strings.TrimSpace(sample),
			"blank lines":     "\n\n" + strings.ReplaceAll(sample, "\n\n", "\n\n\n") + "\n\n",
		} {
			if got := describe(readAll(t, text, format)[0]); got != want {
				t.Errorf("%s, %s:\n got %q\nwant %q", format, name, got, want)
			}
		}
	}
}

func TestReadsColumnsSpeakersAndProbes(t *testing.T) {
	doc := readAll(t, conlluSample, corpus.CoNLLU)[0]
	anna := core.Word{Span: core.Span{End: 4}, UPOS: "PROPN", XPOS: "NNP", Feats: "Number=Sing", Head: 3, Relation: "nmod:poss"}
	if doc.Sentences[0].Words[0] != anna || !doc.Sentences[1].NewParagraph || doc.Misc[0][2] != "Entity=e1)|Gloss=hound" || !doc.HasTrees() {
		t.Errorf("sentences %+v, misc %q", doc.Sentences, doc.Misc)
	}
	turns := []core.Turn{{Span: core.Span{End: 15}, Speaker: "Ravi"}}
	for _, doc := range []*corpus.Document{doc, readAll(t, conll2012Sample, corpus.CoNLL2012)[0]} {
		if !reflect.DeepEqual(doc.Turns, turns) {
			t.Errorf("%s has turns %v", doc.ID, doc.Turns)
		}
	}
	probe := &corpus.Probe{Pronoun: core.Span{Start: 12, End: 15}, Gender: "feminine", Names: []corpus.ProbeName{
		{Span: core.Span{End: 3}, Corefers: true}, {Span: core.Span{Start: 8, End: 10}},
	}}
	if got := readAll(t, jsonlSample, corpus.JSONL)[1].Probe; !reflect.DeepEqual(got, probe) {
		t.Errorf("probe %+v", got)
	}
}

func TestReadsTheRarerPartsOfCoNLLU(t *testing.T) {
	doc := readAll(t, tabs(`1 a _ _ _ _ _ _ _ Entity=(e1[1/2]--3)
2-3 del _ _ _ _ _ _ _ SpacesAfter=\s\n
2 de _ _ _ _ _ _ _ _
3 el _ _ _ _ _ _ _ _
4 b _ _ _ _ _ _ _ Entity=(e1[2/2]--3
5 c _ _ _ _ _ _ _ Entity=e1[2/2])
`), corpus.CoNLLU)[0]
	if got, want := describe(doc), ": a de el \nb c {b ^c}"; got != want || doc.HasTrees() {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABadDocumentNamesItsLineAndTheRestAreRead(t *testing.T) {
	row := func(id, head, misc string) string { return tabs(id + " a _ _ _ _ " + head + " dep _ " + misc + "\n") }
	for _, test := range []struct {
		format    corpus.Format
		bad, want string
	}{
		{corpus.CoNLLU, "1 a _ _ _ _ 0 root _ _\n", "line 1: CoNLL-U has 10 columns"},
		{corpus.CoNLLU, row("1", "0", "_") + row("1", "0", "_"), `line 2: ID is "1" where 2`},
		{corpus.CoNLLU, row("1", "2", "_"), "line 1: HEAD 2 is outside"},
		{corpus.CoNLLU, row("1", "x", "_"), `line 1: HEAD "x"`},
		{corpus.CoNLLU, "# newdoc\n" + row("1", "0", "Entity=(e1"), "line 2: a mention of entity \"e1\" is opened"},
		{corpus.CoNLLU, row("1", "0", "Entity=e1)"), "was not opened"},
		{corpus.CoNLLU, row("1", "0", "Entity=e1"), "not a run of brackets"},
		{corpus.CoNLLU, "# caf\xe9\n" + row("1", "0", "_"), "line 1: the text is not UTF-8"},
		{corpus.CoNLL2012, "Anna B-PER\n", "neither - nor brackets"},
		{corpus.CoNLL2012, "Anna\n", "fourth column"},
		{corpus.JSONL, "\n{\n", "line 2: not a JSON document"},
		{corpus.JSONL, "{}\n", `no "text"`},
		{corpus.JSONL, `{"text":"ab","clusters":[[[0,3]]]}` + "\n", "cluster 1: invalid document: 0 to 3"},
		{corpus.JSONL, `{"text":"ab","clusters":[[[0,1,1]]]}` + "\n", "head"},
		{corpus.JSONL, `{"text":"ab","pronoun":[0,1],"names":[[0,1]]}` + "\n", "names"},
	} {
		var faults []string
		read := 0
		for _, err := range corpus.Read(strings.NewReader(test.bad+samples[test.format]), test.format) {
			if fault, ok := errors.AsType[*corpus.DocumentError](err); ok {
				faults = append(faults, fault.Error())
			} else if err == nil {
				read++
			}
		}
		if len(faults) != 1 || !strings.Contains(faults[0], test.want) || read == 0 {
			t.Errorf("%q gave %q and %d documents, want %q", test.bad, faults, read, test.want)
		}
	}
}

func TestAFailedReadIsNotBlamedOnTheLineThatItCut(t *testing.T) {
	r := io.MultiReader(strings.NewReader(jsonlSample+`{"te`), iotest.ErrReader(io.ErrUnexpectedEOF))
	var got []error
	for _, err := range corpus.Read(r, corpus.JSONL) {
		got = append(got, err)
	}
	if !reflect.DeepEqual(got, []error{nil, nil, io.ErrUnexpectedEOF}) {
		t.Errorf("got %v", got)
	}
}

func TestRebuildsTheTextOfTheBenchmarks(t *testing.T) {
	for columns, bench := range map[string]string{
		"en/ontogum/dev.conllu.gz": "bench/en-ontogum-dev.jsonl",
		"hi/coref/dev.conllu.gz":   "bench/hi-news-dev.jsonl",
	} {
		got, want := testdata.Documents(t, columns), testdata.Documents(t, bench)
		if len(got) != len(want) {
			t.Fatalf("%s has %d documents, want %d", columns, len(got), len(want))
		}
		for i := range want {
			if got[i].ID != want[i].ID || got[i].Text != want[i].Text || len(got[i].Chains) == 0 {
				t.Errorf("%s differs from %s", got[i].ID, bench)
			}
		}
	}
}
