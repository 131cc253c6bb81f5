package segment

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kadi/kadi/core/internal/text"
)

// markdownLength is the length of the Markdown mark that starts rest, or 0.
func (s *scanner) markdownLength(at int, rest string) int {
	switch rest[0] {
	case '*', '_':
		return len(rest) - len(strings.TrimLeft(rest, "*_~"))
	case '~':
		if strings.HasPrefix(rest, "~~") {
			return len(rest) - len(strings.TrimLeft(rest, "*_~"))
		}
	case '`':
		// Two are an opening quote.
		if n := len(rest) - len(strings.TrimLeft(rest, "`")); n != 2 {
			return n
		}
	case '!':
		if s.space && s.opensLink(at+1, rest[1:]) {
			return 2
		}
	case '[':
		if s.opensLink(at, rest) {
			return 1
		}
	case ']':
		if int32(at) == s.linkEnd.Start {
			return min(s.linkEnd.Len(), len(rest))
		}
	}
	return 0
}

const escape = 0x1b

// colourCodeLength is the length of what follows the escape in a terminal's control sequence (ECMA-48), or 0.
func (s *scanner) colourCodeLength(at int, rest string) int {
	if rest[0] != '[' || at == 0 || s.doc.Text[at-1] != escape {
		return 0
	}
	final := strings.TrimLeft(rest[1:], "0123456789;:?")
	if final == "" || final[0] < '@' || final[0] > '~' {
		return 0
	}
	return len(rest) - len(final) + 1
}

// A link's text and address are looked for only this far.
const maxLabelBytes, maxAddressBytes = 600, 2000

// opensLink reports whether [label](address) starts here, and notes its end. The label may be wrapped.
func (s *scanner) opensLink(at int, rest string) bool {
	if !strings.HasPrefix(rest, "[") {
		return false
	}
	rest = s.doc.Text[at:]
	label := strings.IndexAny(rest[1:min(len(rest), maxLabelBytes)], "[]") + 1
	if label == 0 || !strings.HasPrefix(rest[label:], "](") {
		return false
	}
	depth, titled := 0, false
	for i := label + 1; i < min(len(rest), label+maxAddressBytes); i++ {
		switch c := rest[i]; {
		case c == '(':
			depth++
		case c == ')' && depth == 1:
			s.linkEnd = text.Range{Start: int32(at + label), End: int32(at + i + 1)}
			return true
		case c == ')':
			depth--
		case c == ' ' && strings.HasPrefix(rest[i:], ` "`):
			titled = true
		case c == '[' || c < ' ' || c == ' ' && !titled:
			return false
		}
	}
	return false
}

// asideLength is the length of the emoji or URL that starts rest, or 0. Brackets around a URL go with it.
func asideLength(rest string) int {
	if rest[0] == '(' || rest[0] == '<' {
		if n := urlLength(rest[1:]); n > 0 && n+1 < len(rest) && (rest[n+1] == ')' || rest[n+1] == '>') {
			return n + 2
		}
	}
	return max(emojiLength(rest), urlLength(rest))
}

func emojiLength(rest string) (n int) {
	const emojiStyle, keycap = "\ufe0f", '\u20e3'
	for n < len(rest) {
		r, size := utf8.DecodeRuneInString(rest[n:])
		switch {
		case r >= 0x1f000 && r <= 0x1faff, r >= 0x2300 && r <= 0x2bff && unicode.Is(unicode.So, r), r == keycap:
		case !unicode.IsLetter(r) && !isSpace(r) && strings.HasPrefix(rest[n+size:], emojiStyle):
		case n > 0 && text.Invisible(r):
		default:
			return n
		}
		n += size
	}
	return n
}

func urlLength(rest string) int {
	for _, scheme := range [...]string{"http://", "https://", "www."} {
		if len(rest) > len(scheme) && rest[0]|0x20 == scheme[0] && strings.EqualFold(rest[:len(scheme)], scheme) {
			return len(strings.TrimRight(rest[:addressEnd(rest)], ".,;:!?'*_"))
		}
	}
	return 0
}

// addressEnd stops at a space or quote, and at a bracket that the address did not open.
func addressEnd(rest string) int {
	depth := 0
	for at, r := range rest {
		switch {
		case r == '(' || r == '[':
			depth++
		case (r == ')' || r == ']') && depth > 0:
			depth--
		case r <= ' ' || r > '~' && !isWordRune(r) && !text.Invisible(r) || strings.ContainsRune(`)]"<>|`+"`", r):
			return at
		}
	}
	return len(rest)
}
