package core_test

import (
	"regexp"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/kadi/kadi/core"
)

// change replaces a range of a clean text. An empty range is an insertion, which lies outside the words beside it.
type change struct {
	core.Span
	text string
}

// form is one way in which a text arrives. It lists its changes in order.
type form func(clean string) []change

// apply returns the changed text, and where a span of the clean one lies in it.
func (f form) apply(clean string) (string, func(core.Span) core.Span) {
	changes := f(clean)
	var out strings.Builder
	shifts, at := []int{0}, 0
	for _, c := range changes {
		out.WriteString(clean[at:c.Start] + c.text)
		at, shifts = c.End, append(shifts, out.Len()-c.End)
	}
	return out.String() + clean[at:], func(s core.Span) core.Span {
		start := sort.Search(len(changes), func(i int) bool { return changes[i].End > s.Start })
		end := sort.Search(len(changes), func(i int) bool { return changes[i].Start >= s.End })
		return core.Span{Start: s.Start + shifts[start], End: s.End + shifts[end]}
	}
}

// replacing changes the groups of every nth match of a pattern.
func replacing(pattern string, nth int, replacements ...string) form {
	compiled := regexp.MustCompile(pattern)
	return func(clean string) (changes []change) {
		for n, match := range compiled.FindAllStringSubmatchIndex(clean, -1) {
			for g, replacement := range replacements {
				if start, end := match[2*g+2], match[2*g+3]; n%nth == 0 && start >= 0 {
					changes = append(changes, change{core.Span{Start: start, End: end}, replacement})
				}
			}
		}
		return changes
	}
}

func eachRune(to func(string) string) form {
	return func(clean string) (changes []change) {
		for at, r := range clean {
			if changed := to(string(r)); changed != string(r) {
				changes = append(changes, change{core.Span{Start: at, End: at + utf8.RuneLen(r)}, changed})
			}
		}
		return changes
	}
}

// wrapped fills lines as an editor does, at spaces and, if asked, after the hyphen of a compound.
func wrapped(width int, lineEnd string, atHyphens bool) form {
	return func(clean string) (changes []change) {
		var column, since int
		var last change
		var previous rune
		for at, r := range clean {
			column, since = column+1, since+1
			switch {
			case r == '\n':
				changes = append(changes, change{core.Span{Start: at, End: at + 1}, lineEnd})
				column, last = 0, change{}
			case r == ' ':
				last, since = change{core.Span{Start: at, End: at + 1}, lineEnd}, 0
			case column > width && last.text != "":
				changes, column, last = append(changes, last), since, change{}
			}
			if next, _ := utf8.DecodeRuneInString(clean[min(at+1, len(clean)):]); atHyphens && r == '-' && unicode.IsLetter(previous) && unicode.IsLetter(next) {
				last, since = change{core.Span{Start: at + 1, End: at + 1}, lineEnd}, 0
			}
			previous = r
		}
		return changes
	}
}

const (
	word        = `[\pL\pM]`
	sentenceEnd = word + `{4}[.।?]`
)

var formsOfAnyText = map[string]form{
	"BOM":                 replacing(`^()`, 1, "\ufeff"),
	"CRLF":                replacing(`(\n)`, 1, "\r\n"),
	"wrapped at 40":       wrapped(40, "\n", false),
	"wrapped at 72, CRLF": wrapped(72, "\r\n", false),
	"wrapped at hyphens":  wrapped(60, "\n", true),
	"curly quotes":        replacing(`(?:^|[\s(])(?:(")|('))|(")|(')`, 1, "“", "‘", "”", "’"),
	"straight quotes":     replacing(`([“”])|([‘’])`, 1, `"`, "'"),
	"no-break spaces":     replacing(`( )`, 3, "\u00a0"),
	"double spaces":       replacing(`( )`, 2, "  "),
	"soft hyphens":        replacing(word+`{3}()\pL`+word, 1, "\u00ad"),
	"decomposed":          eachRune(norm.NFD.String),
	"emoji after a stop":  replacing(sentenceEnd+`()\s`, 2, " 🎉"),
	"emoji before a stop": replacing(word+`{4}()[.,।] `, 3, " ❤️"),
	"emoji between words": replacing(word+` ()\pL`, 15, "👩🏽‍🔬 "),
	"Markdown emphasis":   replacing(` ()`+word+`{3,}() `, 5, "**", "**"),
	"Markdown italics":    replacing(` ()`+word+`{3,}()[ ,]`, 7, "_", "_"),
	"Markdown links":      replacing(` ()`+word+`{3,}()[ ,]`, 9, "[", `](https://example.org/wiki/Link_(web) "A title")`),
	"Markdown headings":   replacing(`(?m)^()[^\n.।?!]{1,60}.?\n\n`, 1, "## "),
	"Markdown quotes":     replacing(`(?m)^()[^\n]`, 1, "> "),
	"Markdown lists":      replacing(`(?m)^()\pL`, 1, "- "),
	"terminal colours":    replacing(` ()`+word+`{3,}()[ ,]`, 6, "\x1b[1;31m", "\x1b[0m"),
	"URLs":                replacing(sentenceEnd+`()\s`, 4, " https://example.org/a.b?c=1&d=भारत"),
	"URLs in brackets":    replacing(word+`{4}()[.,।] `, 4, " (www.example.org/page.html)"),
}

var formsOfEnglish = map[string]form{
	"decomposed accents": replacing(`\pL(e)`, 2, "e\u0301"),
}

var formsOfHindi = map[string]form{
	"double danda":           replacing(`(।)`, 1, "॥"),
	"bar":                    replacing(`(।)`, 1, "|"),
	"bar after a space":      replacing(`()(।)`, 1, " ", "|"),
	"danda with no space":    replacing(`।( )\pL`, 1, ""),
	"full stop":              replacing(`(।)`, 1, "."),
	"full stop with spaces":  replacing(`()(।)`, 1, " ", "."),
	"full stop and no space": replacing(`(।)(?:( )\pL)?`, 1, ".", ""),
	"composed nukta":         replacing("(ज\u093c)|(ड\u093c)|(ढ\u093c)|(फ\u093c)|(ख\u093c)", 1, "\u095b", "\u095c", "\u095d", "\u095e", "\u0959"),
	"no nukta":               eachRune(func(r string) string { return strings.ReplaceAll(norm.NFD.String(r), "\u093c", "") }),
	"anusvara":               replacing("(\u0901)", 1, "\u0902"),
	"chandrabindu":           replacing("[ाूआ](\u0902)", 1, "\u0901"),
	"ZWJ":                    replacing("\u094d()\\pL", 1, "\u200d"),
	"ZWNJ":                   replacing("\u094d()\\pL", 1, "\u200c"),
	"गयी":                    replacing(`[गाआन](?:(ई)|(ए))`, 1, "यी", "ये"),
	"गई":                     replacing(`[गाआन](?:(यी)|(ये))`, 1, "ई", "ए"),
	"ASCII digits":           eachRune(func(r string) string { return strings.Map(shiftDigit('०', '0'), r) }),
	"Devanagari digits":      eachRune(func(r string) string { return strings.Map(shiftDigit('0', '०'), r) }),
	"उस ने":                  replacing(`(?:^|[^\pL\pM])(?:उस|इस|उन|इन|जिस|मैं|हम|तुम|आप)()(?:ने|को|से|में|का|की|के)[^\pL\pM]`, 1, " "),
}

func shiftDigit(from, to rune) func(rune) rune {
	return func(r rune) rune {
		if r >= from && r <= from+9 {
			return r - from + to
		}
		return r
	}
}
