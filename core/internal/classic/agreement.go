package classic

import (
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
)

// Agreement is what a pronoun must share with its antecedent. What a hint says is enforced regardless.
type Agreement struct{ Gender, Number, Animacy bool }

func (r *reading) agrees(pronoun *mention.Mention, e *entity) bool {
	language := r.doc.Lang
	// An animal is "it" as well as "she".
	eitherWay := e.sort == mention.Animal && !e.Hinted && !language.NounsHaveGender
	switch {
	case (r.agreement.Gender || e.Hinted && e.SureGender) && lang.Clash(pronoun.Gender, e.Gender) && !eitherWay && !pronoun.Pronoun.Locative():
		return false
	case (r.agreement.Number || e.Hinted) && !sameNumber(pronoun, e, language):
		return false
	case (r.agreement.Animacy || e.Hinted) && !eitherWay:
		return r.sameAnimacy(pronoun, e)
	}
	return true
}

func sameNumber(pronoun *mention.Mention, e *entity, language *lang.Language) bool {
	switch {
	case language.PluralHonours && pronoun.Number == lang.Plural && (e.Honoured || e.sort == mention.Person):
		return true
	case e.Hinted && e.sort == mention.Organisation && pronoun.Citation() == lang.It:
		return true
	}
	return !lang.Clash(pronoun.Number, e.Number)
}

// sameAnimacy takes the agent of a ने clause to be alive, or an organisation.
func (r *reading) sameAnimacy(pronoun *mention.Mention, e *entity) bool {
	if pronoun.Marks(r.doc, lang.ErgativeMarker) {
		return e.Animacy != lang.Inanimate || e.sort == mention.Organisation
	}
	return !lang.Clash(pronoun.Animacy, e.Animacy)
}

// describe takes an entity's attributes from its latest noun, but for what is known better.
func (e *entity) describe(noun *mention.Mention, language *lang.Language) {
	if e.Hinted {
		return
	}
	known := e.Attributes
	e.Attributes, e.sort = noun.Attributes, noun.Type
	switch {
	case noun.SureGender || noun.Kind != mention.Name:
	case known.SureGender:
		e.Gender, e.SureGender = known.Gender, true
	case language.NounsHaveGender:
		e.Gender = 0 // the tagger's guess at a name, which is too weak to rule it out
	}
}

// learn fills in what was unknown of an entity from one of its pronouns.
func (e *entity) learn(pronoun *mention.Mention, language *lang.Language) {
	if e.Gender == 0 {
		e.Gender = pronoun.Gender
	}
	if e.Number == 0 && (pronoun.Number == lang.Singular || !language.PluralHonours) {
		e.Number = pronoun.Number
	}
	if e.Animacy == 0 && !e.Hinted {
		e.Animacy = pronoun.Animacy
	}
}
