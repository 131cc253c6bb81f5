// Package mention finds the phrases of a parsed text that may refer to something,
// and says what their words and place in the tree reveal.
package mention

import (
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/text"
)

// Version changes whenever the features do.
const Version = 1

// None stands for no mention.
const None = text.None

// Mention is a candidate phrase. Its range, and every other position in it, is in tokens.
type Mention struct {
	text.Range
	Head, Sentence int32
	Pronoun        *lang.Pronoun
	Kind           Kind
	Form           Form
	// Conjuncts is 2 or more for "X and Y", whose head is that of X, and else 0.
	Conjuncts uint8
	Attributes
	Type Type
	// Expects is set for a pronoun.
	Expects Expectation
	// Likelihood grades, from 0 to 9, how likely the mention is to be in any chain.
	Likelihood uint8
	// Recurs counts other uses of its noun in the text, up to 3 on each side.
	Recurs uint8
	Place
	Wording
	Voice
	// Anchors are the mentions that grammar or dialogue ties this one to, or None.
	Anchors [Anchors]int32
	// Rule says why Anchors[Bound] is required.
	Rule Rule
}

// Kind is the paper's three types of mention.
type Kind uint8

// The kinds.
const (
	Name Kind = iota
	Nominal
	Pronoun
)

// Form is a finer kind. A pronoun's form is Pronominal plus its citation form.
type Form uint8

// The forms.
const (
	Proper Form = iota
	Definite
	Indefinite
	Demonstrative
	Possessed
	Bare
	BarePlural
	Quantified
	Negated
	Conjoined
	Relative
	Modifier
	Pronominal
)

// Type is what sort of thing a mention names, in GUM's classes.
type Type uint8

// The entity types.
const (
	Abstract Type = iota
	Person
	Animal
	Organisation
	Location
	Object
	Event
	Time
	Substance
	Plant
	Types
)

// Attributes are what a mention must agree in. A sure attribute can rule a link out; the others only weigh against it.
type Attributes struct {
	Gender                              lang.Gender
	Number                              lang.Number
	Animacy                             lang.Animacy
	SureGender, SureNumber, SureAnimacy bool
	// Honoured marks one person who is spoken of in the plural, or with an honorific.
	Honoured bool
	// Hinted marks attributes that the caller gave.
	Hinted bool
}

// Role is a mention's grammatical function, most prominent first.
type Role uint8

// The roles.
const (
	Subject Role = iota
	Existential
	DirectObject
	IndirectObject
	Oblique
	Possessor
	Complement // of a noun: the roof of [the house]
	Predicate
	Vocative
	Other
)

// Place is where a mention stands in its tree.
type Place struct {
	Role Role
	// Governor is the word that the mention depends on, Clause the predicate of its
	// clause, and Marker its preposition or postposition. Each may be None.
	Governor, Clause, Marker int32
	// Depth counts the clauses above its own, and Nesting the noun phrases around it within that clause.
	Depth, Nesting uint8
	// Conjunct marks a member of a coordination.
	Conjunct bool
}

// Voice is who utters a mention.
type Voice struct {
	// Utterance numbers quotations and turns from 1; 0 is the narrator.
	Utterance int32
	Quoted    bool
	// Conversation grades, from 0 to 3, how much the paragraphs around look like the turns of unnamed speakers.
	Conversation uint8
	// Answers says that the paragraph before ends in a question.
	Answers bool
	// Party numbers, from 1, the named speaker that the mention is known to refer to.
	Party int32
}

// Anchor is a kind of tie between two mentions.
type Anchor uint8

// The anchors.
const (
	// Bound is a mention that this one must corefer with.
	Bound Anchor = iota
	// OwnSubject is the subject of the mention's clause, spoken or understood.
	OwnSubject
	// OuterSubject is the subject of the clause above.
	OuterSubject
	// Owner is the mention's possessor.
	Owner
	// Host is the phrase that the mention, or its relative clause, stands in apposition to.
	Host
	Speaker
	Addressee
	// LastSpeaker spoke the utterance before, and EarlierSpeaker the one before that.
	LastSpeaker
	EarlierSpeaker
	Anchors
)

// Rule is a reason for a required link.
type Rule uint8

// The rules.
const (
	NoRule Rule = iota
	ByReflexive
	ByCorrelative
	BySpeaker
	ByAddressee
	ByHint
	ByAcronym
)

// Person is the grammatical person, which is 0 for a reflexive that serves all three.
func (m *Mention) Person() uint8 {
	if m.Pronoun != nil {
		return m.Pronoun.Person
	}
	return 3
}

// Reflexive reports whether the mention is a reflexive pronoun.
func (m *Mention) Reflexive() bool { return m.Pronoun != nil && m.Pronoun.Reflexive }

// Citation is a pronoun's citation form, and 0 for other mentions.
func (m *Mention) Citation() lang.Citation {
	if m.Pronoun != nil {
		return m.Pronoun.Citation
	}
	return 0
}

// Bind requires the mention to corefer with another, unless it is bound already.
func (m *Mention) Bind(to int32, rule Rule) {
	if to != None && m.Rule == NoRule {
		m.Anchors[Bound], m.Rule = to, rule
	}
}
