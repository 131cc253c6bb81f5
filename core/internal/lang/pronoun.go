package lang

// Gender is grammatical or natural gender; zero is unknown.
type Gender uint8

// The genders.
const (
	Masculine Gender = iota + 1
	Feminine
	Neuter
)

// Number is grammatical number; zero is unknown.
type Number uint8

// The numbers.
const (
	Singular Number = iota + 1
	Plural
)

// Animacy says whether something is a person or an animal; zero is unknown.
type Animacy uint8

// The animacies.
const (
	Animate Animacy = iota + 1
	Inanimate
)

// Clash reports whether two attributes are both known, and differ.
func Clash[T ~uint8](a, b T) bool { return a != 0 && b != 0 && a != b }

// Citation is a pronoun with its case and possession taken away. The two languages
// use the values that they have words for.
type Citation uint8

// The citation forms. Their order is part of the weight format.
const (
	I Citation = iota + 1
	We
	You
	He
	She
	It
	They
	This       // also यह
	That       // also वह
	These      // also ये
	Those      // also वे
	Self       // a reflexive for every person: अपना, खुद
	Who        // a relative pronoun that counts as a mention: जो
	Here       // यहाँ
	There      // वहाँ
	Where      // जहाँ
	YouHonored // आप
	Citations
)

// Pronoun is what a pronoun's form says about its referent.
type Pronoun struct {
	Citation Citation
	// Person is 1, 2 or 3, and 0 for a reflexive of any person.
	Person     uint8
	Gender     Gender
	Number     Number
	Animacy    Animacy
	Possessive bool
	Reflexive  bool
	// Personal marks a third-person pronoun that usually stands for a noun phrase, unlike English "this".
	Personal bool
	// AlsoDeterminer marks a form that is no mention when it modifies a noun.
	AlsoDeterminer bool
	// Marker is the class of a postposition that is fused into the form.
	Marker Class
	// Oblique marks a form with any fused postposition: its verb does not agree with it.
	Oblique bool
}

// Locative reports whether the pronoun stands for a place.
func (p *Pronoun) Locative() bool { return p.Citation >= Here && p.Citation <= Where }
