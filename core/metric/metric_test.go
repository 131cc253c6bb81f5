package metric_test

import (
	"math"
	"strings"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/metric"
)

// labelled reads "[the ^dog]1 saw [it]1": a digit names the chain, and ^ marks a head other than the first word.
func labelled(marked string) *corpus.Document {
	doc := &corpus.Document{}
	var open []corpus.Mention
	chainOf := map[byte]int{}
	for i := 0; i < len(marked); i++ {
		switch at := len(doc.Text); marked[i] {
		case '[':
			open = append(open, corpus.Mention{Span: core.Span{Start: at}, Head: at})
		case '^':
			open[len(open)-1].Head = at
		case ']':
			m := open[len(open)-1]
			open, m.End = open[:len(open)-1], at
			i++
			if _, seen := chainOf[marked[i]]; !seen {
				chainOf[marked[i]], doc.Chains = len(doc.Chains), append(doc.Chains, nil)
			}
			doc.Chains[chainOf[marked[i]]] = append(doc.Chains[chainOf[marked[i]]], m)
		default:
			doc.Text += marked[i : i+1]
		}
	}
	return doc
}

func score(gold *corpus.Document, response string) metric.Report {
	var scorer metric.Scorer
	scorer.Add(gold, labelled(response).Chains)
	return scorer.Report()
}

func near(t *testing.T, name string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 0.01 {
		t.Errorf("%s = %.3f, want %.3f", name, got, want)
	}
}

// The key is {a b c} {d e f g} and the response {a b} {c d} {f g h i}; the values are worked out from the definitions.
func TestChainScores(t *testing.T) {
	s := score(labelled("[a]1 [b]1 [c]1 [d]2 [e]2 [f]2 [g]2 h i"), "[a]1 [b]1 [c]2 [d]2 e [f]3 [g]3 [h]3 [i]3").Exact
	near(t, "MUC", s.MUC.F1, 40)
	near(t, "B³ recall", s.B3.Recall, 100*(5.0/3+5.0/4)/7)
	near(t, "B³ precision", s.B3.Precision, 50)
	near(t, "CEAF-e recall", s.CEAFe.Recall, 65)
	near(t, "CEAF-e precision", s.CEAFe.Precision, 130.0/3)
	near(t, "LEA recall", s.LEA.Recall, 100*(1+4.0/6)/7)
	near(t, "LEA precision", s.LEA.Precision, 100*(2+4.0/6)/8)
	near(t, "CoNLL", s.CoNLL, (40+45.4545+52)/3)
}

func TestHeadMatchForgivesBoundsAndSingletonsAreDropped(t *testing.T) {
	report := score(labelled("[the ^dog]1 saw [itself]1 in [glass]2"), "the [dog]1 [saw]2 [itself]1 in glass")
	near(t, "exact", report.Exact.MUC.F1, 0)
	near(t, "head", report.Head.CoNLL, 100)
}

func TestPronouns(t *testing.T) {
	const gold = "[She]1 met [Jo]2, said [Ann]1. [She]1 saw [her]2; [I]2 saw [her]2. [उसने]1"
	p := score(labelled(gold), "She met [Jo]2, said [Ann]1. [She]1 saw [her]1; [I]3 saw [her]3. [उसने]1").Pronouns
	if p.Count != 4 {
		t.Errorf("counted %d pronouns", p.Count)
	}
	near(t, "accuracy", p.Accuracy, 50)
	near(t, "precision", p.Precision, 200.0/3)

	headless := labelled("[old Jo]1 and [her]1")
	headless.Chains[0][0].Head, headless.Chains[0][1].Head = -1, -1
	report := score(headless, "old [Jo]1 and [her]1")
	if near(t, "accuracy without heads", report.Pronouns.Accuracy, 100); report.Head != nil {
		t.Error("a key without heads has head scores")
	}
}

