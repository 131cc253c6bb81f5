package main

import "testing"

func TestRewrite(t *testing.T) {
	const (
		text     = "\ufeffAnna left early.\r\n\r\nShe was tired.\x1b  She slept."
		twoTexts = `{"id": 1, "text": "😀 ` + easy + `", "meta": {}}` + "\n" + `{"text": "Hello"}`
	)
	for _, test := range []struct {
		stdin string
		args  []string
		want  string
	}{
		{text, nil, "\ufeffAnna left early.\r\n\r\nAnna was tired.\x1b  Anna slept."},
		{text, []string{"--once", "paragraph"}, "\ufeffAnna left early.\r\n\r\nAnna was tired.\x1b  She slept."},
		{text, []string{"--min-confidence", "1"}, text},
		{twoTexts, []string{"--input", "jsonl"}, "😀 Anna left early. Anna was tired.\nHello\n"},
		{twoTexts, []string{"--input", "jsonl", "--format", "jsonl"}, `{"id":1,"text":"😀 Anna left early. Anna was tired.",` +
			`"edits":[{"start":19,"end":22,"text":"Anna","chain":1}],"meta":{}}` + "\n" + `{"text":"Hello","edits":[]}` + "\n"},
	} {
		if got := succeed(t, test.stdin, append([]string{"rewrite", "--min-confidence", "0"}, test.args...)...); got != test.want {
			t.Errorf("%v: got %q, want %q", test.args, got, test.want)
		}
	}
}
