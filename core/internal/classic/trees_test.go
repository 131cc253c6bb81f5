package classic_test

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/weights"
)

var resolver = sync.OnceValue(func() *core.Resolver {
	var models []*core.Model
	for _, file := range [][]byte{weights.English, weights.Hindi} {
		model, err := core.Load(bytes.NewReader(file))
		if err != nil {
			panic(err)
		}
		models = append(models, model)
	}
	return core.NewResolver(models...)
})

var tagOfRelation = map[string]string{
	"root": "VERB", "ccomp": "VERB", "xcomp": "VERB", "advcl": "VERB", "acl:relcl": "VERB", "cop": "AUX", "aux": "AUX",
	"det": "DET", "case": "ADP", "mark": "SCONJ", "cc": "CCONJ", "punct": "PUNCT", "advmod": "ADV",
}

var pronouns = strings.Fields("i he him his she her it they them myself himself herself there वह वे उसने उन्होंने उसकी अपनी जो मैं वहाँ")

// document reads sentences, a line each, of words written form>head:relation, and optionally +feature or /TAG.
func document(t *testing.T, trees string) core.Document {
	t.Helper()
	var doc core.Document
	for line := range strings.Lines(strings.TrimSpace(trees)) {
		var sentence core.Sentence
		for word := range strings.FieldsSeq(line) {
			word, tag, _ := strings.Cut(word, "/")
			word, feats, _ := strings.Cut(word, "+")
			form, arc, _ := strings.Cut(word, ">")
			number, relation, _ := strings.Cut(arc, ":")
			head, err := strconv.Atoi(number)
			if err != nil {
				t.Fatalf("%q has no head", word)
			}
			switch {
			case tag != "":
			case tagOfRelation[relation] != "":
				tag = tagOfRelation[relation]
			case slices.Contains(pronouns, strings.ToLower(form)):
				tag = "PRON"
			case form != strings.ToLower(form):
				tag = "PROPN"
			default:
				tag = "NOUN"
			}
			span := core.Span{Start: len(doc.Text), End: len(doc.Text) + len(form)}
			sentence.Words = append(sentence.Words, core.Word{Span: span, UPOS: tag, Feats: feats, Head: head, Relation: relation})
			doc.Text += form + " "
		}
		doc.Sentences = append(doc.Sentences, sentence)
	}
	return doc
}

// rule is some trees, and the heads of the chains that they must give: "Anna She; Mona her".
type rule struct {
	name, trees, want string
	// agreement is "none" if empty, and the default if "all".
	agreement string
	hints     []core.Hint
}

func check(t *testing.T, rules []rule, algorithms ...core.Algorithm) {
	t.Helper()
	for _, algorithm := range algorithms {
		for _, r := range rules {
			t.Run(string(algorithm)+"/"+r.name, func(t *testing.T) {
				doc := document(t, r.trees)
				doc.Hints = r.hints
				opts := core.Options{Algorithm: algorithm, Agreement: r.agreement, UseTrees: true}
				if spelled, ok := map[string]string{"": "none", "all": ""}[r.agreement]; ok {
					opts.Agreement = spelled
				}
				result, err := resolver().Resolve(t.Context(), doc, opts)
				if err != nil {
					t.Fatal(err)
				}
				var chains []string
				for _, chain := range result.Chains {
					var heads []string
					for _, m := range chain.Mentions {
						heads = append(heads, doc.Text[m.Head.Start:m.Head.End])
					}
					chains = append(chains, strings.Join(heads, " "))
				}
				if got := strings.Join(chains, "; "); got != r.want {
					t.Errorf("%s\n got %q\nwant %q", doc.Text, got, r.want)
				}
			})
		}
	}
}
