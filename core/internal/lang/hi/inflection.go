package hi

import (
	"slices"
	"strings"

	"github.com/kadi/kadi/core/internal/lang"
)

type inflector struct{ known func(word string) bool }

func newInflector(_ string, known func(string) bool) lang.Inflector { return inflector{known} }

func (inflector) Genitive(word string) bool { return fusedMarkers[word] == lang.PossessiveMarker }

func (inflector) Conjugate(lang.Verb) string { return "" }

func foldedSet(words string) lang.Set { return lang.NewSet(fold(words)) }

var (
	unspecific = foldedSet("हर प्रत्येक हरेक कौन किस किन")
	// A bare noun is definite, so a second mention does without these.
	introducing = foldedSet("एक कोई किसी कुछ कई अनेक यह वह ये वे वो इस उस इन उन इसी उसी यही वही इन्हीं उन्हीं जो जिस जिन")
	allOf       = map[string]string{"दो": "दोनों", "तीन": "तीनों", "चार": "चारों", "पांच": "पाँचों"}
)

func (inflector) Repeat(p lang.Phrase) (lang.Phrase, bool) {
	var out []lang.Word
	for i, w := range p.Words {
		last := i == len(p.Words)-1
		switch {
		case w.Norm == "एक" && w.Part != lang.Fixed && i > 0 && !last && p.Words[i+1].Part != lang.Numeral: // मेरी एक सहेली
			continue
		case !w.Opens || last || p.Named && i == 0:
		case unspecific[w.Norm]:
			return p, false
		case introducing[w.Norm] && p.Words[i+1].Part != lang.Numeral && p.Words[i+1].SpaceBefore:
			continue
		case w.Part == lang.Numeral && allOf[w.Norm] != "" && p.Words[i+1].Part != lang.Numeral && p.Words[i+1].SpaceBefore:
			w.Text = allOf[w.Norm]
		}
		out = append(out, w)
	}
	p.Words = out
	return p, true
}

func (x inflector) Inflect(p lang.Phrase, slot lang.Slot) ([]lang.Word, bool) {
	postposition, emphatic := "", false
	if slot.Pronoun != nil {
		postposition, emphatic = unfuse(slot)
		if postposition == "" && isDeterminer(p, slot) {
			return nil, false
		}
	}
	words := x.decline(p, slot, slot.Marked || postposition != "")
	if slot.Marked {
		postposition = ""
	}
	marker := lang.Added(postposition)
	if x.Genitive(postposition) {
		marker.Part = lang.Modifier
	}
	switch only := lang.Added("ही"); {
	case postposition == "" && emphatic:
		return append(words, only), true
	case postposition == "":
		return words, true
	case emphatic:
		return append(words, marker, only), true
	}
	return append(words, marker), true
}

var (
	obliqueStems  = foldedSet("इस उस इन उन इसी उसी इन्हीं उन्हीं")
	postpositions = foldedSet("ने को से में पर पे तक का की के")
)

// isDeterminer reports whether a bare form goes with the noun after it: उस दिन, वे लोग, वह लड़का.
func isDeterminer(p lang.Phrase, slot lang.Slot) bool {
	if obliqueStems[slot.Form] {
		return !postpositions[slot.After[0]]
	}
	return slot.After[0] == "लोग" || stem(slot.After[0]) == stem(p.Words[len(p.Words)-1].Norm) || stem(slot.After[0]) == stem(p.Words[0].Norm) && len(p.Words) > 1 && slot.After[1] == p.Words[1].Norm
}

// unfuse finds the postposition in a pronoun, and whether it holds ही.
func unfuse(slot lang.Slot) (postposition string, emphatic bool) {
	form := slot.Form
	for _, stem := range [...]string{"यही", "वही", "इसी", "उसी", "इन्हीं", "उन्हीं"} {
		emphatic = emphatic || strings.HasPrefix(form, stem)
	}
	ends := func(suffix string) bool { return strings.HasSuffix(form, suffix) }
	switch slot.Pronoun.Marker {
	case lang.ErgativeMarker:
		return "ने", emphatic
	case lang.LocativeMarker:
		if ends("पर") {
			return "पर", emphatic
		}
		return "में", emphatic
	case lang.AddresseeMarker:
		// उसे ends as उससे does.
		if ends("से") && form != "उसे" && form != "इसे" {
			return "से", emphatic
		}
		return "को", emphatic
	}
	if slot.Pronoun.Possessive {
		return "क" + form[len(form)-len("ा"):], emphatic
	}
	return "", emphatic
}

// decline puts each common noun of a phrase, and what agrees with it, in the direct or the oblique case.
func (x inflector) decline(p lang.Phrase, slot lang.Slot, oblique bool) []lang.Word {
	words := slices.Clone(p.Words)
	var said lang.Number
	if slot.Pronoun != nil && len(words) > 0 && !slices.ContainsFunc(words[1:], func(w lang.Word) bool { return w.Opens }) {
		said = slot.Pronoun.Number
	}
	// masculine and bent describe the head to the right: bent is the form in -e.
	masculine, bent := false, false
	for i := len(words) - 1; i >= 0; i-- {
		switch w := &words[i]; w.Part {
		case lang.Head:
			plural := isPlural(*w, p.Oblique, said)
			// One respected person takes the plural's agreement: रवि के पिता.
			respected := !plural && (said == lang.Plural || said == 0 && !p.Oblique && i > 0 && strings.HasSuffix(words[i-1].Norm, "े"))
			masculine, bent = w.Gender != lang.Feminine, oblique || plural || respected
			switch {
			case plural && oblique:
				w.Text = obliquePlural(w.Text, masculine && !x.invariant(w.Norm))
			case plural:
				w.Text = x.directPlural(*w)
			case masculine && bent && !x.invariant(w.Norm):
				w.Text = bend(w.Text)
			case !bent && p.Oblique:
				w.Text = x.straighten(*w)
			}
		case lang.Modifier:
			if masculine && bent && !invariantAdjectives[w.Norm] {
				w.Text = bend(w.Text)
			} else if masculine && !bent {
				w.Text = x.straighten(*w)
			}
		}
	}
	return words
}
