package hi

import (
	"strings"

	"github.com/kadi/kadi/core/internal/lang"
)

// ending replaces the first suffix of a word that is listed, given as pairs of old and new.
func ending(word string, pairs ...string) (string, bool) {
	for i := 0; i < len(pairs); i += 2 {
		if base, ok := strings.CutSuffix(word, pairs[i]); ok && base != "" {
			return base + pairs[i+1], true
		}
	}
	return word, false
}

func endsInAny(word string, suffixes ...string) bool {
	for _, suffix := range suffixes {
		if strings.HasSuffix(word, suffix) {
			return true
		}
	}
	return false
}

// isPlural goes by a noun's ending where that tells, then by the number that its pronoun said, then by its tag.
func isPlural(w lang.Word, oblique bool, said lang.Number) bool {
	switch {
	case endsInAny(w.Norm, "ों", "ओं", "ियां", "इयां", "ें") || w.Gender == lang.Feminine && endsInAny(w.Norm, "एं"):
		return true
	case oblique || said == lang.Singular:
		return false
	case w.Gender == lang.Feminine, invariantNouns[w.Norm], endsInAny(w.Norm, "ाजी", "ीजी", "ुजी"):
		// A feminine plural always shows. With kin and titles, a plural verb shows respect.
		return false
	case endsInAny(w.Norm, "े", "ए"):
		return true
	}
	return w.Number == lang.Plural
}

var (
	// invariantNouns are the masculine kin terms and titles in -ā, which keep it.
	invariantNouns = foldedSet(`पिता पापा दादा नाना चाचा मामा काका बाबा फूफा मौसा जीजा भैया भइया अब्बा परदादा परनाना
		राजा महाराजा मुखिया योद्धा दरोगा दारोगा लाला मुल्ला मौलाना राणा महात्मा परमात्मा ख़ुदा युवा अगुआ अगुवा सखा चंद्रमा`)
	invariantAdjectives = foldedSet(`ज़्यादा बढ़िया घटिया उम्दा ज़िंदा मुर्दा मौजूदा युवा सालाना रोज़ाना पसंदीदा शादीशुदा आवारा सवा
		चुनिंदा ख़ुफ़िया हालिया महा नाना ताज़ा`)
)

// invariant reports whether a masculine noun keeps its -ā. Of those in -tā and -iyā, the
// Sanskrit agent nouns (नेता) and loans (मीडिया) do and the rest (तोता) do not, which only the lexicon can tell.
func (x inflector) invariant(noun string) bool {
	return invariantNouns[noun] || endsInAny(noun, "ता", "िया") && !x.known(bend(noun))
}

// bend turns -ā into -e.
func bend(word string) string {
	if word == "नया" {
		return "नए"
	}
	word, _ = ending(word, "िया", "िए", "ा", "े", "आ", "ए", "आँ", "एँ", "आं", "एं", "वाँ", "वें", "वां", "वें", "याँ", "एँ", "यां", "एं")
	return word
}

// straighten turns -e back into -ā, but not in a loan that always ends so (रेलवे).
func (x inflector) straighten(w lang.Word) string {
	direct, _ := ending(w.Text, "नए", "नया", "िए", "िया", "ाए", "ाया", "े", "ा", "ए", "आ", "एँ", "आँ", "एं", "आं", "वें", "वाँ")
	if w.Text == "नए" {
		direct = "नया"
	}
	if x.known(w.Norm) && !x.known(direct) && w.Gender != lang.Masculine || endsInAny(w.Norm, "वे", "डे") && !x.known(direct) && !strings.HasSuffix(w.Text, "\u093cे") {
		return w.Text
	}
	return direct
}

func obliquePlural(noun string, dropsA bool) string {
	if endsInAny(noun, "ों", "ओं") || noun[len(noun)-1] < 0x80 {
		return noun
	}
	if dropsA {
		noun = bend(noun)
	}
	if plural, ok := ending(noun, "याँ", "यों", "यां", "यों", "एँ", "ओं", "एं", "ओं", "यें", "ओं", "ें", "ों", "िए", "ियों", "े", "ों", "ए", "ओं",
		"ी", "ियों", "ि", "ियों", "ई", "इयों", "ू", "ुओं", "ु", "ुओं", "ऊ", "उओं", "ा", "ाओं", "ँ", "ँओं"); ok {
		return plural
	}
	return noun + "ों"
}

func (x inflector) directPlural(w lang.Word) string {
	if w.Gender == lang.Feminine {
		direct, _ := ending(w.Text, "ियों", "ियाँ", "इयों", "इयाँ", "ओं", "एँ", "ों", "ें")
		return direct
	}
	// The oblique hides which singular a noun has: लड़कों and किसानों, भेड़ियों and आदमियों.
	candidates := [][2]string{{"ियों", "िए"}, {"ियों", "ी"}, {"ियों", "ि"}, {"इयों", "ई"}, {"ुओं", "ुए"}, {"ुओं", "ू"}, {"ुओं", "ु"}, {"ाओं", "ा"}, {"ओं", "ए"}, {"ों", "े"}, {"ों", ""}}
	for _, c := range candidates {
		direct, ok := ending(w.Text, c[0], c[1])
		if ok && x.known(direct) && (c[1] != "े" || x.known(strings.TrimSuffix(direct, "े")+"ा")) {
			return direct
		}
	}
	direct, _ := ending(w.Text, "ियों", "ी", "इयों", "ई", "ओं", "", "ों", "")
	return direct
}
