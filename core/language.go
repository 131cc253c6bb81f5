package core

import (
	"fmt"
	"unicode"
	"unicode/utf8"
)

// otherScripts are named in errors. unicode.Scripts would name them all, but adds its tables to every binary.
var otherScripts = []struct {
	name        string
	first, last rune
}{
	{"Greek", 0x370, 0x3ff}, {"Cyrillic", 0x400, 0x52f}, {"Armenian", 0x530, 0x58f}, {"Hebrew", 0x590, 0x5ff}, {"Arabic", 0x600, 0x8ff},
	{"Bengali", 0x980, 0x9ff}, {"Gurmukhi", 0xa00, 0xa7f}, {"Gujarati", 0xa80, 0xaff}, {"Odia", 0xb00, 0xb7f}, {"Tamil", 0xb80, 0xbff},
	{"Telugu", 0xc00, 0xc7f}, {"Kannada", 0xc80, 0xcff}, {"Malayalam", 0xd00, 0xd7f}, {"Sinhala", 0xd80, 0xdff}, {"Thai", 0xe00, 0xe7f},
	{"Japanese", 0x3040, 0x30ff}, {"Han", 0x3400, 0x9fff}, {"Hangul", 0xac00, 0xd7af},
}

// DetectLanguage goes by script: "en" for Latin and for text with no letters, "hi" for
// Devanagari. Hindi often holds English words and English seldom Hindi ones, so a text
// is Hindi once a third of its words are. A text mostly in another script gives [ErrLanguage].
func DetectLanguage(text string) (string, error) {
	var latin, devanagari, other int
	var sample rune
	inWord := false
	for _, r := range text {
		letter := r|0x20 >= 'a' && r|0x20 <= 'z' || r >= utf8.RuneSelf && unicode.IsLetter(r)
		// Scripts that write no spaces count a word for each letter.
		switch starts := letter && (!inWord || r >= 0x3040 && r <= 0x9fff); {
		case !starts:
		case r < utf8.RuneSelf || unicode.Is(unicode.Latin, r) || unicode.Is(unicode.Common, r):
			latin++
		case unicode.Is(unicode.Devanagari, r):
			devanagari++
		default:
			other, sample = other+1, r
		}
		inWord = letter || inWord && r >= utf8.RuneSelf && unicode.In(r, unicode.Mark, unicode.Cf)
	}
	switch {
	case other > latin+devanagari:
		return "", fmt.Errorf("%w: the text is in %s script, and Kadi reads English in Latin script and Hindi in Devanagari", ErrLanguage, scriptOf(sample))
	case devanagari > 0 && 2*devanagari >= latin:
		return "hi", nil
	}
	return "en", nil
}

func scriptOf(r rune) string {
	for _, s := range otherScripts {
		if r >= s.first && r <= s.last {
			return s.name
		}
	}
	return "another"
}
