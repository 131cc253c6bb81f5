package core_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/kadi/kadi/core"
)

func ExampleRewrite() {
	result, err := resolver().Resolve(context.Background(), core.Document{Text: "Marta parked outside. Her car was dusty."}, core.Options{})
	if err != nil {
		panic(err)
	}
	rewritten := core.Rewrite(result, core.RewriteOptions{})
	fmt.Println(rewritten.Text)
	fmt.Printf("%+v\n", rewritten.Edits)
	// Output:
	// Marta parked outside. Marta's car was dusty.
	// [{Span:{Start:22 End:25} Text:Marta's Chain:1}]
}

func TestRewriteOptions(t *testing.T) {
	const text = "Lydia studied in Leeds.   She said that she was happy.\r\n\r\n\tShe teaches now."
	result := resolve(t, text)
	for want, opts := range map[string]core.RewriteOptions{
		strings.NewReplacer("She", "Lydia", "she", "Lydia").Replace(text): {MinConfidence: new(0.0)},
		strings.ReplaceAll(text, "She", "Lydia"):                          {MinConfidence: new(0.0), Once: "sentence"},
		strings.ReplaceAll(text, "\tShe", "\tLydia"):                      {MinConfidence: new(0.0), Once: "paragraph"},
		text: {MinConfidence: new(1.0)},
	} {
		if got := core.Rewrite(result, opts).Text; got != want || opts.Validate() != nil {
			t.Errorf("%+v: got %q, want %q", opts, got, want)
		}
	}
	for _, opts := range []core.RewriteOptions{{Once: "word"}, {MinConfidence: new(-0.1)}, {MinConfidence: new(1.1)}, {MinConfidence: new(math.NaN())}} {
		if err := opts.Validate(); !errors.Is(err, core.ErrOptions) {
			t.Errorf("%+v: got %v", opts, err)
		}
	}
}

func TestRewriteLeavesRemovedChains(t *testing.T) {
	result := resolve(t, "David lost his wallet, so Maria paid with her card.")
	result.Chains = result.Chains[1:]
	if got := core.Rewrite(result, core.RewriteOptions{MinConfidence: new(0.0)}).Text; got != "David lost his wallet, so Maria paid with Maria's card." {
		t.Error(got)
	}
	if got := core.Rewrite(&core.Result{ID: "a"}, core.RewriteOptions{}); !reflect.DeepEqual(got, core.Rewritten{ID: "a", Edits: []core.Edit{}}) {
		t.Errorf("a result that Resolve did not make: %+v", got)
	}
}

// rewritePieces are strung together at random, with no regard for grammar.
var rewritePieces = [][]string{
	strings.Split(`Anna|Dr. Rao|Acme Inc.|a dog|the bakers|her mother-in-law|Tom and his wife|a lot of people|the mayor of Leeds|he|She|it|THEY|him|her|`+
		`them|His|its|theirs|he's|they’re|it'd|saw|are|left|who|and|the|'s|,|.|. He|. They|?|"|(|)|-|/|**|🎉|é`, "|"),
	strings.Split("सीता|शर्मा जी|एक लड़का|रवि की माँ|अपने छोटे बेटे|लड़कियों|मोहन और उसका भाई|वह|वे|उसने|उस ने|उसे|उनकी|उन्हीं|इस|जो|ने|को|के|पर|आया|गई|थे|और|।|। उसने|। वह|,|-|\"|Priya|🎉", "|"),
}

func TestEditsGiveTheRewrittenText(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	spaces := []string{" ", " ", " ", " ", " ", " ", "", "\n", "\r\n\r\n", "\u00a0"}
	edits := 0
	for n := range 400 {
		var b strings.Builder
		for pieces, left := rewritePieces[n%2], random.IntN(60); left > 0; left-- {
			b.WriteString(pieces[random.IntN(len(pieces))] + spaces[random.IntN(len(spaces))])
		}
		input := b.String()
		result := resolve(t, input)
		opts := core.RewriteOptions{MinConfidence: new(0.0), Once: []string{"", "", "sentence", "paragraph"}[random.IntN(4)], Nominals: random.IntN(2) == 0}
		rewritten := core.Rewrite(result, opts)
		applied, end := "", 0
		for _, e := range rewritten.Edits {
			if e.Start < end || e.End <= e.Start || e.Chain < 1 || e.Chain > len(result.Chains) || !utf8.ValidString(input[e.Start:e.End]) ||
				e.Text == "" || !utf8.ValidString(e.Text) || strings.ContainsAny(e.Text, "\r\n*") || strings.ContainsAny(input[e.Start:e.End], "*🎉") {
				t.Fatalf("%q: bad edit %+v", input, e)
			}
			if !slices.ContainsFunc(result.Chains[e.Chain-1].Mentions, func(m core.Mention) bool { return m.Kind != core.Pronoun }) {
				t.Fatalf("%q: %+v names a chain of pronouns", input, e)
			}
			applied, end = applied+input[end:e.Start]+e.Text, e.End
		}
		if applied += input[end:]; applied != rewritten.Text {
			t.Fatalf("%q: the edits give %q, not %q", input, applied, rewritten.Text)
		}
		if !reflect.DeepEqual(rewritten, core.Rewrite(result, opts)) {
			t.Fatalf("%q: a second rewrite differs", input)
		}
		edits += len(rewritten.Edits)
	}
	if edits < 200 {
		t.Errorf("only %d edits were tested", edits)
	}
}

func BenchmarkRewrite(b *testing.B) {
	for _, repeats := range []int{1000, 10000} {
		result := resolve(b, strings.Repeat("Anna called her brother. He said that she's late. ", repeats))
		b.Run(fmt.Sprint(9*repeats, " words"), func(b *testing.B) {
			for b.Loop() {
				core.Rewrite(result, core.RewriteOptions{MinConfidence: new(0.0)})
			}
		})
	}
}
