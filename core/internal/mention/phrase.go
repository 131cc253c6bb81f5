package mention

import (
	"slices"
	"strings"
	"unicode"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/text"
)

// What keeps a name short.
const (
	maxAdjectives    = 2
	maxModifierWords = 5
	maxInnerWords    = 5 // of a possessor or a complement, with its marker
	maxInnerDepth    = 2
)

// phrasing picks the words of a short name from a tree.
type phrasing struct {
	doc     *text.Doc
	grammar lang.Inflector
}

// Phrase is a mention as a short name: with its determiner, nearest modifiers and genitive,
// and without clauses, appositions, parentheses, its own case marker or line breaks.
func (m *Mention) Phrase(doc *text.Doc) lang.Phrase {
	// A span may leave out its determiner, as the Hindi corpus often does, but "every" matters to a name.
	if determiner := doc.Child(m.Head, 1<<text.DetRel); determiner != None && determiner < m.Start {
		whole := *m
		whole.Start, m = determiner, &whole
	}
	x := phrasing{doc, NewInflector(doc)}
	p := lang.Phrase{Number: m.Number, Oblique: m.oblique(doc), Named: m.Name.Len() > 0 || doc.Tokens[m.Head].POS == text.Propn}
	if m.Conjuncts > 0 {
		p.Words = x.coordination(m)
	} else {
		p.Words = x.noun(m, 0)
		p.Words[0].Opens = true
	}
	for i := range p.Words {
		if w := &p.Words[i]; w.Token == m.Head && m.Conjuncts == 0 {
			// The verb or a title may have said more of the head than its tag does.
			w.Gender, w.Number = m.Gender, m.Number
		}
	}
	p.Possessed = doc.Child(m.Head, 1<<text.NmodPoss) != None && p.Words[0].Token < m.Head
	p.Generic = m.Role == Subject
	return p
}

func (x phrasing) word(at int32, part lang.Part) lang.Word {
	t := &x.doc.Tokens[at]
	written := x.doc.Text[t.Start:t.End]
	if strings.ContainsFunc(written, unicode.IsSpace) {
		written = strings.Join(strings.Fields(written), " ")
	}
	return lang.Word{Text: written, Norm: t.Norm, SpaceBefore: t.SpaceBefore, Part: part, Gender: t.Morph.Gender, Number: t.Morph.Number, Token: at}
}

// member describes a noun inside a mention, as far as naming it needs.
func (x phrasing) member(head int32) *Mention {
	m := &Mention{Range: x.doc.Tokens[head].Subtree, Head: head, Type: Person}
	if x.doc.Child(head, 1<<text.DetRel) != None {
		m.Type = Organisation
	}
	m.findName(x.doc)
	return m
}

func (x phrasing) coordination(m *Mention) []lang.Word {
	words := x.noun(x.member(m.Head), 0)
	words[0].Opens = true
	for c := x.doc.Tokens[m.Head].FirstChild; c != None; c = x.doc.Tokens[c].NextSibling {
		if x.doc.Tokens[c].Rel != text.Conj || c < m.Head || c >= m.End {
			continue
		}
		member := x.noun(x.member(c), 0)
		if member[0].Token <= words[len(words)-1].Token {
			continue
		}
		if and := x.doc.Child(c, 1<<text.Cc); and != None {
			words = append(words, x.word(and, lang.Fixed))
		} else {
			words = append(words, lang.Word{Text: ",", Norm: ","})
		}
		member[0].Opens, member[0].SpaceBefore = true, true
		words = append(words, member...)
	}
	return words
}

// noun returns at least one word, in reading order.
func (x phrasing) noun(m *Mention, depth int) []lang.Word {
	var words []lang.Word
	if m.Name.Len() > 0 {
		words = x.properName(m, depth)
	} else {
		words = x.commonNoun(m, depth)
	}
	words = x.withHyphens(words, x.doc.Tokens[m.Head].Subtree)
	for i := 1; i < len(words); i++ {
		words[i].SpaceBefore = words[i].SpaceBefore || words[i].Token != words[i-1].Token+1
	}
	return words
}