func TestGAP(t *testing.T) {
	var scorer metric.Scorer
	for gender, response := range map[string]string{"feminine": "[Ann]1 met Joe: [she]1", "masculine": "Ann met [Joe]1: [she]1"} {
		scorer.Add(&corpus.Document{Probe: &corpus.Probe{Gender: gender, Pronoun: core.Span{Start: 13, End: 16}, Names: []corpus.ProbeName{
			{Span: core.Span{End: 3}, Corefers: true}, {Span: core.Span{Start: 8, End: 11}},
		}}}, labelled(response).Chains)
	}
	if report := scorer.Report(); *report.GAP != (metric.GAPScores{F1: 50, Feminine: 100}) || report.Exact != nil {
		t.Errorf("got %+v", report.GAP)
	}
}

func TestErrorCategories(t *testing.T) {
	for response, want := range map[string]metric.Errors{
		"[x ^a]1 [b]1 [c]1 [d]1 [e]2 [f]2 g h":       {},
		"x [a]1 [b]1 [c]1 [d]1 [e]2 [f]2 g h":        {Span: 1},
		"[x ^a]1 [b]1 [c]1 [d]1 [e]1 [f]1 g h":       {Conflated: 1},
		"[x ^a]1 [b]1 [c]3 [d]3 [e]2 [f]2 g h":       {Divided: 1},
		"[x ^a]1 [b]1 [c]1 [d]1 [e]2 [f]2 [g]2 [h]2": {ExtraMention: 2},
		"[x ^a]1 [b]1 [c]1 d [e]2 [f]2 g h":          {MissingMention: 1},
		"[x ^a]1 [b]1 [c]1 [d]1 [e]2 [f]2 [g]3 [h]3": {ExtraEntity: 1},
		"[x ^a]1 [b]1 [c]1 [d]1 e f g h":             {MissingEntity: 1},
	} {
		var got metric.Errors
		if got.Add(labelled("[x ^a]1 [b]1 [c]1 [d]1 [e]2 [f]2 g h"), labelled(response).Chains); got != want {
			t.Errorf("%s: got %+v, want %+v", response, got, want)
		}
	}
}

func TestCalibration(t *testing.T) {
	// The links are right at 1 and 0.9, wrong at 0.25 (a new entity), and wrong at 0.25 (no mention).
	var chain core.Chain
	for i, confidence := range []float64{0, 1, 0.9, 0.25, 0.25} {
		span := core.Span{Start: 2 * i, End: 2*i + 1}
		chain.Mentions = append(chain.Mentions, core.Mention{Span: span, Head: span, Confidence: confidence})
	}
	var calibration metric.Calibration
	calibration.Add(labelled("[a]1 [b]1 [c]1 [d]2 e [f]2"), &core.Result{Chains: []core.Chain{chain}})
	report := calibration.Report()
	near(t, "ECE in percent", 100*report.ECE, 100*(0.1+0.5)/4)
	near(t, "precision", report.Links.Precision, 50)
	near(t, "recall", report.Links.Recall, 200.0/3)
	if report.Bins[9].Links != 2 || report.Bins[2].Links != 2 {
		t.Errorf("bins %+v", report.Bins)
	}
}

func TestSyntax(t *testing.T) {
	word := func(start, end, head int, tagAndRelation string) core.Word {
		tag, relation, _ := strings.Cut(tagAndRelation, " ")
		return core.Word{Span: core.Span{Start: start, End: end}, UPOS: tag, XPOS: "x", Head: head, Relation: relation}
	}
	var syntax metric.Syntax
	syntax.Add(
		[]core.Sentence{{Words: []core.Word{word(0, 1, 2, "A nmod:poss"), word(1, 2, 0, "B root"), word(2, 3, 2, "C obj"), word(3, 5, 2, "D obl")}}},
		[]core.Sentence{
			{Words: []core.Word{word(0, 1, 2, "A nmod"), word(1, 2, 0, "X root"), word(2, 3, 2, "X obl")}},
			{Words: []core.Word{word(3, 4, 0, "D root"), word(4, 5, 1, "D dep"), word(5, 6, 1, "D dep")}},
		})
	if got, want := syntax.Report(), (metric.SyntaxReport{Tokens: 60, UPOS: 20, XPOS: 60, UAS: 60, LAS: 40}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
