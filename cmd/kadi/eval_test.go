package main

import (
	"reflect"
	"strings"
	"testing"
)

const labelled = `{"id": "a", "text": "😀 Anna left early. She was tired.", "clusters": [[[2, 6, 2], [19, 22, 19]]]}
{"id": "b", "text": "Anna left early. She was tired.", "clusters": [[[0, 4, 0], [17, 20, 17], [25, 30, 25]]]}
`

func evaluate(t *testing.T, args ...string) evaluation {
	t.Helper()
	return decodeAll[evaluation](t, succeed(t, "", append([]string{"eval", "--format", "json"}, args...)...))[0]
}

func TestAModelAndItsSavedAnswersScoreTheSame(t *testing.T) {
	key := tempFile(t, "key.jsonl", labelled)
	got := evaluate(t, key, "--errors", "--by-document")
	if got.Exact.MUC.Precision != 100 || got.Errors.MissingMention != 1 || got.ByDocument[0].Exact.CoNLL != 100 || got.Pronouns.Count != 2 {
		t.Errorf("got %+v", got)
	}
	for _, format := range []string{"jsonl", "conllu"} {
		response := tempFile(t, "response."+format, succeed(t, "", "resolve", key, "--format", format))
		if saved := evaluate(t, key, "--errors", "--by-document", "--response", response); !reflect.DeepEqual(saved, got) {
			t.Errorf("%s: got %+v, want %+v", format, saved, got)
		}
	}
	if same := evaluate(t, key, "--response", key, "--match", "head"); same.Head.CoNLL != 100 || same.Exact != nil {
		t.Errorf("the key against itself: %+v", same)
	}
}

func TestEvalText(t *testing.T) {
	text := strings.Join(strings.Fields(succeed(t, labelled, "eval", "--input", "jsonl", "--errors", "--calibration", "--by-document")), " ")
	for _, want := range []string{"MUC 66.67 100.00 80.00", "Pronouns 100.00 100.00 2", "Missing mention 1", "a 100.00 100.00 1", "Expected error", "0.00 66.67 100.00"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in %s", want, text)
		}
	}
}

func TestEvalScoresSyntaxOnTrees(t *testing.T) {
	own := succeed(t, easy, "resolve", "--format", "conllu")
	key := tempFile(t, "key.conllu.gz", gzipped(strings.Replace(own, "\tPROPN\t", "\tX\t", 1)))
	for _, args := range [][]string{{key}, {key, "--use-tokens"}} {
		if s := evaluate(t, args...).Syntax; s.Tokens != 100 || s.LAS != 100 || s.UPOS != 87.5 {
			t.Errorf("%v: %+v", args, s)
		}
	}
	if got := evaluate(t, tempFile(t, "own.conllu", own), "--use-trees"); got.Syntax != nil || got.Exact.CoNLL != 100 {
		t.Errorf("with trees: %+v", got)
	}
}

func TestAResponseThatDoesNotFitTheKeyIsRefused(t *testing.T) {
	key := tempFile(t, "key.jsonl", labelled)
	first, _, _ := strings.Cut(labelled, "\n")
	for response, want := range map[string]string{
		first: `no document named "b"`,
		strings.Replace(labelled, "tired", "tyred", 1):       "differ",
		`{"id": "a", "error": "boom"}`:                       "boom",
		succeed(t, "", "resolve", key, "--offsets", "utf16"): "check --offsets",
	} {
		if o := kadi(t, response, "eval", key, "--response", "-"); o.status != exitFailed || !strings.Contains(o.stderr, want) {
			t.Errorf("want %q: %+v", want, o)
		}
	}
	if o := kadi(t, "", "eval", key, key); !strings.Contains(o.stderr, "--response") {
		t.Errorf("a response in the corpus's place: %+v", o)
	}
}
