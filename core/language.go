package core

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

type script struct {
	name        string
	first, last rune
}

// otherScripts are named in errors. unicode.Scripts would name them all, but adds its tables to every binary.
var otherScripts = [...]script{
	{"Greek", 0x370, 0x3ff}, {"Cyrillic", 0x400, 0x52f}, {"Armenian", 0x530, 0x58f}, {"Hebrew", 0x590, 0x5ff}, {"Arabic", 0x600, 0x8ff},
	{"Bengali", 0x980, 0x9ff}, {"Gurmukhi", 0xa00, 0xa7f}, {"Gujarati", 0xa80, 0xaff}, {"Odia", 0xb00, 0xb7f}, {"Tamil", 0xb80, 0xbff},
	{"Telugu", 0xc00, 0xc7f}, {"Kannada", 0xc80, 0xcff}, {"Malayalam", 0xd00, 0xd7f}, {"Sinhala", 0xd80, 0xdff}, {"Thai", 0xe00, 0xe7f},
	{"Lao", 0xe80, 0xeff}, {"Tibetan", 0xf00, 0xfff}, {"Myanmar", 0x1000, 0x109f}, {"Georgian", 0x10a0, 0x10ff}, {"Ethiopic", 0x1200, 0x139f}, {"Khmer", 0x1780, 0x17ff},
	{"Japanese", 0x3040, 0x30ff}, {"Han", 0x3400, 0x9fff}, {"Hangul", 0xac00, 0xd7af}, {"another", 0, unicode.MaxRune},
}

// DetectLanguage goes by script: "en" for Latin and for text with no letters, "hi" for
// Devanagari. Hindi often holds English words and English seldom Hindi ones, so a text
// is Hindi once a third of its words are. A text mostly in another script gives [ErrLanguage].
func DetectLanguage(text string) (string, error) {
	var words wordCounts
	for field := range strings.FieldsSeq(text) {
		// An address is in Latin letters, whatever the language around it.
		field, _, _ = strings.Cut(field, "http://")
		field, _, _ = strings.Cut(field, "https://")
		field, _, _ = strings.Cut(field, "www.")
		words.add(field)
	}
	switch {
	case words.other > words.latin+words.devanagari:
		commonest := slices.Index(words.byScript[:], slices.Max(words.byScript[:]))
		return "", fmt.Errorf("%w: the text is in %s script, and Kadi reads English in Latin script and Hindi in Devanagari", ErrLanguage, otherScripts[commonest].name)
	case words.devanagari > 0 && 2*words.devanagari >= words.latin:
		return "hi", nil
	}
	return "en", nil
}

type wordCounts struct {
	latin, devanagari, other int
	byScript                 [len(otherScripts)]int
}

func (c *wordCounts) add(text string) {
	inWord := false
	for _, r := range text {
		letter := r|0x20 >= 'a' && r|0x20 <= 'z' || r >= utf8.RuneSelf && unicode.IsLetter(r)
		// Scripts that write no spaces count a word for each letter.
		switch starts := letter && (!inWord || r >= 0x3040 && r <= 0x9fff); {
		case !starts:
		case r < utf8.RuneSelf || unicode.Is(unicode.Latin, r) || unicode.Is(unicode.Common, r):
			c.latin++
		case unicode.Is(unicode.Devanagari, r):
			c.devanagari++
		default:
			c.other++
			c.byScript[slices.IndexFunc(otherScripts[:], func(s script) bool { return s.first <= r && r <= s.last })]++
		}
		inWord = letter || inWord && r >= utf8.RuneSelf && unicode.In(r, unicode.Mark, unicode.Cf)
	}
}
