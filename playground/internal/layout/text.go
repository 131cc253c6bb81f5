// Package layout prepares a text with marks for display. Offsets are in UTF-16 units,
// as the JavaScript API gives them.
package layout

import (
	"unicode"
	"unicode/utf16"
)

// Text is a JavaScript string.
type Text []uint16

// Slice returns the text from start to end.
func (t Text) Slice(start, end int) string {
	return string(utf16.Decode(t[start:end]))
}

// Excerpt is a phrase in its context.
type Excerpt struct {
	Before, Phrase, After string
}

// Excerpt returns a phrase with at most reach units on either side, in whole words.
func (t Text) Excerpt(start, end, reach int) Excerpt {
	from, to := max(start-reach, 0), min(end+reach, len(t))
	for from > 0 && from < start && !t.spaceAt(from-1) {
		from++
	}
	for to < len(t) && to > end && !t.spaceAt(to) {
		to--
	}
	excerpt := Excerpt{t.Slice(from, start), t.Slice(start, end), t.Slice(end, to)}
	if from > 0 {
		excerpt.Before = "… " + excerpt.Before
	}
	if to < len(t) {
		excerpt.After += " …"
	}
	return excerpt
}

func (t Text) spaceAt(i int) bool {
	return unicode.IsSpace(rune(t[i]))
}

const (
	virama = 0x094D
	zwnj   = 0x200C
	zwj    = 0x200D
)

// joined reports whether a cut before t[i] would split a character or a syllable.
func (t Text) joined(i int) bool {
	if i <= 0 || i >= len(t) {
		return false
	}
	before, after := rune(t[i-1]), rune(t[i])
	switch {
	case after >= 0xDC00 && after <= 0xDFFF:
		return true
	case before == virama && unicode.Is(unicode.Devanagari, after):
		return unicode.IsLetter(after) || unicode.IsMark(after)
	}
	return before == zwj || after == zwj || after == zwnj || unicode.IsMark(after)
}
