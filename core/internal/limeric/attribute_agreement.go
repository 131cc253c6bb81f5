package limeric

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
)

// pool is the values of an attribute that a cluster's mentions have: a bit for each value
// that one may have and, four bits higher, for each that one surely has.
type pool uint8

func pooled[T ~uint8](value T, sure bool) pool {
	if sure {
		return 0x11 << value &^ 0x11
	}
	return 1 << value &^ 1
}

// accord is how an attribute of the active mention fits a pool.
type accord uint8

const (
	unknownHere accord = iota
	unknownThere
	agreesSurely
	agrees
	mixed
	differs
	differsSurely
)

var accords = oneOf("is unknown", "is unknown for the cluster", "surely agrees", "agrees", "agrees with part of the cluster", "differs", "surely differs")

func fit[T ~uint8](value T, p pool) accord {
	bit, sure := pool(1)<<value, p>>4
	switch {
	case value == 0:
		return unknownHere
	case p == 0:
		return unknownThere
	case sure == bit:
		return agreesSurely
	case sure != 0 && sure&bit == 0:
		return differsSurely
	case p == bit:
		return agrees
	case p&bit != 0:
		return mixed
	}
	return differs
}

var (
	genderFit    = define(Agreement, "gender", "gender {} (sure of its own: {})", accords, yesOrNo)
	numberFit    = define(Agreement, "number", "number {} (honorifics: {})", accords, flags("the mention", "the cluster"))
	animacyFit   = define(Agreement, "animacy", "animacy {}", accords)
	allFit       = define(Agreement, "all", "gender {}, number {} and animacy {}", accords, accords, accords)
	typeFit      = define(Agreement, "type", "the mention is {} and the cluster is {}", types, types)
	typeNumber   = define(Agreement, "type-number", "the cluster is {}, number {}, and its noun is {}", types, accords, kinds)
	markerType   = define(Agreement, "marker-type", "{} for {} as {}", word, types, roles)
	nounUsage    = define(Agreement, "usage", "{} for a word usually {}", forms, usages)
	nameGender   = define(Agreement, "given-name", "gender {} with a given name that is {}", accords, oneOf("unknown", "male", "mostly male", "male or female", "mostly female", "female"))
	nounAgency   = define(Agreement, "agency", "its noun's grade as an agent is {} and as a place {}; the mention is an agent: {}", number, number, yesOrNo)
	expectedType = define(Agreement, "expected", "the cluster's type is {} in this place (it is a person: {})", oneOf("very rare", "rare", "ordinary", "common", "very common"), yesOrNo)
	ownIdentity  = define(Agreement, "own-type", "the mention is {}", types)
	usages       = oneOf("unknown", "he", "mostly he", "he or she", "mostly she", "she", "it", "mostly it", "it or they", "they", "found with any pronoun")
)

func attributeAgreement(x *extractor) {
	m, c := x.active, x.cluster
	if c == nil {
		x.add(ownIdentity, uint64(m.Type), 0, 0)
		return
	}
	gender, number, animacy := uint64(fit(m.Gender, c.genders)), uint64(fit(m.Number, c.numbers)), uint64(fit(m.Animacy, c.animacies))
	x.add(genderFit, gender, hash.Bool(m.SureGender), 0)
	x.add(numberFit, number, hash.Bool(m.Honoured)|hash.Bool(c.honoured)<<1, 0)
	x.addRare(allFit, gender, number, animacy)
	if m.Kind != mention.Pronoun {
		x.add(typeFit, uint64(m.Type), uint64(c.sort), 0)
		return
	}
	x.add(animacyFit, animacy, 0, 0)
	if x.noun != nil {
		head := x.head(x.noun)
		x.add(typeNumber, uint64(c.sort), number, uint64(x.noun.Kind))
		x.addRare(markerType, x.head(m).Key, uint64(c.sort), uint64(m.Role))
		x.addRare(nounUsage, uint64(m.Form), uint64(head.Usage), 0)
		if x.noun.Name.Len() > 0 {
			x.addRare(nameGender, gender, uint64(x.doc.Tokens[x.noun.Name.Start].Given), 0)
		}
		x.add(expectedType, m.Expects.Of(min(c.sort, mention.Types-1)), hash.Bool(c.sort == mention.Person), 0)
		if head.Agent > 1 || head.Place > 1 || x.doc.Lang.Postpositions {
			x.add(nounAgency, uint64(head.Agent), uint64(head.Place), hash.Bool(m.Marks(x.doc, lang.ErgativeMarker)))
		}
	}
}
