package render

import (
	"strings"
	"testing"

	"github.com/kadi/kadi/core"
)

// resultOf makes a chain of each list of phrases, which are found at their first place in text.
func resultOf(text string, chains ...[]string) *core.Result {
	result := &core.Result{Lang: "en"}
	for i, phrases := range chains {
		chain := core.Chain{ID: i + 1, Name: phrases[0]}
		for _, phrase := range phrases {
			start := strings.Index(text, phrase)
			chain.Mentions = append(chain.Mentions, core.Mention{Span: core.Span{Start: start, End: start + len(phrase)}, Text: phrase})
		}
		result.Chains = append(result.Chains, chain)
	}
	return result
}

func TestText(t *testing.T) {
	const text = "Ann's\r\ndog  bit her. It\x1b[2J\u009b\r ran."
	result := resultOf(text, []string{"Ann's\r\ndog", "It"}, []string{"Ann", "her"})
	const want = "[[Ann]{2}'s\ndog]{1}  bit [her]{2}. [It]{1}␛[2J�␍ ran.\n\n1  Ann's dog: Ann's dog | It\n2  Ann: Ann | her\n"
	if got := Text(text, result, false); got != want {
		t.Errorf("got %q", got)
	}
	if got := Text(text, result, true); !strings.HasPrefix(got, "\x1b[36m[\x1b[35m[Ann]{2}\x1b[36m's\ndog]{1}\x1b[0m ") {
		t.Errorf("the outer colour does not resume in %q", got)
	}
}

func TestCrossingMentionsStayWellFormed(t *testing.T) {
	got := Text("a b c", resultOf("a b c", []string{"a b"}, []string{"b c"}), false)
	if !strings.HasPrefix(got, "[a [b]{2}]{1}[ c]{2}\n") {
		t.Errorf("got %q", got)
	}
}

func TestExplanation(t *testing.T) {
	result := resultOf("Ann, she", []string{"Ann", "she"})
	result.Chains[0].Mentions[1].Confidence = 0.9
	ann := core.Cluster{Name: "Ann", Size: 1}
	result.Steps = []core.Step{{Span: core.Span{Start: 5, End: 8}, Text: "she", Stack: []core.Cluster{ann}, StackSize: 3, Moves: []core.Move{
		{Cluster: &ann, Score: 2, Reasons: []core.Reason{{Family: "agreement", Text: "both feminine", Weight: 1.5}}}, {Score: -1},
	}}}
	const want = `
Step 1: “she” is in chain 1, Ann, with confidence 0.90
  stack  Ann | 2 more
  chose  reduce: join Ann, score +2.00
           +1.50  both feminine [agreement]
  over   shift: start a new entity, score -1.00
`
	if got := Text("Ann, she", result, false); !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestMarkupStaysText(t *testing.T) {
	const text = `<img src=x onerror="a()">  &amp; it`
	result := resultOf(text, []string{`<img src=x onerror="a()">`, "it"})
	result.ID = "</h2><img>"
	got := Page(text, result)
	if strings.Contains(got, "<img") || strings.Contains(got, `onerror="`) || !strings.Contains(got, "&quot;&gt;</mark>  &amp;amp; <mark") {
		t.Errorf("got %s", Article(text, result))
	}
}
