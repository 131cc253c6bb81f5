package limeric

import (
	"slices"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// likeness is how the words of two names or nouns relate, from least alike to most.
type likeness uint8

const (
	unlike likeness = iota
	sharedWord
	otherFirstName
	describes
	otherNumber
	otherModifiers
	moreModifiers
	partOfName
	longerName
	fewerModifiers
	acronym
	firstName
	lastName
	sameCore
	sameWords
)

var likenesses = oneOf("no word in common", "a word in common", "one surname, but another first name", "one describes the other",
	"the same noun in another number", "the same noun with other modifiers", "the same noun with more modifiers", "part of the name",
	"a longer form of the name", "the same noun with fewer modifiers", "an acronym", "the first name", "the last name",
	"the same words up to the head", "the same words")

// match compares the active mention with a cluster's names and nouns.
type match struct {
	// with is the one that is most alike, or mention.None.
	with     int32
	likeness likeness
	// novel and dropped count the content words that only the active mention has, or only the other.
	novel, dropped uint8
	// alike and of count the cluster's names and nouns that have the same noun, and all of them.
	alike, of uint8
	// contrasts says that one of them picks out another thing of the kind, or bears another name.
	contrasts bool
}

func (x *extractor) compare(c *cluster) match {
	best := match{with: mention.None}
	var alike, of uint8
	var contrasts, named, related bool
	for _, i := range c.nouns[:c.nounCount] {
		other := &x.mentions[i]
		if x.active.Kind == mention.Pronoun {
			best.with = i
			continue
		}
		m := x.comparePair(x.active, other)
		if of++; m.likeness >= otherNumber {
			alike++
		}
		contrasts = contrasts || m.contrasts
		named = named || other.Name.Len() > 0 && other.Type == mention.Person
		related = related || other.Name.Len() > 0 && x.shareAName(x.active, other) || m.likeness == acronym
		if m.likeness >= best.likeness {
			best, best.with = m, i
		}
	}
	stranger := named && x.active.Name.Len() > 0 && x.active.Type == mention.Person && !related
	// "The driver" can be someone whom the text is about, but hardly one named once in passing.
	passing := named && c.size == 1 && x.active.Kind == mention.Nominal && best.likeness == unlike && x.mentions[c.latest].Role > mention.Existential && x.mentions[c.latest].Role < mention.Predicate
	best.alike, best.of, best.contrasts = alike, of, contrasts && best.likeness < sameWords || stranger || passing
	return best
}

func (x *extractor) comparePair(a, b *mention.Mention) (m match) {
	if a.Whole == b.Whole {
		return match{likeness: sameWords}
	}
	var picksA, picksB bool
	var shared uint8
	m.novel, shared, picksA = x.missing(a, b)
	if shared > 0 {
		m.dropped, _, picksB = x.missing(b, a)
	}
	sameNoun := a.Noun == b.Noun
	m.contrasts = sameNoun && picksA && picksB
	switch names := x.compareNames(a, b); {
	case a.Core == b.Core && !lang.Clash(a.Number, b.Number):
		m.likeness = sameCore
	case names != unlike:
		m.likeness = names
		m.contrasts = m.contrasts || names == otherFirstName && a.Type == mention.Person && b.Type == mention.Person
	case a.Letters != 0 && (a.Letters == b.Acronym || a.Letters == b.Letters), a.Acronym != 0 && a.Acronym == b.Letters:
		m.likeness = acronym
	case sameNoun && lang.Clash(a.Number, b.Number):
		m.likeness = otherNumber
	case sameNoun && m.novel == 0:
		m.likeness = fewerModifiers
	case sameNoun && m.dropped == 0:
		m.likeness = moreModifiers
	case sameNoun:
		m.likeness = otherModifiers
	case x.doc.At(b.Descriptor).Stem == a.Noun || x.doc.At(a.Descriptor).Stem == b.Noun:
		m.likeness = describes
	case shared > 0:
		m.likeness = sharedWord
	}
	return m
}

// maxCompared is how many words on each side of a head are compared.
const maxCompared = 8

func (x *extractor) around(m *mention.Mention) []text.Token {
	return x.doc.Tokens[max(m.Start, m.Head-maxCompared):min(m.End, m.Head+maxCompared)]
}

func hasStem(tokens []text.Token, stem uint64) bool {
	for i := range tokens {
		if tokens[i].Stem == stem {
			return true
		}
	}
	return false
}

// missing counts a's content words that b lacks and has, and says whether one that it lacks picks one thing of several.
func (x *extractor) missing(a, b *mention.Mention) (lacking, shared uint8, picks bool) {
	const content = 1<<text.Noun | 1<<text.Propn | 1<<text.Adj | 1<<text.Num | 1<<text.Verb | 1<<text.X
	ours, theirs := x.around(a), x.around(b)
	for i := range ours {
		switch t := &ours[i]; {
		case uint32(content)>>t.POS&1 == 0 && !t.Is(lang.Contrastive) || t.Is(lang.Indefinite):
		case hasStem(theirs, t.Stem):
			shared++
		default:
			lacking++
			picks = picks || t.Head == a.Head && (t.Is(lang.Contrastive) || t.POS == text.Num && t.Rel != text.Appos)
		}
	}
	return lacking, shared, picks
}

func (x *extractor) compareNames(a, b *mention.Mention) likeness {
	if a.Name.Len() == 0 || b.Name.Len() == 0 {
		return unlike
	}
	ours, theirs := x.name(a), x.name(b)
	within := func(part, whole []text.Token) bool {
		for i := range part {
			initial := len(part) > 1 && i < len(part)-1 && part[i].Norm[len(part[i].Norm)-1] == '.'
			if !initial && !hasStem(whole, part[i].Stem) {
				return false
			}
		}
		return true
	}
	sameLast := ours[len(ours)-1].Stem == theirs[len(theirs)-1].Stem
	switch {
	case within(ours, theirs) && sameLast:
		return lastName
	case within(ours, theirs) && ours[0].Stem == theirs[0].Stem:
		return firstName
	case within(ours, theirs):
		return partOfName
	case within(theirs, ours):
		return longerName
	case sameLast && ours[0].Prefixes[1] != theirs[0].Prefixes[1]:
		return otherFirstName
	}
	return unlike
}

func (x *extractor) shareAName(a, b *mention.Mention) bool {
	return slices.ContainsFunc(x.name(a), func(t text.Token) bool { return hasStem(x.name(b), t.Stem) })
}

func (x *extractor) name(m *mention.Mention) []text.Token {
	return x.doc.Tokens[max(m.Name.Start, m.Name.End-maxCompared):m.Name.End]
}
