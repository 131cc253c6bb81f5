// Package lang is what the stages need to know of a language. Each language has a
// package below this one, and no stage asks which it is working in.
package lang

import "strings"

// Language is the closed classes, spelling and inflection of one language.
// Its functions take words that are already folded.
type Language struct {
	Code string
	// Fold maps the spellings of a word, in lower case and without accents, to one.
	Fold func(word string) string
	// Clitic is the length in runes of a separate word that ends this one (n't), or 0.
	Clitic func(word string) int
	// Fuse returns the single word that two words can also be written as, or "".
	Fuse func(first, second string) string
	// Stem removes number and case from a noun.
	Stem func(word string) string
	// NameKey is what a given name is listed under in the lexicon.
	NameKey func(word string) string
	// Agreement is what the ending of a verb or adjective says about the noun it agrees with.
	Agreement func(word string) (Gender, Number)
	// Initials spells a word as the Latin letters that it abbreviates, or returns "".
	Initials func(word string) string
	// Initial is the Latin letter that a word gives to an acronym.
	Initial func(word string) byte
	// Inflector fits names into one text. Known reports whether a spelling is a word.
	Inflector func(text string, known func(word string) bool) Inflector

	Classes  map[string]Class
	Pronouns map[string]*Pronoun

	// Postpositions says that case markers follow their noun.
	Postpositions bool
	// BareModifiersRefer says that a common noun in a compound can be a mention (पार्टी अध्यक्ष).
	BareModifiersRefer bool
	// NounsHaveGender says that things are masculine or feminine too, so that gender is no sign of a person.
	NounsHaveGender bool
	// PluralHonours says that a plural pronoun or verb can stand for one respected person.
	PluralHonours bool
	// KeepsPossessiveMarker says that a possessor's mention includes its marker (Anna's).
	KeepsPossessiveMarker bool
	// HasReflexivePossessive says that a plain possessive cannot refer to its clause's subject.
	HasReflexivePossessive bool
}

// Class is the set of closed classes that a word belongs to.
type Class uint32

// The closed classes.
const (
	Abbreviation Class = 1 << iota // takes a full stop
	HyphenPrefix                   // stays joined to the word after its hyphen
	Title
	MaleTitle
	FemaleTitle
	Honorific // makes a name or noun respected
	Definite
	Indefinite
	Demonstrative
	Quantifier
	Negative
	RelativeDeterminer
	Contrastive // picks one of several: first, other, left
	PossessiveMarker
	ErgativeMarker
	AddresseeMarker
	LocativeMarker
	And
	CompanySuffix
	NameSuffix // Jr., III
	Particle   // follows a phrase without being part of it
	Interrogative
	AlsoAcronym // a pronoun that is a name when in capitals
)

// Add puts each of the space-separated words in a class.
func (l *Language) Add(class Class, words string) {
	for word := range strings.FieldsSeq(words) {
		l.Classes[l.Fold(word)] |= class
	}
}

// AddPronouns lists the space-separated forms of a pronoun.
func (l *Language) AddPronouns(pronoun Pronoun, forms string) {
	for form := range strings.FieldsSeq(forms) {
		l.Pronouns[l.Fold(form)] = &pronoun
	}
}
