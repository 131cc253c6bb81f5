package hi

import (
	"slices"
	"strings"

	"github.com/kadi/kadi/core/internal/lang"
)

const (
	nukta        = '\u093c'
	virama       = '\u094d'
	anusvara     = '\u0902'
	chandrabindu = '\u0901'
)

func isConsonant(r rune) bool { return r >= 'क' && r <= 'ह' }

// homorganic reports whether a half nasal before this stop can be written as an anusvara (हिन्दी, हिंदी).
func homorganic(nasal, stop rune) bool {
	switch nasal {
	case 'ङ', 'ञ', 'ण', 'म':
		return stop >= nasal-4 && stop < nasal
	case 'न':
		return stop >= 'च' && stop < 'न' && stop != 'ञ' && stop != 'ण'
	}
	return false
}

func fold(word string) string {
	switch word {
	case "।", "॥", "|", "||", "।।":
		return "."
	}
	out := make([]rune, 0, 24)
	for _, r := range word {
		last := len(out) - 1
		switch {
		case r == nukta:
		case r == chandrabindu:
			out = append(out, anusvara)
		case r == '॰':
			out = append(out, '.')
		case r >= '०' && r <= '९':
			out = append(out, r-'०'+'0')
		case last >= 1 && out[last] == virama && homorganic(out[last-1], r):
			out = append(out[:last-1], anusvara, r)
		case last >= 1 && out[last] == 'य' && out[last-1] != virama && r == 'ी':
			out[last] = 'ई'
		case last >= 1 && out[last] == 'य' && out[last-1] != virama && r == 'े':
			out[last] = 'ए'
		default:
			out = append(out, r)
		}
	}
	if slices.Equal(out, []rune(word)) {
		return word
	}
	return string(out)
}

var nounEndings = [][2]string{
	{"ियों", "ी"}, {"ियां", "ी"}, {"इयों", "ई"}, {"इयां", "ई"}, {"ुओं", "ु"}, {"ुएं", "ु"}, {"ाओं", ""}, {"ाएं", ""},
	{"ओं", ""}, {"ों", ""}, {"ें", ""}, {"ा", ""}, {"े", ""}, {"आ", ""}, {"ए", ""}, {"ि", "ी"}, {"ू", "ु"}, {"जी", ""},
}

// stem gives लड़का, लड़के and लड़कों one form, and लड़की and लड़कियाँ another.
func stem(word string) string {
	for _, ending := range nounEndings {
		if base, ok := strings.CutSuffix(word, ending[0]); ok && len(base) >= len("कक") {
			return base + ending[1]
		}
	}
	return word
}

func agreement(word string) (lang.Gender, lang.Number) {
	ends := func(suffix string) bool { return strings.HasSuffix(word, suffix) }
	switch {
	case word == "है":
		return 0, lang.Singular
	case word == "हैं":
		return 0, lang.Plural
	case ends("िए") && word != "दिए" && word != "किए" && word != "लिए":
		return 0, 0 // चाहिए and the polite imperatives
	case ends("ीं"), ends("ईं"), ends("ेंगी"), ends("एंगी"):
		return lang.Feminine, lang.Plural
	case word == "थी", ends("ेगी"), ends("एगी"):
		return lang.Feminine, lang.Singular
	case ends("ी"), ends("ई"):
		return lang.Feminine, 0
	case ends("ना"), ends("ने"), ends("के"):
		return 0, 0 // infinitives and converbs
	case ends("ा"), ends("आ"):
		return lang.Masculine, lang.Singular
	case ends("े"), ends("ए"):
		return lang.Masculine, lang.Plural
	}
	return 0, 0
}
