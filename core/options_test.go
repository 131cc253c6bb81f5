package core_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/kadi/kadi/core"
)

const story = `Helen Park founded a bakery in Leeds. She ran it with her brother Sam, who kept the accounts. ` +
	`"I cannot do this alone," he told her. The bakery grew, and they hired two cooks. They left when it closed, but Park reopened the shop.`

func resolveWith(t *testing.T, opts core.Options) *core.Result {
	t.Helper()
	result, err := resolver().Resolve(t.Context(), core.Document{Text: story}, opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestRefusalsWrapTheirErrors(t *testing.T) {
	text := core.Document{Text: "Zoë left."}
	span := func(start, end int) core.Span { return core.Span{Start: start, End: end} }
	for name, c := range map[string]struct {
		doc  core.Document
		opts core.Options
		want error
	}{
		"algorithm":      {text, core.Options{Algorithm: "hobbs"}, core.ErrOptions},
		"agreement":      {text, core.Options{Agreement: "gender,case"}, core.ErrOptions},
		"beam":           {text, core.Options{Beam: core.MaxBeam + 1}, core.ErrOptions},
		"confidence":     {text, core.Options{MinConfidence: math.NaN()}, core.ErrOptions},
		"idle depth":     {text, core.Options{Depth: 5}, core.ErrOptions},
		"no trees":       {text, core.Options{UseTrees: true}, core.ErrDocument},
		"encoding":       {core.Document{Text: "Zo\xeb"}, core.Options{}, core.ErrDocument},
		"size":           {core.Document{Text: strings.Repeat("a", core.MaxTextBytes+1)}, core.Options{}, core.ErrTooLarge},
		"language":       {core.Document{Text: "Bonjour", Lang: "fr"}, core.Options{}, core.ErrLanguage},
		"hint":           {core.Document{Text: "Zoë", Hints: []core.Hint{{Name: "Zoë", Is: "girl"}}}, core.Options{}, core.ErrDocument},
		"turn in a rune": {core.Document{Text: "Zoë", Turns: []core.Turn{{Span: span(0, 3), Speaker: "A"}}}, core.Options{}, core.ErrDocument},
		"turns overlap":  {core.Document{Text: "Yes. No.", Turns: []core.Turn{{Span: span(3, 8), Speaker: "A"}, {Span: span(0, 4), Speaker: "B"}}}, core.Options{}, core.ErrDocument},
		"cycle": {core.Document{Text: "a b", Sentences: []core.Sentence{{Words: []core.Word{
			{Span: span(0, 1), UPOS: "NOUN", Head: 2, Relation: "dep"}, {Span: span(2, 3), UPOS: "NOUN", Head: 1, Relation: "dep"},
		}}}}, core.Options{UseTrees: true}, core.ErrDocument},
	} {
		if _, err := resolver().Resolve(t.Context(), c.doc, c.opts); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	if _, err := core.NewResolver().Resolve(t.Context(), text, core.Options{}); !errors.Is(err, core.ErrNoModel) {
		t.Errorf("with no model: %v", err)
	}
}

// countdown is a context that ends after it has been asked so many times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingStopsEveryStage(t *testing.T) {
	whole := &countdown{t.Context(), math.MaxInt}
	if _, err := resolver().Resolve(whole, core.Document{Text: story}, core.Options{}); err != nil {
		t.Fatal(err)
	}
	checks := math.MaxInt - whole.left
	if checks < 20 {
		t.Fatalf("the context is checked only %d times", checks)
	}
	for n := range checks {
		if _, err := resolver().Resolve(&countdown{t.Context(), n}, core.Document{Text: story}, core.Options{}); !errors.Is(err, context.Canceled) {
			t.Fatalf("cancelled at check %d: %v", n, err)
		}
	}
}

func TestMinConfidenceKeepsOnlySureLinks(t *testing.T) {
	previous := math.MaxInt
	for _, least := range []float64{0, 0.8, 1} {
		links := 0
		for _, chain := range resolveWith(t, core.Options{MinConfidence: least}).Chains {
			for _, m := range chain.Mentions[1:] {
				if links++; m.Confidence < least || m.Confidence <= 0 {
					t.Errorf("at %v, %q has a confidence of %v", least, m.Text, m.Confidence)
				}
			}
		}
		if links >= previous {
			t.Errorf("at %v there are still %d links", least, links)
		}
		previous = links
	}
}

func TestSingletonsAddEntitiesMentionedOnce(t *testing.T) {
	has := func(opts core.Options) bool {
		return strings.Contains(describeChains(resolveWith(t, opts)), "{Leeds@")
	}
	if has(core.Options{}) || !has(core.Options{Singletons: true}) {
		t.Error(`"Leeds" must be a chain only with Singletons`)
	}
}

func TestStepsExplainTheChains(t *testing.T) {
	for _, beam := range []int{1, 16} {
		plain, explained := resolveWith(t, core.Options{Beam: beam, BeamThreshold: 5}), resolveWith(t, core.Options{Beam: beam, BeamThreshold: 5, Explain: true})
		if plain.Steps != nil || !reflect.DeepEqual(plain.Chains, explained.Chains) {
			t.Fatal("explaining changed the result")
		}
		chainOf, links, widest := map[core.Span]int{}, 0, 0
		for _, chain := range plain.Chains {
			links += len(chain.Mentions) - 1
			for _, m := range chain.Mentions {
				chainOf[m.Span] = chain.ID
			}
		}
		for _, step := range explained.Steps {
			widest = max(widest, len(step.Beam))
			made := step.Moves[0]
			if made.Action == "reduce" {
				if links--; chainOf[step.Span] == 0 || chainOf[step.Span] != chainOf[made.Cluster.Span] {
					t.Errorf("%q is said to join %q, which is not in its chain", step.Text, made.Cluster.Name)
				}
			}
			if made.Rule == "" && len(made.Reasons) == 0 {
				t.Errorf("%q has no reasons", step.Text)
			}
			for _, reason := range made.Reasons {
				if reason.Text == "" || strings.Contains(reason.Text, "{}") {
					t.Errorf("%q has the reason %q", step.Text, reason.Text)
				}
			}
		}
		if links != 0 || widest > beam || beam > 1 && widest == 1 {
			t.Errorf("beam %d: %d links have no step, and the widest beam is %d", beam, links, widest)
		}
	}
}
