package segment

import (
	"context"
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
	// start is the first token that is in no sentence yet.
	start int32
	// lineStart is the first byte of the line being read.
	lineStart int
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

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func lastRune(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

// checkEvery is how many steps a line is read for between two looks at the context.
const checkEvery = 1 << 12

func (s *scanner) line(ctx context.Context, l line) {
	s.skip(l.start, l.start+len(strings.TrimRightFunc(s.doc.Text[l.start:l.body], isSpace)))
	s.space, s.lineStart = true, l.start
	for at, steps := s.rejoin(l), 1; at < l.end && (steps%checkEvery != 0 || ctx.Err() == nil); steps++ {
		rest := s.doc.Text[at:l.end]
		r, size := utf8.DecodeRuneInString(rest)
		if isSpace(r) {
			s.space = s.space || !text.Invisible(r) && r != escape || r == '\u200b'
		} else if n := max(s.markdownLength(at, rest), s.colourCodeLength(at, rest)); n > 0 {
			size = n
			s.skip(at, at+size)
		} else if n := asideLength(rest); n > 0 {
			size = n
			s.skip(at, at+size)
			// The text is spaced as it would be without the aside.
			next := firstRune(rest[size:])
			s.space = s.space && !strings.ContainsRune(".,;:!?)।॥", next) || isWordRune(next) && s.previous().Written != text.Marks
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

// previous is the paragraph's last token so far, or an empty one.
func (s *scanner) previous() *text.Token {
	if n := int32(len(s.doc.Tokens)); n > s.start {
		return &s.doc.Tokens[n-1]
	}
	return s.doc.At(text.None)
}

// rejoin mends a word that was wrapped at a hyphen, or at a soft one. It returns where the line goes on.
func (s *scanner) rejoin(l line) int {
	const maxWordBytes = 100
	last, rest, end := s.previous(), s.doc.Text[l.body:l.end], int32(len(s.doc.Tokens))
	if last.Norm == "" || !isWordRune(firstRune(rest)) {
		return l.body
	}
	switch {
	case last.Norm == "-" && !last.SpaceBefore && end-2 >= s.start:
		s.space = false
		if !s.doc.Tokens[end-2].Is(lang.HyphenPrefix) || !unicode.IsLetter(firstRune(rest)) {
			return l.body
		}
		s.doc.Tokens[end-2].End, end = last.End, end-1
	case last.Written == text.Marks || last.Len() > maxWordBytes || firstRune(s.doc.Text[last.End:]) != '\u00ad':
		return l.body
	}
	first, size := s.doc.Tokens[end-1], s.wordLength(rest)
	s.doc.Tokens, s.space = s.doc.Tokens[:end-1], first.SpaceBefore
	s.word(int(first.Start), l.body+size)
	return l.body + size
}

func (s *scanner) skip(start, end int) {
	if start < end {
		s.doc.Skipped = append(s.doc.Skipped, text.Range{Start: int32(start), End: int32(end)})
	}
}

// spelled is the word in a range of bytes, which has a line break in it if it was rejoined.
func (s *scanner) spelled(start, end int) *text.Word {
	spelling := s.doc.Text[start:end]
	if start < s.lineStart {
		spelling = strings.Map(func(r rune) rune {
			if isSpace(r) || r == '>' {
				return -1
			}
			return r
		}, spelling)
	}
	return s.words.Word(spelling)
}

func (s *scanner) emit(start, end int) {
	word := s.spelled(start, end)
	if last := s.previous(); s.space && last.Norm != "" {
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
		letters := s.doc.Lang.Clitic(s.spelled(start, end).Norm)
		cut := end
		for letters > 0 && cut > start {
			r, size := utf8.DecodeLastRuneInString(s.doc.Text[start:cut])
			if cut -= size; !isSpace(r) && !unicode.IsMark(r) {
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
		address = address || r == '@' || r == '.' && endsMailbox(after)
		if !isWordRune(firstRune(after)) || !s.joins(rest[part:at], last, r, after, address) {
			break
		}
		part = len(rest) - len(after)
	}
	return end
}

// endsMailbox reports whether an @ follows before anything that the first part of an email address cannot hold.
func endsMailbox(rest string) bool {
	const maxMailboxBytes = 64
	rest = rest[:min(len(rest), maxMailboxBytes)]
	return strings.HasPrefix(strings.TrimLeftFunc(rest, func(r rune) bool { return r == '.' || r == '_' || r < utf8.RuneSelf && isWordRune(r) }), "@")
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
	case '.', '-', '=':
		return run(string(r))
	case '|', '।':
		return min(run(string(r)), 2*size)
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
