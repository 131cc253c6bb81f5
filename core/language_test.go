package core_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/kadi/kadi/core"
)

func TestDetectLanguage(t *testing.T) {
	for text, want := range map[string]string{
		"":                         "en",
		"12 + 3 😀":                 "en",
		"José went to Łódź.":       "en",
		"Sita mele mein gayi.":     "en",
		"The word कड़ी means link": "en",
		"The angle α is small":     "en",
		"सीता आई।":                 "hi",
		"उसने Google Pay से UPI payment किया":                "hi",
		"यह पढ़ो https://example.org/news/a-long-path/to/it": "hi",
	} {
		if got, err := core.DetectLanguage(text); got != want || err != nil {
			t.Errorf("%q: got %q, %v, want %q", text, got, err, want)
		}
	}
}

func TestUnsupportedScriptIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"Анна опоздала на угол α": "Cyrillic", "সীতা মেলায় গেল": "Bengali", "وہ گھر گئی": "Arabic", "安娜迟到了 OK": "Han", "ᏣᎳᎩ ᎦᏬᏂᎯᏍᏗ": "another",
	} {
		if _, err := core.DetectLanguage(text); !errors.Is(err, core.ErrLanguage) || !strings.Contains(err.Error(), "in "+want+" script") {
			t.Errorf("%q: got %v, want %s named", text, err, want)
		}
	}
}
