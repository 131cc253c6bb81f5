package encoder

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// maxWordRunes is the longest word that BERT cuts into pieces.
const maxWordRunes = 100

// Split appends the subwords of a text, as the tokeniser of BERT's uncased models does.
func (v *Vocabulary) Split(ids []int32, text string) []int32 {
	var spaced strings.Builder
	for _, r := range norm.NFD.String(text) {
		switch {
		case r == '\t' || r == '\n' || r == '\r':
			spaced.WriteByte(' ')
		case r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co, unicode.Mn):
		case unicode.IsPunct(r) || r < utf8.RuneSelf && unicode.IsSymbol(r) || isIdeograph(r):
			spaced.WriteString(" " + string(r) + " ")
		default:
			spaced.WriteRune(unicode.ToLower(r))
		}
	}
	for word := range strings.FieldsSeq(spaced.String()) {
		ids = v.longestFirst(ids, word)
	}
	return ids
}

func isIdeograph(r rune) bool { return unicode.Is(unicode.Han, r) && r >= 0x3400 }

// longestFirst makes the whole word unknown if any part of it is.
func (v *Vocabulary) longestFirst(ids []int32, word string) []int32 {
	if utf8.RuneCountInString(word) > maxWordRunes {
		return append(ids, v.unknown)
	}
	first, prefix := len(ids), ""
	for word != "" {
		piece := prefix + word
		id, found := v.ids[piece]
		for ; !found; id, found = v.ids[piece] {
			_, size := utf8.DecodeLastRuneInString(piece)
			if piece = piece[:len(piece)-size]; piece == prefix {
				return append(ids[:first], v.unknown)
			}
		}
		ids, word, prefix = append(ids, id), word[len(piece)-len(prefix):], "##"
	}
	return ids
}