func (x phrasing) properName(m *Mention, depth int) []lang.Word {
	doc, name := x.doc, m.Name
	for name.Start > m.Start && doc.Tokens[name.Start-1].Is(lang.Title) && doc.Tokens[name.Start-1].Shape != text.Lower {
		name.Start--
	}
	for name.End < doc.Tokens[m.Head].Subtree.End && doc.Tokens[name.End].Is(lang.Honorific|lang.CompanySuffix|lang.NameSuffix) {
		name.End++
	}
	var words []lang.Word
	for i := name.Start; i < name.End; i++ {
		words = append(words, x.word(i, lang.Fixed))
	}
	if !name.Contains(m.Head) {
		return words
	}
	thing := m.Type != Person
	// St Mary's Hospital and the Bank of India are names throughout, unlike Google's Sundar Pichai.
	if owner := doc.Child(m.Head, 1<<text.NmodPoss); thing && doc.At(owner).POS == text.Propn && !doc.Lang.Postpositions && doc.Tokens[owner].Subtree.End == name.Start {
		words = append(x.inner(owner, depth), words...)
	}
	if the := doc.Child(m.Head, 1<<text.DetRel); doc.At(the).Is(lang.Definite) && the < words[0].Token && (thing || the == name.Start-1) {
		words = slices.Insert(words, 0, x.word(the, lang.Fixed))
	}
	return x.withTail(words, m, depth, func(marker, noun *text.Token) bool {
		// A name that is also a common noun may need any preposition: Department for Education.
		binds := x.grammar.Genitive(marker.Norm) || doc.Tokens[m.Head].Sense != 0 && !marker.Is(lang.LocativeMarker)
		return thing && noun.POS == text.Propn && binds
	})
}

func (x phrasing) commonNoun(m *Mention, depth int) []lang.Word {
	doc := x.doc
	words := []lang.Word{x.word(m.Head, lang.Head)}
	var before []int32
	for c := doc.Tokens[m.Head].FirstChild; c != None && c < m.Head; c = doc.Tokens[c].NextSibling {
		before = append(before, c)
	}
	adjectives := 0
	for _, c := range slices.Backward(before) {
		var more []lang.Word
		switch t := &doc.Tokens[c]; {
		case t.Rel == text.NmodPoss, t.Rel == text.Nmod && x.grammar.Genitive(doc.Tokens[t.Subtree.End-1].Norm), t.Pronoun != nil && t.Pronoun.Possessive:
			more = x.inner(c, depth)
		case !m.Contains(c):
		case t.Rel == text.Nummod:
			more = x.modifier(c, lang.Numeral)
		case t.Rel == text.Compound || t.Rel == text.NmodDesc:
			more = x.modifier(c, lang.Fixed)
		case t.Rel == text.DetRel:
			more = x.modifier(c, lang.Modifier)
		case t.Rel == text.Amod && (adjectives < maxAdjectives || t.Is(lang.Quantifier)):
			more = x.modifier(c, lang.Modifier)
			adjectives++
		}
		if len(more) > 0 && more[len(more)-1].Token < words[0].Token {
			words = append(more, words...)
		}
	}
	return x.withTail(words, m, depth, func(marker, _ *text.Token) bool { return x.grammar.Genitive(marker.Norm) })
}

