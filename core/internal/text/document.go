// Package text is a document as the stages see it: tokens with offsets into the
// untouched input, which gain tags and trees on the way.
package text

import (
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/lexicon"
)

// None stands for no token, and is the head of a root.
const None = -1

// Doc is one text.
type Doc struct {
	Text      string
	Lang      *lang.Language
	Lexicon   *lexicon.Lexicon
	Taxonomy  *lexicon.Taxonomy
	Tokens    []Token
	Sentences []Sentence
	// Skipped are emoji, Markdown marks and URLs: the stages read past them as they do spaces.
	Skipped []Range
}

// Range is half-open, in bytes or in tokens.
type Range struct{ Start, End int32 }

// Contains reports whether a position lies in the range.
func (r Range) Contains(at int32) bool { return r.Start <= at && at < r.End }

// Covers reports whether another range lies in this one.
func (r Range) Covers(other Range) bool { return r.Start <= other.Start && other.End <= r.End }

// Len is the range's size.
func (r Range) Len() int { return int(r.End - r.Start) }

// Sentence is a range of tokens.
type Sentence struct {
	Range
	Paragraph int32
}

// Token is one occurrence of a word. Its range is in bytes.
type Token struct {
	*Word
	Range
	// Head, FirstChild and NextSibling index Doc.Tokens, or are None. Children are in reading order.
	Head, FirstChild, NextSibling int32
	// Subtree is the tokens from the first descendant to the last.
	Subtree Range
	// Shape is the word's own, but Caseless in a sentence whose capitals say nothing.
	Shape       Shape
	SpaceBefore bool
	// Tag indexes the tagger's tags. Rival is its second choice where that came close, and else Tag again.
	Tag, Rival    uint8
	POS, RivalPOS POS
	// Lead grades how far the tag was ahead of its rival.
	Lead  uint8
	Rel   Rel
	Morph Morph
}

// Morph is the inflection of a noun, as tagged.
type Morph struct {
	Gender lang.Gender
	Number lang.Number
	Person uint8
}

// Sentence returns the tokens of a sentence.
func (d *Doc) Sentence(s Sentence) []Token { return d.Tokens[s.Start:s.End] }

// Bytes converts a non-empty range of tokens to one of bytes.
func (d *Doc) Bytes(tokens Range) Range {
	return Range{d.Tokens[tokens.Start].Start, d.Tokens[tokens.End-1].End}
}

// Slice is the text of a non-empty range of tokens.
func (d *Doc) Slice(tokens Range) string {
	r := d.Bytes(tokens)
	return d.Text[r.Start:r.End]
}

// Link works out children and subtrees from the heads of a sentence, which must form a forest.
func (d *Doc) Link(s Sentence) {
	for i := s.Start; i < s.End; i++ {
		t := &d.Tokens[i]
		t.FirstChild, t.NextSibling, t.Subtree = None, None, Range{i, i + 1}
	}
	for i := s.End - 1; i >= s.Start; i-- {
		t := &d.Tokens[i]
		if t.Head != None {
			t.NextSibling, d.Tokens[t.Head].FirstChild = d.Tokens[t.Head].FirstChild, i
		}
	}
	for i := s.Start; i < s.End; i++ {
		own := d.Tokens[i].Subtree
		for up := d.Tokens[i].Head; up != None && !d.Tokens[up].Subtree.Covers(own); up = d.Tokens[up].Head {
			subtree := &d.Tokens[up].Subtree
			*subtree = Range{min(subtree.Start, own.Start), max(subtree.End, own.End)}
		}
	}
}

// Child is the first child of a token that has one of the relations, or None.
func (d *Doc) Child(head int32, relations RelSet) int32 {
	c := d.Tokens[head].FirstChild
	for c != None && !relations.Has(d.Tokens[c].Rel) {
		c = d.Tokens[c].NextSibling
	}
	return c
}

// At is a token, or an empty one for None and past either end.
func (d *Doc) At(i int32) *Token {
	if uint(i) < uint(len(d.Tokens)) {
		return &d.Tokens[i]
	}
	return &outside
}

// Within is like At, but sees only one sentence.
func (d *Doc) Within(s Sentence, i int32) *Token {
	if s.Contains(i) {
		return &d.Tokens[i]
	}
	return &outside
}

// OutsideTag is the tag of the empty token.
const OutsideTag = 255

var outside = Token{Word: &Word{}, Head: None, FirstChild: None, NextSibling: None, Tag: OutsideTag, Rival: OutsideTag, SpaceBefore: true}
