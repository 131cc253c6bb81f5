package request

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/internal/offsets"
)

func TestAResponseHasTheRequestsIDMetaAndOffsets(t *testing.T) {
	r, err := DecodeWithOptions([]byte(`{"id": 12345678901234567890, "text": "😀 <b>", "meta": {"n": 1.50, "s": "<\u0085`+"\u009b"+`"},
		"turns": [{"start": 3, "end": 6, "speaker": "A"}], "offsets": "utf16", "beam": 3, "other": 1}`), offsets.CodePoints)
	if err != nil {
		t.Fatal(err)
	}
	span := core.Span{Start: 5, End: 8}
	if r.Document.Turns[0].Span != span || r.Options.Beam != 3 || r.Document.ID != "12345678901234567890" {
		t.Errorf("decoded %+v", r)
	}
	got, err := Marshal(r.Resolved(&core.Result{ID: r.Document.ID, Lang: "en", Chains: []core.Chain{
		{ID: 1, Name: "\x7f", Mentions: []core.Mention{{Span: span, Head: span, Text: "<b>", Kind: core.Name}}},
	}}))
	const want = `{"id":12345678901234567890,"lang":"en","chains":[{"id":1,"name":"\u007f","mentions":[{"start":3,"end":6,"text":"<b>",` +
		`"head":{"start":3,"end":6},"kind":"name"}]}],"meta":{"n":1.50,"s":"<\u0085\u009b"}}` + "\n"
	if string(got) != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestARecordsOwnFieldsAreNotOptions(t *testing.T) {
	r, err := Decode([]byte(`{"text": "a", "depth": "deep", "search": "cats", "offsets": [1]}`), "")
	if err != nil || r.Options != (core.Options{}) {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestErrorsNameTheFaultAndKeepTheID(t *testing.T) {
	for _, test := range []struct {
		body, id, message string
		kind              error
	}{
		{`{"id": "a", "text"`, "", "not valid JSON", ErrMalformed},
		{`["text"]`, "", "must be a JSON object", ErrMalformed},
		{`{"id": "a"}`, "a", `no "text"`, ErrMalformed},
		{`{"text": 1, "id": "a"}`, "a", `"text" has a JSON number where a string`, ErrMalformed},
		{`{"id": "a", "text": "", "beam": 1.5}`, "a", `"beam" has a JSON number 1.5 where a whole number`, ErrMalformed},
		{"{\"id\": \"a\", \"text\": \"\xe9\"}", "a", "not UTF-8", ErrMalformed},
		{`{"id": "a", "text": "", "offsets": "words"}`, "a", "words", core.ErrOptions},
		{`{"id": "a", "text": "é", "turns": [{"start": 0, "end": 2}]}`, "a", "turn 1", core.ErrDocument},
	} {
		r, err := DecodeWithOptions([]byte(test.body), "")
		if !errors.Is(err, test.kind) || !strings.Contains(err.Error(), test.message) || r.Name() != test.id {
			t.Errorf("%s: id %q, error %v", test.body, r.Name(), err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(`{"id": "a", "text": "é😀", "turns": [{"start": 1, "end": 2}], "hints": [{"name": "é"}], "meta": [1], "offsets": "utf16"}`))
	f.Fuzz(func(t *testing.T, body []byte) {
		r, err := DecodeWithOptions(body, "")
		if echoed, err := Marshal(r.Envelope); err != nil || !json.Valid(echoed) {
			t.Fatalf("cannot hand back %+v: %v", r.Envelope, err)
		}
		for _, turn := range r.Document.Turns {
			if err == nil && !utf8.ValidString(r.Document.Text[turn.Start:turn.End]) {
				t.Fatalf("turn %v splits a character", turn)
			}
		}
	})
}
