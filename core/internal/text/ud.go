package text

import (
	"slices"
	"strings"
)

// POS is a part of speech of Universal Dependencies.
type POS uint8

// The parts of speech, in the order of posNames.
const (
	X POS = iota
	Adj
	Adp
	Adv
	Aux
	Cconj
	Det
	Intj
	Noun
	Num
	Part
	Pron
	Propn
	Punct
	Sconj
	Sym
	Verb
)

var posNames = strings.Fields("X ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB")

// ParsePOS returns X for an unknown name.
func ParsePOS(name string) POS { return POS(max(slices.Index(posNames, name), 0)) }

func (p POS) String() string { return posNames[p] }

// IsNoun reports whether this is a common or proper noun.
func (p POS) IsNoun() bool { return p == Noun || p == Propn }

// Rel is a relation of Universal Dependencies.
type Rel uint8

// The relations, in the order of relNames.
const (
	Dep Rel = iota
	Root
	Nsubj
	NsubjPass
	NsubjOuter
	Csubj
	Obj
	Iobj
	Obl
	OblAgent
	OblUnmarked
	Nmod
	NmodPoss
	NmodDesc
	NmodUnmarked
	Appos
	Compound
	CompoundPrt
	Flat
	Fixed
	Amod
	Nummod
	DetRel
	DetPredet
	Case
	Mark
	Cc
	CcPreconj
	Conj
	Acl
	AclRelcl
	Advcl
	AdvclRelcl
	Advmod
	AuxRel
	AuxPass
	Cop
	Ccomp
	Xcomp
	Parataxis
	Expl
	Vocative
	Discourse
	Reparandum
	List
	Orphan
	Dislocated
	PunctRel
	Rels
)

var relNames = strings.Fields(`dep root nsubj nsubj:pass nsubj:outer csubj obj iobj obl obl:agent obl:unmarked
	nmod nmod:poss nmod:desc nmod:unmarked appos compound compound:prt flat fixed amod nummod det det:predet case mark
	cc cc:preconj conj acl acl:relcl advcl advcl:relcl advmod aux aux:pass cop ccomp xcomp parataxis expl vocative
	discourse reparandum list orphan dislocated punct`)

// ParseRel drops a subtype that it does not know, and returns Dep for an unknown relation.
func ParseRel(name string) Rel {
	if i := slices.Index(relNames, name); i >= 0 {
		return Rel(i)
	}
	base, _, _ := strings.Cut(name, ":")
	return Rel(max(slices.Index(relNames, base), 0))
}

func (r Rel) String() string { return relNames[r] }

// RelSet is a set of relations, built as 1<<Obj | 1<<Iobj.
type RelSet uint64

// Sets that several stages use.
const (
	Subjects RelSet = 1<<Nsubj | 1<<NsubjPass | 1<<NsubjOuter
	Objects  RelSet = 1<<Obj | 1<<Iobj
	Obliques RelSet = 1<<Obl | 1<<OblAgent | 1<<OblUnmarked
	Clauses  RelSet = 1<<Root | 1<<Ccomp | 1<<Xcomp | 1<<Advcl | 1<<AdvclRelcl | 1<<Acl | 1<<AclRelcl | 1<<Csubj | 1<<Parataxis
)

// Has reports whether the relation is in the set.
func (s RelSet) Has(r Rel) bool { return s>>r&1 != 0 }
