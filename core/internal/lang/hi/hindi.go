// Package hi is Hindi, in Devanagari.
package hi

import (
	"strings"

	"github.com/kadi/kadi/core/internal/lang"
)

// New describes Hindi.
func New() *lang.Language {
	l := &lang.Language{
		Code:                   "hi",
		Fold:                   fold,
		Clitic:                 func(string) int { return 0 },
		Stem:                   stem,
		NameKey:                nameKey,
		Agreement:              agreement,
		Initials:               initials,
		Initial:                initial,
		Inflector:              newInflector,
		Classes:                map[string]lang.Class{},
		Pronouns:               map[string]*lang.Pronoun{},
		Postpositions:          true,
		BareModifiersRefer:     true,
		NounsHaveGender:        true,
		PluralHonours:          true,
		HasReflexivePossessive: true,
	}
	l.Fuse = func(first, second string) string {
		if _, isPostposition := fusedMarkers[second]; isPostposition && l.Pronouns[first+second] != nil {
			return first + second
		}
		return ""
	}
	addClasses(l)
	addPronouns(l)
	return l
}

func addClasses(l *lang.Language) {
	l.Add(lang.Abbreviation, "डॉ डा प्रो पं स्व मो कु ले रु सं ई चौ मि उ प्र म किमी कि dr mr mrs ms prof")
	for _, letter := range letterNames {
		// पी also ends sentences, as a verb; inside one, any full stop is kept with its word.
		if letter.name != "पी" {
			l.Add(lang.Abbreviation, letter.name)
		}
	}
	l.Add(lang.Title|lang.MaleTitle|lang.Honorific, "श्री श्रीमान पंडित पं. मिस्टर")
	l.Add(lang.Title|lang.FemaleTitle|lang.Honorific, "श्रीमती सुश्री मिसेज़ बेगम")
	l.Add(lang.Title|lang.FemaleTitle, "कुमारी कु. मिस")
	l.Add(lang.Title|lang.Honorific, "डॉ डॉ. डा. डॉक्टर प्रो. प्रोफ़ेसर जी साहब साहिब महोदय महोदया")
	l.Add(lang.Indefinite, "एक कोई किसी कुछ")
	l.Add(lang.Demonstrative, "यह वह ये वे वो इस उस इन उन इसी उसी यही वही इन्हीं उन्हीं उक्त")
	l.Add(lang.Quantifier, "हर सभी सब कई अनेक प्रत्येक सारे सारी दोनों तीनों चारों")
	l.Add(lang.RelativeDeterminer, "जो जिस जिन")
	l.Add(lang.Interrogative, "क्या कौन किस किसने किसे किसको कब क्यों कैसे कहाँ")
	l.Add(lang.Contrastive, `पहला पहली पहले दूसरा दूसरी दूसरे तीसरा तीसरी तीसरे चौथा चौथी चौथे अगला अगली अगले पिछला पिछली पिछले अन्य
		बड़ा बड़ी बड़े छोटा छोटी छोटे नया नई नए पुराना पुरानी पुराने`)
	l.Add(lang.PossessiveMarker, "का की के")
	l.Add(lang.ErgativeMarker, "ने")
	l.Add(lang.AddresseeMarker, "से को")
	l.Add(lang.LocativeMarker, "में पर")
	l.Add(lang.And, "और व तथा एवं")
	l.Add(lang.CompanySuffix, "लिमिटेड")
	l.Add(lang.Particle, "भी ही तो तक")
}

var fusedMarkers = map[string]lang.Class{
	"ने": lang.ErgativeMarker, "को": lang.AddresseeMarker, "से": lang.AddresseeMarker, "में": lang.LocativeMarker,
	"का": lang.PossessiveMarker, "की": lang.PossessiveMarker, "के": lang.PossessiveMarker,
}

// paradigm is the forms of one pronoun. Each oblique stem fuses with every postposition.
type paradigm struct{ direct, oblique, dative, ergative, possessive string }

