package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/lexicon"
)

// Version changes whenever a spelling comes to give another Word: its folds, stem or closed classes.
const Version = 1

// Word is all that follows from a spelling. Tokens with one spelling share it.
type Word struct {
	// Norm is the folded spelling, never empty in a real word. Key is its hash.
	Norm      string
	Key, Stem uint64
	// Prefixes are the first 1 and 3 characters, Suffixes the last 1 to 4.
	Prefixes [2]uint32
	Suffixes [4]uint32
	Pronoun  *lang.Pronoun
	Class    lang.Class
	Written  Shape
	lexicon.Entry
}

// Is reports whether the word is in any of the closed classes.
func (w *Word) Is(classes lang.Class) bool { return w.Class&classes != 0 }

// Shape is the look of a word.
type Shape uint8

// The shapes.
const (
	Marks Shape = iota // no letter and no digit
	Lower
	Capitalised
	Upper
	Mixed
	Caseless
	Digits
	FourDigits
	Numeric // digits and punctuation
	Alphanumeric
)

// Vocabulary makes each spelling's Word once.
type Vocabulary struct {
	lang    *lang.Language
	lexicon *lexicon.Lexicon
	words   map[string]*Word
	spare   []Word
}

// NewVocabulary starts a vocabulary for one goroutine.
func NewVocabulary(l *lang.Language, lex *lexicon.Lexicon) *Vocabulary {
	return &Vocabulary{lang: l, lexicon: lex, words: map[string]*Word{}}
}

// Word describes a spelling.
func (v *Vocabulary) Word(spelling string) *Word {
	if w, ok := v.words[spelling]; ok {
		return w
	}
	if len(v.spare) == 0 {
		v.spare = make([]Word, min(16+len(v.words), 256))
	}
	w := &v.spare[0]
	v.spare = v.spare[1:]
	v.words[spelling] = w

	w.Norm = Fold(v.lang, spelling)
	w.Key, w.Stem = hash.String(w.Norm), hash.String(v.lang.Stem(w.Norm))
	w.Pronoun, w.Class, w.Written = v.lang.Pronouns[w.Norm], v.lang.Classes[w.Norm], shapeOf(spelling)
	w.setAffixes()
	w.Entry = v.lexicon.Find(w.Key)
	if w.Sense == 0 && w.Stem != w.Key {
		singular := v.lexicon.Find(w.Stem)
		w.Sense, w.Below, w.Sex = singular.Sense, singular.Below, max(w.Sex, singular.Sex)
		w.Agent, w.Place = max(w.Agent, singular.Agent), max(w.Place, singular.Place)
	}
	if key := v.lang.NameKey(w.Norm); key != w.Norm {
		name := v.lexicon.Find(hash.String(key))
		w.Given, w.Common = name.Given, name.Common
	}
	return w
}

func (w *Word) setAffixes() {
	var h uint64
	rest := w.Norm
	for i := range w.Suffixes {
		r, size := utf8.DecodeLastRuneInString(rest)
		rest, h = rest[:len(rest)-size], hash.Of(h, uint64(r))
		w.Suffixes[i] = uint32(h)
	}
	h, rest = 0, w.Norm
	for i := range 3 {
		r, size := utf8.DecodeRuneInString(rest)
		rest, h = rest[size:], hash.Of(h, uint64(r))
		w.Prefixes[min(i, 1)] = uint32(h)
	}
}

// Fold gives the spellings of a word one form: no capitals, accents or invisible
// characters, one kind of quote and of dash, and the language's own folds.
func Fold(l *lang.Language, spelling string) string {
	switch spelling {
	case "``", "''":
		return `"`
	case "--", "---":
		return "—"
	}
	folded := strings.Map(foldRune, norm.NFKD.String(spelling))
	if folded = l.Fold(folded); folded == "" {
		return "\ufffd"
	}
	return folded
}

func foldRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		if r == '`' {
			return '\''
		}
	case r >= 0x900 && r <= 0x97f:
		return r
	case r >= 0x300 && r <= 0x36f, Invisible(r):
		return -1
	case r == '‘', r == '’', r == 'ʼ', r == '′':
		return '\''
	case r == '“', r == '”', r == '„', r == '«', r == '»':
		return '"'
	case r == '‐', r == '‑':
		return '-'
	}
	return unicode.ToLower(r)
}

// Invisible reports whether a character only steers layout: a soft hyphen, a joiner, a BOM.
func Invisible(r rune) bool {
	return r >= 0xad && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

func shapeOf(spelling string) Shape {
	var upper, lower, caseless, digits, others int
	firstUpper := false
	for _, r := range spelling {
		switch {
		case unicode.IsLower(r):
			lower++
		case unicode.IsUpper(r):
			firstUpper = firstUpper || upper+lower == 0
			upper++
		case unicode.IsLetter(r):
			caseless++
		case unicode.IsDigit(r):
			digits++
		case !Invisible(r):
			others++
		}
	}
	switch letters := upper + lower + caseless; {
	case letters == 0 && digits == 0:
		return Marks
	case letters == 0 && others > 0:
		return Numeric
	case letters == 0 && digits == 4:
		return FourDigits
	case letters == 0:
		return Digits
	case digits > 0:
		return Alphanumeric
	case upper+lower == 0:
		return Caseless
	case upper == 0:
		return Lower
	case upper == 1 && firstUpper:
		return Capitalised
	case lower == 0:
		return Upper
	}
	return Mixed
}

// SetShapes gives a run of tokens their shapes, ignoring case if it is the same throughout.
func SetShapes(tokens []Token) {
	var lower, capitals, mixed int
	for i := range tokens {
		t := &tokens[i]
		switch t.Shape = t.Written; {
		case t.Written == Lower:
			lower++
		case t.Written == Upper || t.Written == Capitalised && len(t.Norm) <= 2:
			capitals++
		case t.Written == Capitalised || t.Written == Mixed:
			mixed++
		}
	}
	if mixed == 0 && (capitals == 0 || lower == 0 && capitals > 1) {
		IgnoreCase(tokens)
	}
}

// IgnoreCase hides the capitals of tokens.
func IgnoreCase(tokens []Token) {
	for i := range tokens {
		if t := &tokens[i]; t.Shape >= Lower && t.Shape <= Mixed {
			t.Shape = Caseless
		}
	}
}
