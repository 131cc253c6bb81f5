package rewrite

import (
	"slices"
	"strings"
	"testing"

	"github.com/kadi/kadi/core/internal/mention"
)

func TestChainNames(t *testing.T) {
	for input, want := range map[string]string{
		"Anna's{1} car broke down. She{1} walked.":                       "Anna",
		"A doctor{1} came. Meera Rao{1} was tired, and she{1} sat down.": "Meera Rao",
		"Tom{1} left. Anna{1} left. Anna{1} walked.":                     "Anna",
		"The man{1} who sold us the car called. He{1} was angry.":        "The man",
		"Anna called her brother{1}. He{1} was out.":                     "her brother",
		"She{1} locked the gate. Her{1} hands were cold.":                "She",
		"रवि की माँ{1} बाज़ार गई। उसने{1} आम खरीदे।":                     "रवि की माँ",
		"रवि के भाई{1} ने आम खरीदे। वह{1} खुश था।":                       "रवि का भाई",
		"छोटे लड़के{1} ने पानी पिया। वह{1} थक गया था।":                   "छोटा लड़का",
		"लड़कियों{1} ने पानी पिया। लड़कियां{1} खेल रही थीं। वे{1} थक गई थीं।": "लड़कियां",
	} {
		if doc, chains := marked(t, input); mention.ChainName(doc, chains[1].Mentions) != want {
			t.Errorf("%s: got %q, want %q", input, mention.ChainName(doc, chains[1].Mentions), want)
		}
	}
}

func BenchmarkNameOfALongChain(b *testing.B) {
	doc, chains := marked(b, strings.Repeat("Anna{1} left. She{1} ran. ", 50))
	chain := slices.Repeat(chains[1].Mentions, 1000)
	for b.Loop() {
		mention.ChainName(doc, chain)
	}
}