func addParadigm(l *lang.Language, base lang.Pronoun, forms paradigm) {
	marked := func(marker lang.Class) lang.Pronoun {
		p := base
		p.Marker, p.Oblique, p.Possessive = marker, true, marker == lang.PossessiveMarker
		if marker == lang.LocativeMarker && p.Person == 3 && p.Number == lang.Singular {
			p.Animacy = lang.Inanimate
		}
		return p
	}
	for oblique := range strings.FieldsSeq(forms.oblique) {
		for postposition, marker := range fusedMarkers {
			l.AddPronouns(marked(marker), oblique+postposition)
		}
		l.AddPronouns(marked(lang.LocativeMarker), oblique+"पर")
	}
	l.AddPronouns(marked(lang.AddresseeMarker), forms.dative)
	l.AddPronouns(marked(lang.ErgativeMarker), forms.ergative)
	l.AddPronouns(marked(lang.PossessiveMarker), forms.possessive)
	base.AlsoDeterminer = base.Person == 3
	l.AddPronouns(base, forms.direct+" "+forms.oblique)
}

func addPronouns(l *lang.Language) {
	const one, many = lang.Singular, lang.Plural
	speaker := func(c lang.Citation, person uint8, n lang.Number) lang.Pronoun {
		return lang.Pronoun{Citation: c, Person: person, Number: n, Animacy: lang.Animate}
	}
	third := func(c lang.Citation, n lang.Number) lang.Pronoun {
		return lang.Pronoun{Citation: c, Person: 3, Number: n, Personal: c != lang.Who}
	}
	addParadigm(l, speaker(lang.I, 1, one), paradigm{"मैं", "मुझ", "मुझे", "मैंने मैने", "मेरा मेरी मेरे"})
	addParadigm(l, speaker(lang.We, 1, many), paradigm{"", "हम", "हमें हमे", "", "हमारा हमारी हमारे"})
	addParadigm(l, speaker(lang.You, 2, one), paradigm{"तू", "तुझ", "तुझे", "तूने", "तेरा तेरी तेरे"})
	addParadigm(l, speaker(lang.You, 2, 0), paradigm{"", "तुम", "तुम्हें तुम्हे", "", "तुम्हारा तुम्हारी तुम्हारे"})
	addParadigm(l, speaker(lang.YouHonored, 2, 0), paradigm{oblique: "आप"})
	addParadigm(l, third(lang.This, one), paradigm{direct: "यह यही", oblique: "इस इसी", dative: "इसे"})
	addParadigm(l, third(lang.That, one), paradigm{direct: "वह वही", oblique: "उस उसी", dative: "उसे"})
	addParadigm(l, third(lang.That, 0), paradigm{direct: "वो"})
	addParadigm(l, third(lang.These, many), paradigm{"ये", "इन इन्हीं", "इन्हें इन्हे", "इन्होंने इन्होने", ""})
	addParadigm(l, third(lang.Those, many), paradigm{"वे", "उन उन्हीं", "उन्हें उन्हे", "उन्होंने उन्होने", ""})
	addParadigm(l, third(lang.Who, 0), paradigm{direct: "जो"})
	addParadigm(l, third(lang.Who, one), paradigm{oblique: "जिस", dative: "जिसे"})
	addParadigm(l, third(lang.Who, many), paradigm{"", "जिन", "जिन्हें जिन्हे", "जिन्होंने जिन्होने", ""})
	l.AddPronouns(lang.Pronoun{Citation: lang.Self, Reflexive: true, Possessive: true}, "अपना अपनी अपने")
	l.AddPronouns(lang.Pronoun{Citation: lang.Self, Reflexive: true}, "खुद स्वयं खुदको")
	place := lang.Pronoun{Person: 3, Animacy: lang.Inanimate}
	for citation, forms := range map[lang.Citation]string{lang.Here: "यहाँ यहीं", lang.There: "वहाँ वहीं", lang.Where: "जहाँ"} {
		place.Citation = citation
		l.AddPronouns(place, forms)
	}
}
