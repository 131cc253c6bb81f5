package lang

import "strings"

// Inflector is the grammar that it takes to put a name where another mention stood.
// Its methods leave their arguments unchanged.
type Inflector interface {
	// Genitive reports whether a preposition or postposition joins two nouns into one name.
	Genitive(word string) bool
	// Repeat turns a phrase into what a second mention would say: "a dog" into "the dog".
	// It fails for a phrase that picks out nothing, such as "no dog".
	Repeat(p Phrase) (Phrase, bool)
	// Inflect gives a phrase the case of a slot, or fails if only a pronoun can stand there.
	// The zero slot gives the dictionary form. A marker that it adds is a Modifier if it
	// agrees with what is possessed.
	Inflect(p Phrase, slot Slot) ([]Word, bool)
	// Conjugate is the form of a verb once its subject is a noun, or "" if it stays as it is.
	Conjugate(v Verb) string
}

// Phrase is a short name for an entity.
type Phrase struct {
	Words  []Word
	Number Number
	// Named marks a phrase that starts with a proper name, and Possessed one that starts with a possessor.
	Named, Possessed bool
	// Generic marks a phrase with no determiner that probably speaks of a whole kind.
	Generic bool
	// Oblique marks a phrase that stood before a postposition.
	Oblique bool
}

// Word is one word of a phrase.
type Word struct {
	// Text is as written, and Norm folded.
	Text, Norm  string
	SpaceBefore bool
	// Opens marks the first word of the phrase, and of each member of a coordination.
	Opens  bool
	Part   Part
	Gender Gender
	Number Number
	// Token is where the word stands in its document. An added word has none, and 0 here.
	Token int32
}

// Part is what a word does in its phrase.
type Part uint8

// The parts.
const (
	Fixed    Part = iota // never inflected, as the words of a proper name
	Numeral              // counts the next head
	Modifier             // agrees with the next head
	Head                 // a common noun that takes the phrase's case
)

// Slot is the place of the mention that a phrase replaces.
type Slot struct {
	// Pronoun is nil for a nominal. Form is the pronoun's folded spelling.
	Pronoun *Pronoun
	Form    string
	// Before and After are the nearest folded words of the sentence, nearest first, or "".
	Before, After [2]string
	// Subject and Possessor are the mention's role in the tree.
	Subject, Possessor bool
	// Marked says that a postposition follows, which stays in the text.
	Marked bool
}

// Verb is a finite verb whose subject has been replaced.
type Verb struct {
	// Form is folded. Next is the verb or predicate that an auxiliary goes with.
	Form, Next string
	// Links marks a copula or the auxiliary of a passive.
	Links bool
	// Singular says that a singular has replaced a plural pronoun.
	Singular bool
}

// Added is a word that inflection puts in.
func Added(text string) Word { return Word{Text: text, Norm: text, SpaceBefore: true} }

// Join writes words out.
func Join(words []Word) string {
	var b strings.Builder
	for i, w := range words {
		if i > 0 && w.SpaceBefore {
			b.WriteByte(' ')
		}
		b.WriteString(w.Text)
	}
	return b.String()
}

// Set is a closed list of words.
type Set map[string]bool

// NewSet takes words with spaces between them.
func NewSet(words string) Set {
	set := Set{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
