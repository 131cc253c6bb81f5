package core_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/kadi/kadi/core"
)

var algorithms = []core.Algorithm{core.Limeric, core.LappinLeass, core.Centering, core.Recency}

// checkResult holds a result to what is promised of every one.
func checkResult(t testing.TB, text string, result *core.Result) {
	t.Helper()
	slices := func(s core.Span) bool {
		return 0 <= s.Start && s.Start < s.End && s.End <= len(text) && utf8.RuneStart(text[s.Start]) && (s.End == len(text) || utf8.RuneStart(text[s.End]))
	}
	require := func(ok bool, fault string, what any) {
		if !ok {
			t.Helper()
			t.Fatalf("%s: %+v in %.300q", fault, what, text)
		}
	}
	require(result.Chains != nil, "the chains are nil", result)
	seen := map[core.Span]bool{}
	for n, chain := range result.Chains {
		require(chain.ID == n+1 && chain.Name != "" && len(chain.Mentions) > 0, "a chain is incomplete", chain)
		require(n == 0 || result.Chains[n-1].Mentions[0].Start <= chain.Mentions[0].Start, "a chain is out of order", chain)
		for i, m := range chain.Mentions {
			require(slices(m.Span) && text[m.Start:m.End] == m.Text, "a mention does not slice the text", m)
			require(slices(m.Head) && m.Start <= m.Head.Start && m.Head.End <= m.End, "a head lies outside its mention", m)
			require(!seen[m.Span], "a span comes twice", m)
			require(i == 0 || chain.Mentions[i-1].Start <= m.Start, "a mention is out of order", m)
			require(m.Confidence >= 0 && m.Confidence <= 1, "a confidence is no probability", m)
			seen[m.Span] = true
		}
	}
	end := 0
	for _, s := range result.Sentences {
		roots := 0
		for _, w := range s.Words {
			require(slices(w.Span) && w.Start >= end, "a word overlaps another, or does not slice the text", w)
			require(w.Head >= 0 && w.Head <= len(s.Words), "a head lies outside its sentence", w)
			if end = w.End; w.Head == 0 {
				roots++
			}
		}
		require(roots == 1, "a sentence is not one tree", s)
	}
}

// checkAnyText resolves a text, which may only be refused for its script or its encoding.
func checkAnyText(t *testing.T, r *core.Resolver, text string, opts core.Options) {
	t.Helper()
	result, err := r.Resolve(t.Context(), core.Document{Text: text}, opts)
	if errors.Is(err, core.ErrLanguage) || errors.Is(err, core.ErrDocument) && !utf8.ValidString(text) {
		return
	} else if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	checkResult(t, text, result)
	if again, _ := r.Resolve(t.Context(), core.Document{Text: text}, opts); !reflect.DeepEqual(again.Chains, result.Chains) {
		t.Fatalf("%q gives other chains the second time", text)
	}
}

var (
	englishPieces = strings.Fields(`Anna Mr. Rao she He his her it they themselves I you the a dog company and of said left saw that who is 's n't U.S. José`)
	hindiPieces   = strings.Fields(`सीता राम डॉ. वह उस उसने ने को की अपनी जो वहाँ मैं तुम लड़का और कहा गयी है में १२ जी Google । |`)
	noisePieces   = append(strings.Fields(`. , ! ? : ; " “ ” ' ( ) [ ] ](x) ** _ - # 1. … 😀 👩🏽‍🔬 https://a.org/b`),
		"\n", "\n\n", "\r\n", "\nBob: ", "\t", "\u00a0", "\u00ad", "\ufeff", "\u200d", "\u0301", "\u093c", "\x00", "\x1b[2J")
)

func randomText(random *rand.Rand, words []string) string {
	var text strings.Builder
	for range random.IntN(80) {
		pieces := words
		if random.IntN(4) == 0 {
			pieces = noisePieces
		}
		text.WriteString(pieces[random.IntN(len(pieces))])
		if random.IntN(6) != 0 {
			text.WriteByte(' ')
		}
	}
	return text.String()
}

func optionsFrom(bits uint8) core.Options {
	return core.Options{Algorithm: algorithms[max(int(bits&7)-4, 0)], Singletons: bits&8 != 0, Syntax: bits&16 != 0, Explain: bits&32 != 0, MinConfidence: float64(bits>>7) / 2}
}

func TestPropertiesOfAnyResult(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		checkAnyText(t, resolver(), randomText(random, englishPieces), optionsFrom(uint8(random.Uint32())))
		checkAnyText(t, resolver(), randomText(random, hindiPieces), optionsFrom(uint8(random.Uint32())))
	}
}

func FuzzResolve(f *testing.F) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 8 {
		f.Add(randomText(random, englishPieces), uint8(random.Uint32()))
		f.Add(randomText(random, hindiPieces), uint8(random.Uint32()))
	}
	f.Add("Anna\xff left.", uint8(0))
	f.Fuzz(func(t *testing.T, text string, bits uint8) { checkAnyText(t, resolver(), text, optionsFrom(bits)) })
}

func TestTextWithNoWords(t *testing.T) {
	for _, text := range []string{"", " \r\n\t", "\ufeff", "😀", "---", "\x00"} {
		result := resolve(t, text)
		if checkResult(t, text, result); len(result.Chains) != 0 || result.Lang != "en" {
			t.Errorf("%q gives %+v", text, result)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	atLimit := strings.Repeat(" ", core.MaxTextBytes)
	resolve(t, atLimit)
	if _, err := resolver().Resolve(t.Context(), core.Document{Text: atLimit + " "}, core.Options{}); !errors.Is(err, core.ErrTooLarge) {
		t.Errorf("one byte past the limit gives %v", err)
	}
}
