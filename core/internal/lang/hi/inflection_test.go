package hi

import (
	"strings"
	"testing"

	"github.com/kadi/kadi/core/internal/lang"
)

// Each line is a noun's direct and oblique singular, then its direct and oblique plural.
const (
	masculines = `लड़का लड़के लड़के लड़कों
		तोता तोते तोते तोतों
		कौआ कौए कौए कौओं
		कछुआ कछुए कछुए कछुओं
		भेड़िया भेड़िए भेड़िए भेड़ियों
		किसान किसान किसान किसानों
		आदमी आदमी आदमी आदमियों
		कवि कवि कवि कवियों
		भाई भाई भाई भाइयों
		भालू भालू भालू भालुओं
		नेता नेता नेता नेताओं`
	feminines = `लड़की लड़की लड़कियाँ लड़कियों
		मिठाई मिठाई मिठाइयाँ मिठाइयों
		किताब किताब किताबें किताबों
		महिला महिला महिलाएँ महिलाओं
		वस्तु वस्तु वस्तुएँ वस्तुओं`
)

func TestNounsDeclineBothWays(t *testing.T) {
	l, words := New(), foldedSet(masculines+" "+feminines)
	x := l.Inflector("", func(word string) bool { return words[fold(word)] })
	for gender, nouns := range map[lang.Gender]string{lang.Masculine: masculines, lang.Feminine: feminines} {
		for line := range strings.Lines(nouns) {
			forms := strings.Fields(line)
			for from := range forms {
				number := lang.Number(from/2 + 1)
				phrase := lang.Phrase{Oblique: from%2 == 1, Words: []lang.Word{{Text: forms[from], Norm: fold(forms[from]), Part: lang.Head, Gender: gender, Number: number}}}
				for oblique, form := range [][]string{{"वह", "उसने"}, {"वे", "उन्होंने"}}[from/2] {
					got, _ := x.Inflect(phrase, lang.Slot{Pronoun: l.Pronouns[form], Form: form})
					if want := forms[from/2*2+oblique] + strings.Repeat(" ने", oblique); lang.Join(got) != want {
						t.Errorf("%s for %s: got %q, want %q", forms[from], form, lang.Join(got), want)
					}
				}
			}
		}
	}
}

func TestPostpositionsComeApart(t *testing.T) {
	l := New()
	name := lang.Phrase{Words: []lang.Word{{Text: "सीता", Norm: "सीता"}}}
	for want, forms := range map[string]string{
		"सीता": "वह वो यह वे ये", "सीता ही": "वही यही", "सीता ने": "उसने इसने उन्होंने इन्होने", "सीता को": "उसे इसे उसको उन्हें इन्हे उनको",
		"सीता से": "उससे इससे उनसे", "सीता में": "उसमें इनमें", "सीता पर": "उसपर", "सीता का": "उसका इनका", "सीता की": "इसकी उनकी",
		"सीता के": "उसके उनके", "सीता ने ही": "उसीने", "सीता को ही": "उन्हींको",
	} {
		for form := range strings.FieldsSeq(forms) {
			if got, _ := l.Inflector("", nil).Inflect(name, lang.Slot{Pronoun: l.Pronouns[form], Form: form}); lang.Join(got) != want {
				t.Errorf("%s: got %q, want %q", form, lang.Join(got), want)
			}
		}
	}
}
