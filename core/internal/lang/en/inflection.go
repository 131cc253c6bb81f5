package en

import (
	"slices"
	"strings"

	"github.com/kadi/kadi/core/internal/lang"
)

type inflector struct {
	text string
	// mark is the text's kind of apostrophe, once it has been needed.
	mark string
}

func newInflector(text string, _ func(string) bool) lang.Inflector { return &inflector{text: text} }

func (*inflector) Genitive(word string) bool { return word == "of" }

var (
	unspecific = lang.NewSet("no neither every each any either which what whichever whatever whose such")
	indefinite = lang.NewSet("a an some several many certain various numerous")
	definite   = lang.NewSet("the this that these those both all most")
	amounts    = lang.NewSet("lot lots couple number plenty bunch handful")
	kinTerms   = lang.NewSet("mom mum mommy mummy mama mother dad daddy papa father grandma granny grandpa auntie")
)

func (*inflector) Repeat(p lang.Phrase) (lang.Phrase, bool) {
	words := slices.Clone(p.Words)
	// "A lot of people" are "the people".
	if of := slices.IndexFunc(words, func(w lang.Word) bool { return w.Norm == "of" }); of > 0 && amounts[words[of-1].Norm] && !p.Possessed && !definite[words[0].Norm] {
		words, p.Number, p.Generic = words[of+1:], words[len(words)-1].Number, false
		words[0].Opens = true
	}
	var out []lang.Word
	for i := 0; i < len(words); i++ {
		switch w, last := words[i], i == len(words)-1; {
		case !w.Opens || p.Named && i == 0 || definite[w.Norm]:
			out = append(out, w)
		case unspecific[w.Norm]:
			return p, false
		case w.Norm == "another" && !last:
			out = append(out, lang.Added("the"), lang.Added("other"))
		case indefinite[w.Norm] && !last:
			if out = append(out, lang.Added("the")); words[i+1].Norm == "few" && i+2 < len(words) {
				i++
			}
		case i > 0 || p.Possessed || kinTerms[w.Norm] || p.Generic && w.Part != lang.Numeral:
			out = append(out, w)
		default:
			w.SpaceBefore = true
			out = append(out, lang.Added("the"), w)
		}
	}
	p.Words = out
	return p, true
}

func (x *inflector) Inflect(p lang.Phrase, slot lang.Slot) ([]lang.Word, bool) {
	if slot.Pronoun != nil && (needsPronoun(slot) || slot.Subject && slot.Pronoun.Number == lang.Singular && p.Number == lang.Plural && !p.Named) {
		return nil, false
	}
	last := p.Words[len(p.Words)-1].Norm
	if !possesses(slot) || last == "'s" || last == "'" {
		return p.Words, true
	}
	marker := x.apostrophe()
	if p.Words[len(p.Words)-1].Number != lang.Plural || !strings.HasSuffix(last, "s") {
		marker += "s"
	}
	return append(slices.Clone(p.Words), lang.Word{Text: marker, Norm: "'s"}), true
}

// notPossessed are words that cannot start what "her" owns, whatever the parser says.
var notPossessed = lang.NewSet(`. , ; : ! ? ) the a an this that these those my your his her its our their to of for from with at by into as if and or but because`)

func possesses(slot lang.Slot) bool {
	switch {
	case slot.Pronoun == nil:
		return slot.Possessor
	case slot.Form == "her":
		return slot.After[0] == "own" || slot.Possessor && slot.After[0] != "" && !notPossessed[slot.After[0]]
	}
	return slot.Pronoun.Possessive
}

var (
	masculine = lang.NewSet("he him his")
	feminine  = lang.NewSet("she her hers")
)

// needsPronoun finds the constructions that no noun can enter.
func needsPronoun(slot lang.Slot) bool {
	before, after := slot.Before, slot.After
	pairs := func(side [2]string) bool {
		return side[0] == "/" || side[0] == "or" && (masculine[slot.Form] && feminine[side[1]] || feminine[slot.Form] && masculine[side[1]])
	}
	ends := after[0] == "" || after[0] == "." || strings.HasPrefix(after[0], "?")
	switch {
	case pairs(before), pairs(after): // he or she, his/her
		return true
	case ends && (before[0] == "n't" || before[1] == "," && auxiliaries[before[0]]): // didn't she?
		return true
	case (slot.Form == "them" || slot.Form == "it") && (after[0] == "all" || after[0] == "both") && after[1] != "day" && after[1] != "night":
		return true
	}
	return after[0] == "who" || before[0] == "'" && slot.Form == "em"
}

func (x *inflector) apostrophe() string {
	if x.mark == "" {
		x.mark = "'"
		if strings.Count(x.text, "’")+strings.Count(x.text, "”") > strings.Count(x.text, "'") {
			x.mark = "’"
		}
	}
	return x.mark
}
