package segment

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kadi/kadi/core/internal/text"
)

// line is one line of the input, without the white space around it.
type line struct {
	start, end int
	// body is where the line goes on after its Markdown heading, quote or list marks.
	body          int
	width         int
	heading, item bool
	indented      bool
}

func (l line) blank() bool { return l.body >= l.end }

const lineBreaks = "\n\r\u2028\u2029\f\u0085"

// blocks yields the byte ranges of the lines, and whether each starts a paragraph.
func blocks(s string, yield func(l line, newParagraph bool)) {
	var before, previous line
	inItem, inTranscript := false, false
	for at := 0; at < len(s); {
		var current line
		current, at = readLine(s, at)
		if !current.blank() && !previous.blank() && before.blank() && isTitle(s, previous, current, at) {
			previous.heading = true
		}
		opens := previous.blank() || previous.heading || endsWithPunctuation(s[previous.body:previous.end])
		breaks := previous.blank() || previous.heading || current.heading || isShort(s, before, previous, current)
		if current.item && !opens && !breaks && !inItem {
			current.item, current.body = false, current.start // a wrap that happens to fall before a dash or number
		}
		if !current.blank() {
			continuesItem := current.indented || unicode.IsLower(firstRune(s[current.body:]))
			labelled := SpeakerLabel(s[current.body:current.end]) != ""
			breaks = breaks || current.item || inItem && !continuesItem ||
				labelled && (opens && (inTranscript || !isFull(s, before, previous, current)) || SpeakerLabel(s[previous.body:previous.end]) != "")
			inTranscript = inTranscript || labelled && breaks
			yield(current, breaks)
		}
		inItem = current.item || inItem && !breaks && !current.blank()
		before, previous = previous, current
	}
}

func readLine(s string, at int) (l line, next int) {
	end, next := len(s), len(s)
	if n := strings.IndexAny(s[at:], lineBreaks); n >= 0 {
		_, size := utf8.DecodeRuneInString(s[at+n:])
		end, next = at+n, at+n+size
		if strings.HasPrefix(s[end:], "\r\n") {
			next++
		}
	}
	l.start = end - len(strings.TrimLeftFunc(s[at:end], isSpace))
	l.end = l.start + len(strings.TrimRightFunc(s[l.start:end], isSpace))
	l.indented = strings.ContainsAny(s[at:l.start], " \t")
	l.width = width(s[l.start:l.end])

	rest := strings.TrimLeft(s[l.start:l.end], "> ")
	if hashes := strings.TrimLeft(rest, "#"); hashes != rest && unicode.IsSpace(firstRune(hashes)) {
		rest, l.heading = hashes, true
	} else if n := listMarker(rest); n > 0 {
		rest, l.item = rest[n:], true
	}
	if strings.Trim(rest, "-=*_ ") == "" {
		rest = "" // a rule, or the underline of a heading
	}
	l.body = l.end - len(strings.TrimLeftFunc(rest, isSpace))
	return l, next
}

func width(s string) int {
	n := 0
	for _, r := range s {
		if r < utf8.RuneSelf || !text.Invisible(r) && !unicode.Is(unicode.Mn, r) {
			n++
		}
	}
	return n
}

func listMarker(s string) int {
	marker, found := cutWord(s[:min(len(s), 12)])
	number := strings.TrimRight(marker, ".)")
	numbered := len(number) == len(marker)-1 && number != "" && utf8.RuneCountInString(number) <= 2 && strings.TrimFunc(number, unicode.IsDigit) == ""
	if found && (numbered || marker == "-" || marker == "*" || marker == "+" || marker == "•") {
		return len(marker)
	}
	return 0
}

// isShort reports whether a line stops well before its neighbours do, though the next word had room.
func isShort(s string, before, l, after line) bool {
	if l.blank() || after.blank() {
		return false
	}
	return 5*widthWithNextWord(s, l, after) < 3*max(wrapWidth(s, before), wrapWidth(s, after))
}

// isFull reports whether a line of wrapped prose, as wide as the one before it, had no room for the next word.
func isFull(s string, before, l, after line) bool {
	const narrowestWrap = 30
	return before.width >= narrowestWrap && 4*l.width < 5*before.width && widthWithNextWord(s, l, after) > max(before.width, after.width)
}

// widthWithNextWord passes over no-break spaces, as wrapping does.
func widthWithNextWord(s string, l, after line) int {
	word, _, _ := strings.Cut(s[after.body:after.end], " ")
	return l.width + 1 + width(word)
}

// wrapWidth is 0 for a line that could not be wrapped, such as a long URL.
func wrapWidth(s string, l line) int {
	if _, spaced := cutWord(s[l.body:l.end]); !spaced {
		return 0
	}
	return l.width
}

func cutWord(s string) (word string, found bool) {
	if end := strings.IndexFunc(s, unicode.IsSpace); end >= 0 {
		return s[:end], true
	}
	return s, false
}

// isTitle is more lenient than isShort with a paragraph's first line. Where a second
// line ends the paragraph, and so says little of the text's width, it looks at those that follow.
func isTitle(s string, l, after line, rest int) bool {
	first := firstRune(s[after.body:])
	if l.item || unicode.IsLower(first) || unicode.IsPunct(lastRune(s[l.body:l.end])) {
		return false
	}
	following, rest := readLine(s, rest)
	if following.blank() {
		const lookAhead = 12
		for range lookAhead {
			if following, rest = readLine(s, rest); isShort(s, following, l, after) {
				return true
			}
		}
	}
	return unicode.IsUpper(first) && 5*widthWithNextWord(s, l, after) < 4*wrapWidth(s, after)
}

func endsWithPunctuation(s string) bool {
	last := lastRune(s)
	return last != ',' && (unicode.IsPunct(last) || last == '|')
}

// SpeakerLabel returns the name of a line that starts "Name: ", or "".
func SpeakerLabel(line string) string {
	const maxBytes, maxWords = 80, 3
	name, rest, found := strings.Cut(line[:min(len(line), maxBytes)], ":")
	name, rest = strings.Trim(name, "*_ "), strings.TrimLeft(rest, "*_")
	if !found || rest != "" && !isSpace(firstRune(rest)) {
		return ""
	}
	words := 0
	for word := range strings.FieldsSeq(name) {
		first := firstRune(word)
		if words++; words > maxWords || unicode.IsLower(first) || words == 1 && !unicode.IsLetter(first) || strings.ContainsAny(word, `,;!?"“”।`) {
			return ""
		}
	}
	return name
}
