package segment

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/text"
)

// scanner cuts lines into tokens. A full stop is always a token of its own here:
// whether it belongs to an abbreviation is settled with the sentences.
type scanner struct {
	doc   *text.Doc
	words *text.Vocabulary
	space bool
	// linkEnd is the "](url)" that closes the Markdown link being read.
	linkEnd text.Range
}

func isSpace(r rune) bool {
	return r <= ' ' || r >= 0x7f && (unicode.IsSpace(r) || unicode.IsControl(r) || text.Invisible(r))
}

func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return r|0x20 >= 'a' && r|0x20 <= 'z' || r >= '0' && r <= '9'
	}
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) && !text.Invisible(r) || r == '॰'
}

func isEmoji(r rune) bool {
	return r >= 0x1f000 && r <= 0x1faff || r >= 0x2300 && r <= 0x2bff && unicode.Is(unicode.So, r) || r == 0x20e3
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func (s *scanner) line(l line) {
	s.skip(l.start, l.start+len(strings.TrimRightFunc(s.doc.Text[l.start:l.body], isSpace)))
	s.space = true
	for at := l.body; at < l.end; {
		rest := s.doc.Text[at:l.end]
		r, size := utf8.DecodeRuneInString(rest)
		if isSpace(r) {
			s.space = s.space || !text.Invisible(r) || r == '\u200b'
		} else if n := s.decoration(at, rest); n > 0 {
			size = n
			s.skip(at, at+size)
		} else if isWordRune(r) {
			size = s.wordLength(rest)
			s.word(at, at+size)
		} else {
			size = s.punctuationLength(rest)
			s.emit(at, at+size)
		}
		at += size
	}
}

func (s *scanner) skip(start, end int) {
	if start < end {
		s.doc.Skipped = append(s.doc.Skipped, text.Range{Start: int32(start), End: int32(end)})
	}
}

func (s *scanner) emit(start, end int) {
	word := s.words.Word(s.doc.Text[start:end])
	if last := s.doc.At(int32(len(s.doc.Tokens) - 1)); s.space && last.Norm != "" && last.SpaceBefore {
		if fused := s.doc.Lang.Fuse(last.Norm, word.Norm); fused != "" {
			last.Word, last.End, s.space = s.words.Word(fused), int32(end), false
			return
		}
	}
	s.doc.Tokens = append(s.doc.Tokens, text.Token{Word: word, Range: text.Range{Start: int32(start), End: int32(end)}, SpaceBefore: s.space})
	s.space = false
}

// word emits a word, and after it any clitics.
func (s *scanner) word(start, end int) {
	const maxClitics = 2
	var ends [maxClitics]int
	n := 0
	for ; n < maxClitics; n++ {
		letters := s.doc.Lang.Clitic(s.words.Word(s.doc.Text[start:end]).Norm)
		cut := end
		for letters > 0 && cut > start {
			r, size := utf8.DecodeLastRuneInString(s.doc.Text[start:cut])
			if cut -= size; !text.Invisible(r) {
				letters--
			}
		}
		if cut == end || cut == start {
			break
		}
		ends[n], end = end, cut
	}
	s.emit(start, end)
	for n--; n >= 0; n-- {
		s.emit(end, ends[n])
		end = ends[n]
	}
}

// decoration is the length of the emoji, Markdown mark or URL that starts rest, or 0.
func (s *scanner) decoration(at int, rest string) int {
	switch r := firstRune(rest); {
	case r == '*' || r == '_' || strings.HasPrefix(rest, "~~"):
		return len(rest) - len(strings.TrimLeft(rest, "*_~"))
	case r == '`':
		if n := len(rest) - len(strings.TrimLeft(rest, "`")); n != 2 {
			return n
		}
	case r == '[':
		if s.opensLink(at, rest) {
			return 1
		}
	case r == ']' && int32(at) == s.linkEnd.Start:
		return s.linkEnd.Len()
	case r == '(' || r == '<':
		if n := urlLength(rest[1:]); n > 0 && n+1 < len(rest) && (rest[n+1] == ')' || rest[n+1] == '>') {
			return n + 2
		}
	case isEmoji(r):
		return len(rest) - len(strings.TrimLeftFunc(rest, func(r rune) bool { return isEmoji(r) || text.Invisible(r) }))
	default:
		return urlLength(rest)
	}
	return 0
}

// A link's text, and any address, is looked for only this far, which keeps scanning linear.
const maxLinkBytes, maxAddressBytes = 300, 2000

func (s *scanner) opensLink(at int, rest string) bool {
	label := strings.IndexAny(rest[1:min(len(rest), maxLinkBytes)], "[]") + 1
	if label == 0 || !strings.HasPrefix(rest[label:], "](") {
		return false
	}
	target := strings.IndexAny(rest[label:min(len(rest), maxAddressBytes)], ") ")
	if target < 0 || rest[label+target] != ')' {
		return false
	}
	s.linkEnd = text.Range{Start: int32(at + label), End: int32(at + label + target + 1)}
	return true
}

func urlLength(rest string) int {
	for _, scheme := range [...]string{"http://", "https://", "www."} {
		if len(rest) > len(scheme) && rest[0]|0x20 == scheme[0] && strings.EqualFold(rest[:len(scheme)], scheme) {
			rest = rest[:min(len(rest), maxAddressBytes)]
			if end := strings.IndexFunc(rest, func(r rune) bool { return r > '~' || r <= ' ' || r == '"' || r == '>' }); end >= 0 {
				rest = rest[:end]
			}
			return len(strings.TrimRight(rest, ".,;:!?)]'*"))
		}
	}
	return 0
}

// wordLength reads letters and digits, and the punctuation that can stand inside a word.
func (s *scanner) wordLength(rest string) int {
	end, part, address := 0, 0, false
	var last rune
	for at, r := range rest {
		if isWordRune(r) {
			end, last = at+utf8.RuneLen(r), r
			continue
		}
		if text.Invisible(r) && r != '\u200b' {
			if r == '\u200c' || r == '\u200d' {
				end = at + utf8.RuneLen(r)
			}
			continue
		}
		after := rest[at+utf8.RuneLen(r):]
		address = address || r == '@'
		if !isWordRune(firstRune(after)) || !s.joins(rest[part:at], last, r, after, address) {
			break
		}
		part = len(rest) - len(after)
	}
	return end
}

func (s *scanner) joins(part string, last, mark rune, after string, address bool) bool {
	next := firstRune(after)
	numeric := unicode.IsDigit(last) && unicode.IsDigit(next)
	switch mark {
	case '\'', '’':
		return next < 0x900
	case '_', '@':
		return true
	case ',', ':', '/':
		return numeric
	case '&':
		return len(part) <= 2
	case '-', '‐', '‑':
		return address || unicode.IsLetter(next) && s.words.Word(part).Is(lang.HyphenPrefix)
	case '.':
		// U.S, e.g and Ph.D have short parts. Longer ones are a domain, or two sentences with no space between.
		following := after[:len(after)-len(strings.TrimLeftFunc(after, isWordRune))]
		return numeric || address || next < utf8.RuneSelf && last < utf8.RuneSelf &&
			(len(part) <= 2 && len(following) <= 2 && len(part)+len(following) < 4 || domains[strings.ToLower(following)])
	}
	return false
}

var domains = map[string]bool{"com": true, "org": true, "net": true, "edu": true, "gov": true, "io": true}

func (s *scanner) punctuationLength(rest string) int {
	r, size := utf8.DecodeRuneInString(rest)
	run := func(marks string) int { return len(rest) - len(strings.TrimLeft(rest, marks)) }
	switch r {
	case '!', '?':
		return run("!?")
	case '.', '-', '|', '।', '=':
		return run(string(r))
	case '`':
		return 2
	case '\'', '’':
		if strings.HasPrefix(rest, "''") {
			return 2
		}
		// A clitic whose host ended in a mark: **Anna**'s, Inc.'s.
		letters := len(rest) - len(strings.TrimLeftFunc(rest[size:], isWordRune))
		if clitic := s.words.Word(rest[:letters]).Norm; !s.space && s.doc.Lang.Clitic("x"+clitic) == len(clitic) {
			return letters
		}
	}
	return size
}