// withTail adds what follows a head directly and belongs to its name: a number, or a complement that is accepted.
func (x phrasing) withTail(words []lang.Word, m *Mention, depth int, accepts func(marker, noun *text.Token) bool) []lang.Word {
	doc := x.doc
	for c := doc.Tokens[m.Head].FirstChild; c != None; c = doc.Tokens[c].NextSibling {
		switch t := &doc.Tokens[c]; {
		case t.Subtree.Start != words[len(words)-1].Token+1:
		case t.Is(lang.Honorific) && t.Subtree.Len() == 1:
			words = append(words, x.word(c, lang.Fixed))
		case !m.Contains(c):
		case t.Rel == text.Flat || t.Rel == text.Compound || t.Rel == text.Nummod || t.POS == text.Num && t.Subtree.Len() == 1:
			if doc.Tokens[t.Subtree.Start].POS != text.Punct {
				words = append(words, x.modifier(c, lang.Fixed)...)
			}
		case t.Rel == text.Nmod && doc.Child(c, 1<<text.Case) == t.Subtree.Start && accepts(&doc.Tokens[t.Subtree.Start], t):
			words = append(words, x.inner(c, depth)...)
		}
	}
	return words
}

// modifier is a whole subtree, or nothing if that is long or holds more than plain words.
func (x phrasing) modifier(head int32, part lang.Part) []lang.Word {
	var words []lang.Word
	subtree := x.doc.Tokens[head].Subtree
	for i := subtree.Start; i < subtree.End; i++ {
		switch t := &x.doc.Tokens[i]; {
		case len(words) == maxModifierWords, t.Norm == "(", t.Norm == "[", t.Rel == text.AclRelcl, t.Rel == text.Case && x.doc.Lang.Postpositions:
			return nil
		case t.POS == text.Punct && i != head:
		case i == head || t.POS == text.Adj || t.POS == text.Part:
			words = append(words, x.word(i, part))
		default:
			words = append(words, x.word(i, lang.Fixed))
		}
	}
	return words
}

// inner is a possessor or a complement with its marker, or nothing if it is long.
func (x phrasing) inner(head int32, depth int) []lang.Word {
	doc := x.doc
	if t := &doc.Tokens[head]; t.Pronoun != nil && (t.Pronoun.Possessive || t.Rel == text.NmodPoss && doc.Child(head, 1<<text.Case) == None) {
		return []lang.Word{x.word(head, lang.Modifier)}
	}
	marker, last := doc.Child(head, 1<<text.Case), lastConjunct(doc, head)
	if marker == None && last != None {
		marker = doc.Child(last, 1<<text.Case)
	}
	if depth == maxInnerDepth || marker == None {
		return nil
	}
	m := x.member(head)
	var words []lang.Word
	if last == None {
		words = x.noun(m, depth+1)
	} else if m.Len() <= maxInnerWords+1 {
		words = x.coordination(m)
	}
	if len(words) == 0 || len(words) >= maxInnerWords {
		return nil
	}
	for i := range words {
		words[i].Part, words[i].Opens = lang.Fixed, false
	}
	if marker < head {
		return slices.Insert(words, 0, x.word(marker, lang.Fixed))
	}
	return append(words, x.word(marker, lang.Modifier))
}

// withHyphens completes the words that hyphens join, within a subtree: mother-in-law, COVID-19.
func (x phrasing) withHyphens(words []lang.Word, within text.Range) []lang.Word {
	joins := func(at int32) bool {
		return within.Contains(at-1) && within.Contains(at+1) && x.doc.Tokens[at].Norm == "-" && !x.doc.Tokens[at].SpaceBefore && !x.doc.Tokens[at+1].SpaceBefore
	}
	var out []lang.Word
	for i, w := range words {
		from, to := w.Token, w.Token
		for joins(from-1) && (len(out) == 0 || from-2 > out[len(out)-1].Token) {
			from -= 2
		}
		for joins(to+1) && (i == len(words)-1 || to+1 < words[i+1].Token) {
			if to++; i == len(words)-1 || to+1 < words[i+1].Token {
				to++
			}
		}
		for at := from; at <= to; at++ {
			if at == w.Token {
				out = append(out, w)
			} else {
				out = append(out, x.word(at, lang.Fixed))
			}
		}
	}
	return out
}
