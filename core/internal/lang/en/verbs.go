package en

import (
	"strings"

	"github.com/kadi/kadi/core/internal/lang"
)

// The irregular verbs, but for forms that are also the base form (put, come).
const (
	pastOnly = `arose ate awoke became began bit blew bore broke came chose did drank drew drove fell flew forbade forgave forgot froze
		gave grew hid knew overcame ran rang rode rose sang sank saw shook shrank spoke sprang stole swam swore threw took tore
		undertook was went withdrew woke wore wrote`
	participleOnly = `arisen awoken beaten been begun bitten blown born borne broken chosen done drawn driven drunk eaten fallen flown
		forbidden forgiven forgotten frozen given gone gotten grown hidden known ridden risen rung seen shaken shown shrunk spoken sprung
		stolen sung sunk sworn swum taken thrown torn undertaken withdrawn woken worn written`
	pastOrParticiple = `bent bought brought built burnt caught clung crept dealt dreamt dug fed felt fled flung fought found got had heard
		held hung kept knelt laid leapt learnt led left lent lit lost made meant met paid said sat sent shone shot slept slid sold sought
		spent spun stood struck stuck swept swung taught thought told understood wept won`
)

var (
	pasts       = lang.NewSet(pastOnly + " " + pastOrParticiple)
	participles = lang.NewSet(participleOnly + " " + pastOrParticiple)
	// unchanging verbs could be in the past, and are right as they stand if so.
	unchanging = lang.NewSet("beat bet burst cast cost cut hit hurt let put quit read set shut split spread")
	// basesInEd only look like regular pasts.
	basesInEd   = lang.NewSet("bleed breed embed exceed feed heed need proceed seed shed speed succeed")
	auxiliaries = lang.NewSet("is are was were has have had does do did can ca could will wo would shall should may might must ought ai")
	singulars   = map[string]string{"are": "is", "were": "was", "have": "has", "do": "does", "go": "goes"}
)

func regularPast(verb string) bool { return strings.HasSuffix(verb, "ed") && !basesInEd[verb] }

func (*inflector) Conjugate(v lang.Verb) string {
	form := expand(v)
	if v.Singular {
		form = singular(form)
	}
	if form == v.Form {
		return ""
	}
	return form
}

func expand(v lang.Verb) string {
	perfect := participles[v.Next] || regularPast(v.Next)
	switch v.Form {
	case "'s":
		if v.Next == "been" || v.Next == "got" || v.Next == "had" || !v.Links && (perfect || unchanging[v.Next] || v.Next == "come" || v.Next == "become" || v.Next == "run") {
			return "has"
		}
		return "is"
	case "'d":
		if perfect || v.Next == "better" {
			return "had"
		}
		return "would"
	case "'ll":
		return "will"
	case "'ve":
		return "have"
	case "'re":
		return "are"
	}
	return v.Form
}

func singular(verb string) string {
	ends := func(suffix string) bool { return strings.HasSuffix(verb, suffix) }
	switch {
	case singulars[verb] != "":
		return singulars[verb]
	case auxiliaries[verb], pasts[verb], participles[verb], unchanging[verb], regularPast(verb), verb == "be", len(verb) < 2:
		return verb
	case ends("ss"), ends("sh"), ends("ch"), ends("x"), ends("z"), ends("o"), ends("us"):
		return verb + "es"
	case ends("s"):
		return verb
	case ends("y") && !strings.ContainsRune("aeiou", rune(verb[len(verb)-2])):
		return verb[:len(verb)-1] + "ies"
	}
	return verb + "s"
}
