package segment_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/internal/segment"
	"github.com/kadi/kadi/core/internal/text"
	"github.com/kadi/kadi/weights"
)

func opened(file []byte) func() *pipeline.Model {
	return sync.OnceValue(func() *pipeline.Model {
		model, err := pipeline.Open(file)
		if err != nil {
			panic(err)
		}
		return model
	})
}

var english, hindi = opened(weights.English), opened(weights.Hindi)

func split(t *testing.T, model *pipeline.Model, input string) *text.Doc {
	t.Helper()
	doc, err := model.Segment(t.Context(), input)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

// folded shows the words as the stages see them, with / between sentences and // between paragraphs.
func folded(doc *text.Doc) string {
	var words []string
	for n, s := range doc.Sentences {
		if n > 0 {
			words = append(words, strings.Repeat("/", 1+int(s.Paragraph-doc.Sentences[n-1].Paragraph)))
		}
		for _, token := range doc.Sentence(s) {
			words = append(words, token.Norm)
		}
	}
	return strings.Join(words, " ")
}

func check(t *testing.T, model *pipeline.Model, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		if got := folded(split(t, model, c[0])); got != c[1] {
			t.Errorf("%q\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestTokens(t *testing.T) {
	check(t, english(), [][2]string{
		{"She didn't, he’d've; I cannot", "she did n't , he 'd 've ; i can not"},
		{"O'Brien's dogs' bowls", "o'brien 's dogs ' bowls"},
		{"$1,200.50 at 10:30 on 1/2", "$ 1,200.50 at 10:30 on 1/2"},
		{"a well-known co-founder of AT&T", "a well - known co-founder of at&t"},
		{"mail anna.rao@my-firm.co.in or example.com", "mail anna.rao@my-firm.co.in or example.com"},
		{"“Wait” -- ``what''?!", `" wait " — " what " ?!`},
		{"\ufeffAn\u00adna\u00a0met\u200bJose\u0301\x00now", "anna met jose now"},
		{"the ﬁrst cafe\u0301's door", "the first cafe 's door"},
	})
}

func TestDecorationIsReadPast(t *testing.T) {
	check(t, english(), [][2]string{
		{"**Anna**'s _old_ `cat` ~~ran~~ snake_case", "anna 's old cat ran snake_case"},
		{"Anna👩🏽‍🔬left 🇮🇳 ❤️ ‼️ now", "anna left now"},
		{"see https://a.org/x_(y)?q=भारत, (www.b.org) or <http://c.org>", "see , or"},
		{"(see https://a.org/x)", "( see )"},
		{"https://a.org/" + strings.Repeat("x/", 2000) + " ends", "ends"},
		{`[Anna](https://a.org/x_(y) "Her page") and ![a cat](cat.png)`, "anna and a cat"},
		{"[https://a.org](https://a.org) is up", "is up"},
		{"we met [Anna\nRao](a.html) there", "we met anna rao there"},
		{"\x1b[1;31mAnna\x1b[0m's \x1b[Kcat\x1b[m", "anna 's cat"},
		{"x [1] (y) [z](not a link)", "x [ 1 ] ( y ) [ z ] ( not a link )"},
	})
}

func TestSentences(t *testing.T) {
	check(t, english(), [][2]string{
		{"Anna left. She was late! Was she?", "anna left . / she was late ! / was she ?"},
		{"Dr. J. K. Rao met Mrs. Khan in the U.S. last year.", "dr. j. k. rao met mrs. khan in the u.s. last year ."},
		{`He said, "Go home." She went.`, `he said , " go home . " / she went .`},
		{"It fell.[12] It broke.", "it fell . [ 12 ] / it broke ."},
	})
	check(t, hindi(), [][2]string{
		{"राम आया। वह बैठा॥ वह उठा | वह गया. वह सोया", "राम आया . / वह बैठा . / वह उठा . / वह गया . / वह सोया"},
		{"राम आया।वह बैठा|वह उठा.वह गया", "राम आया . / वह बैठा . / वह उठा . / वह गया"},
		{"डॉ. शर्मा और ए. के. सिंह आए।", "डॉ. शर्मा और ए. के. सिंह आए ."},
		{"डॉ.शर्मा और डॉ॰ वर्मा आए।", "डॉ. शर्मा और डॉ. वर्मा आए ."},
		{`उसने कहा, "घर जाओ." वह घर आई.`, `उसने कहा , " घर जाओ . " / वह घर आई .`},
		{"उसने Google में 2.5 साल काम किया।", "उसने google में 2.5 साल काम किया ."},
	})
}

func TestLines(t *testing.T) {
	const long = "the rain fell on the town all through the night"
	check(t, english(), [][2]string{
		{"Anna met\nMona there", "anna met mona there"},
		{"Anna met\r\nMona and\rRita too", "anna met mona and rita too"},
		{"Anna left\r\n \r\nMona came", "anna left // mona came"},
		{"# Big news today\nAnna left", "big news today // anna left"},
		{"Big news\n========\nAnna left", "big news // anna left"},
		{"Buy:\n- red wool\n  and silk\n•\tnails\n2) glue\nDone", "buy : // red wool and silk // nails // glue // done"},
		{"we counted up to\n12. and then we\n- all of us - left", "we counted up to 12 . / and then we - all of us - left"},
		{"> Anna met\n> Mona there", "anna met mona there"},
		{"Storm\n" + long, "storm // " + long},
		{"A night of storm and flood\nThen " + long[4:], "a night of storm and flood // then " + long[4:]},
		{"A bad storm\nBy Anna Rao\n\n" + long, "a bad storm // by anna rao // " + long},
		{"we read it at\nhttps://example.org/a/very/long/address\nand then went\nhome again", "we read it at and then went home again"},
		{"Anna: are you in\nBob Rao: yes I am", "anna : / are you in // bob rao : / yes i am"},
		{"Rain.\nThey met.\nAnna: hi", "rain . / they met . // anna : / hi"},
		{"the rain fell on the town all night,\nand then the river rose at last!\nImage: a boat", "the rain fell on the town all night , and then the river rose at last ! / image : a boat"},
		{"she wrote this to\nMona: come home", "she wrote this to mona : come home"},
		{"our dear co-\nfounder's well-\nknown inter\u00ad\r\nnational", "our dear co-founder 's well - known international"},
	})
}

func TestHindiSpellingsMatch(t *testing.T) {
	for _, spellings := range [][]string{
		{"\u095bरूर", "ज\u093cरूर", "जरूर"},
		{"वहाँ", "वहां"},
		{"क्षमा", "क्\u200dषमा", "क्\u200cषमा"},
		{"गयी", "गई"}, {"गये", "गए"}, {"गयीं", "गईं"},
		{"हिन्दी", "हिंदी"},
		{"२०२४", "2024"},
		{"उसने", "उस ने", "उस\nने"}, {`"उसने`, `"उस ने`}, {"उन्होंने", "उन्हों ने"}, {"मैंने", "मैं ने"},
	} {
		want := folded(split(t, hindi(), spellings[0]))
		for _, spelling := range spellings[1:] {
			check(t, hindi(), [][2]string{{spelling, want}})
		}
	}
	check(t, hindi(), [][2]string{{"उस\n\nने", "उस // ने"}, {"राम ने", "राम ने"}})
}

func TestLongSentenceIsCut(t *testing.T) {
	doc := split(t, english(), strings.Repeat("word ", 1000))
	if checkStructure(t, doc); len(doc.Tokens) != 1000 {
		t.Errorf("%d of 1000 words are left", len(doc.Tokens))
	}
}

// endsSoon is a context that is cancelled once it has been asked a few times.
type endsSoon struct {
	context.Context
	asked int
}

func (c *endsSoon) Err() error {
	if c.asked++; c.asked > 2 {
		return context.Canceled
	}
	return nil
}

func TestCancellingWithinALine(t *testing.T) {
	const words = 100_000
	doc, err := english().Segment(&endsSoon{Context: t.Context()}, strings.Repeat("word ", words))
	if !errors.Is(err, context.Canceled) || len(doc.Tokens) == words {
		t.Errorf("got %v after %d words", err, len(doc.Tokens))
	}
}

func checkStructure(t *testing.T, doc *text.Doc) {
	t.Helper()
	boundary := func(at int32) bool { return int(at) == len(doc.Text) || utf8.RuneStart(doc.Text[at]) }
	var end int32
	for _, token := range doc.Tokens {
		if token.Start < end || token.Len() <= 0 || !boundary(token.Start) || !boundary(token.End) || token.Norm == "" {
			t.Fatalf("%q: token %v %q, after byte %d", doc.Text, token.Range, token.Norm, end)
		}
		end = token.End
	}
	end = 0
	for _, skipped := range doc.Skipped {
		if skipped.Start < end || skipped.Len() <= 0 || !boundary(skipped.Start) || !boundary(skipped.End) {
			t.Fatalf("%q: skipped %v, after byte %d", doc.Text, skipped, end)
		}
		end = skipped.End
	}
	end = 0
	for _, s := range doc.Sentences {
		if s.Start != end || s.Len() <= 0 || s.Len() > segment.MaxSentence {
			t.Fatalf("%q: sentence %v, after token %d", doc.Text, s, end)
		}
		end = s.End
	}
	if int(end) != len(doc.Tokens) {
		t.Fatalf("%q: the sentences hold %d of %d tokens", doc.Text, end, len(doc.Tokens))
	}
}

func FuzzSplit(f *testing.F) {
	for _, seed := range []string{
		"# Title\r\n> - **Anna**'s co-\nfounder didn't.[1] \"Go,\" Dr. J. said…\nBob: [a](b) 😀 www.a.org",
		"डॉ॰ उस ने कहा।वह गयी | ज\u093cरा क्\u200dष\u00ad\nमा ॥",
		"\ufeff\u0301'\u00ad's ½n't ``\u2028!![",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		if input = strings.ToValidUTF8(input, ""); input != "" {
			checkStructure(t, split(t, english(), input))
			checkStructure(t, split(t, hindi(), input))
		}
	})
}
