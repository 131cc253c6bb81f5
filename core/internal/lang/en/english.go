// Package en is English.
package en

import (
	"strings"

	"github.com/kadi/kadi/core/internal/lang"
)

// New describes English.
func New() *lang.Language {
	l := &lang.Language{
		Code:                  "en",
		Fold:                  func(word string) string { return word },
		Clitic:                clitic,
		Fuse:                  func(_, _ string) string { return "" },
		Stem:                  stem,
		NameKey:               func(word string) string { return word },
		Agreement:             func(string) (lang.Gender, lang.Number) { return 0, 0 },
		Initials:              func(word string) string { return strings.ReplaceAll(word, ".", "") },
		Initial:               func(word string) byte { return word[0] },
		Inflector:             newInflector,
		Classes:               map[string]lang.Class{},
		Pronouns:              map[string]*lang.Pronoun{},
		KeepsPossessiveMarker: true,
	}
	addClasses(l)
	addPronouns(l)
	return l
}

var clitics = []string{"n't", "'s", "'re", "'ve", "'ll", "'d", "'m"}

func clitic(word string) int {
	switch word {
	case "cannot":
		return 3
	case "gonna", "wanna", "gotta", "dont", "didnt", "doesnt", "isnt", "wasnt":
		return 2
	}
	for _, c := range clitics {
		if len(word) > len(c) && strings.HasSuffix(word, c) {
			return len(c)
		}
	}
	return 0
}

var irregularPlurals = map[string]string{
	"children": "child", "people": "person", "feet": "foot", "teeth": "tooth", "mice": "mouse", "geese": "goose",
	"wives": "wife", "lives": "life", "knives": "knife", "wolves": "wolf", "leaves": "leaf", "thieves": "thief",
}

func stem(word string) string {
	if singular, ok := irregularPlurals[word]; ok {
		return singular
	}
	ends := func(suffix string) bool { return len(word) > len(suffix)+1 && strings.HasSuffix(word, suffix) }
	switch {
	case word == "men" || ends("men"):
		return word[:len(word)-2] + "an"
	case ends("ies"):
		return word[:len(word)-3] + "y"
	case ends("sses"), ends("shes"), ends("ches"), ends("xes"):
		return word[:len(word)-2]
	case ends("s") && !ends("ss") && !ends("us") && !ends("is"):
		return word[:len(word)-1]
	}
	return word
}

func addClasses(l *lang.Language) {
	l.Add(lang.Abbreviation, `mr mrs ms mx dr prof st jr sr gen col lt sgt capt cpt maj adm gov sen rep rev hon pres fr smt
		inc ltd co corp pvt bros dept univ ave blvd rd mt ft vs v etc al approx ca cf fig figs vol vols pp ed eds
		jan feb apr jun jul aug sep sept oct nov dec a b c d e f g h j k l m n o p q r s t u w x y z`)
	l.Add(lang.HyphenPrefix, "e co non re pre post anti multi semi sub mid pro inter ex neo de un bi tri vice counter ultra mis")
	l.Add(lang.Title|lang.MaleTitle, "mr mr. mister sir lord king prince duke emperor father dad daddy papa grandpa fr. brother uncle shri sri sheikh pope master")
	l.Add(lang.Title|lang.FemaleTitle, "mrs mrs. ms ms. miss madam madame dame lady queen princess duchess empress mother mom mum mommy mummy mama grandma granny sister aunt auntie smt smt. begum")
	l.Add(lang.Title, `mx mx. dr dr. doctor prof prof. professor president senator sen. governor gov. minister judge justice general gen.
		colonel col. captain capt. lieutenant lt. sergeant sgt. major maj. admiral rev. reverend mayor officer secretary chancellor coach inspector detective`)
	l.Add(lang.Definite, "the")
	l.Add(lang.Indefinite, "a an another some")
	l.Add(lang.Demonstrative, "this that these those")
	l.Add(lang.Quantifier, "every each any all many several few most both either much more such everyone everybody anyone anybody someone somebody")
	l.Add(lang.Negative, "no neither none nothing nobody")
	l.Add(lang.Interrogative, "who whom whose which what whoever whatever")
	l.Add(lang.Contrastive, `first second third fourth fifth sixth last next previous other another former latter left right upper lower
		front back north south east west northern southern eastern western old new older younger elder eldest youngest inner outer`)
	l.Add(lang.PossessiveMarker, "'s '")
	l.Add(lang.AddresseeMarker, "to at")
	l.Add(lang.LocativeMarker, "in at near")
	l.Add(lang.AlsoAcronym, "who it us")
	l.Add(lang.And, "and &")
	l.Add(lang.CompanySuffix, "inc inc. ltd ltd. llc plc corp corp. co. gmbh limited corporation pvt pvt.")
	l.Add(lang.NameSuffix, "jr jr. sr sr. ii iii iv")
}

func addPronouns(l *lang.Language) {
	personal := func(p lang.Pronoun, plain, possessive, reflexive string) {
		p.Personal = p.Person == 3
		l.AddPronouns(p, plain)
		p.Possessive = true
		l.AddPronouns(p, possessive)
		p.Possessive, p.Reflexive = false, true
		l.AddPronouns(p, reflexive)
	}
	const one, many, alive = lang.Singular, lang.Plural, lang.Animate
	personal(lang.Pronoun{Citation: lang.I, Person: 1, Number: one, Animacy: alive}, "i me", "my mine", "myself")
	personal(lang.Pronoun{Citation: lang.We, Person: 1, Number: many, Animacy: alive}, "we us 's", "our ours", "ourselves")
	personal(lang.Pronoun{Citation: lang.You, Person: 2, Animacy: alive}, "you thou thee ya", "your yours thy thine", "yourself yourselves thyself")
	personal(lang.Pronoun{Citation: lang.He, Person: 3, Gender: lang.Masculine, Number: one, Animacy: alive}, "he him", "his", "himself")
	personal(lang.Pronoun{Citation: lang.She, Person: 3, Gender: lang.Feminine, Number: one, Animacy: alive}, "she her", "hers", "herself")
	personal(lang.Pronoun{Citation: lang.It, Person: 3, Gender: lang.Neuter, Number: one, Animacy: lang.Inanimate}, "it", "its", "itself")
	personal(lang.Pronoun{Citation: lang.They, Person: 3, Number: many}, "they them em 'em", "their theirs", "themselves themself")
	l.AddPronouns(lang.Pronoun{Citation: lang.This, Person: 3, Number: one, Animacy: lang.Inanimate, AlsoDeterminer: true}, "this")
	l.AddPronouns(lang.Pronoun{Citation: lang.That, Person: 3, Number: one, Animacy: lang.Inanimate, AlsoDeterminer: true}, "that")
	l.AddPronouns(lang.Pronoun{Citation: lang.These, Person: 3, Number: many, AlsoDeterminer: true}, "these")
	l.AddPronouns(lang.Pronoun{Citation: lang.Those, Person: 3, Number: many, AlsoDeterminer: true}, "those")
}
