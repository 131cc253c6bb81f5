// Package tagger gives tokens a part of speech, and nouns their gender, number and person.
package tagger

import (
	"slices"
	"strings"

	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/text"
	"github.com/kadi/kadi/core/internal/weightfile"
)

// Version changes whenever the features do.
const Version = 1

// Tagset is the pairs of universal and treebank tags, written "NOUN NNS", commonest first.
type Tagset struct {
	names []string
	pos   []text.POS
}

// NewTagset takes the names of the tags.
func NewTagset(names []string) Tagset {
	set := Tagset{names: names}
	for _, name := range names {
		upos, _, _ := strings.Cut(name, " ")
		set.pos = append(set.pos, text.ParsePOS(upos))
	}
	return set
}

// Len is the number of tags.
func (s *Tagset) Len() int { return len(s.names) }

// POS is a tag's universal part of speech.
func (s *Tagset) POS(tag uint8) text.POS { return s.pos[tag] }

// XPOS is the treebank's own name of a tag.
func (s *Tagset) XPOS(tag uint8) string {
	_, xpos, _ := strings.Cut(s.names[tag], " ")
	return xpos
}

// Set tags a token. A pair that is not in the set becomes the commonest tag of its part of speech.
func (s *Tagset) Set(t *text.Token, upos, xpos string) {
	t.POS = text.ParsePOS(upos)
	tag := slices.Index(s.names, upos+" "+xpos)
	if tag < 0 {
		tag = max(slices.Index(s.pos, t.POS), 0)
	}
	t.Tag, t.Rival, t.RivalPOS = uint8(tag), uint8(tag), t.POS
}

// Model is a trained tagger.
type Model struct {
	Tagset
	Tags, Morphs *perceptron.Table
}

// MorphClasses counts the pairs of gender (unknown, masculine, feminine) and number.
const MorphClasses = 6

// MorphClass is the class that stands for an inflection.
func MorphClass(m text.Morph) int { return int(m.Gender%3)*2 + int(hash.Bool(m.Number == lang.Plural)) }

// closeCall is the lead below which the parser is told the runner-up too.
const closeCall = 24 * perceptron.Unit

// Tag tags a sentence from left to right.
func (m *Model) Tag(doc *text.Doc, s text.Sentence) {
	var features [40]uint64
	var buffer [perceptron.MaxClasses]int32
	scores := buffer[:m.Len()]
	for i := s.Start; i < s.End; i++ {
		t := &doc.Tokens[i]
		m.Tags.Score(Features(features[:0], doc, s, i), scores)
		best := perceptron.Best(scores)
		scores[best] -= closeCall
		rival := perceptron.Best(scores)
		t.Tag, t.Rival, t.POS, t.RivalPOS = uint8(best), uint8(rival), m.pos[best], m.pos[rival]
		t.Lead = uint8((scores[best] + closeCall - scores[rival]) / (closeCall / 8))
	}
}

// Inflect sets the gender, number and person of a tagged sentence's nouns and pronouns.
func (m *Model) Inflect(doc *text.Doc, s text.Sentence) {
	var features [24]uint64
	var scores [MorphClasses]int32
	for i := s.Start; i < s.End; i++ {
		switch t := &doc.Tokens[i]; {
		case t.POS.IsNoun():
			m.Morphs.Score(MorphFeatures(features[:0], doc, s, i), scores[:])
			class := perceptron.Best(scores[:])
			t.Morph = text.Morph{Gender: lang.Gender(class / 2), Number: lang.Number(class%2 + 1), Person: 3}
		case t.POS == text.Pron && t.Pronoun != nil:
			t.Morph = text.Morph{Gender: t.Pronoun.Gender, Number: t.Pronoun.Number, Person: t.Pronoun.Person}
		default:
			t.Morph = text.Morph{}
		}
	}
}

// Features describes a token, given the tags before it.
func Features(f []uint64, doc *text.Doc, s text.Sentence, i int32) []uint64 {
	t := &doc.Tokens[i]
	p1, p2, n1, n2 := doc.Within(s, i-1), doc.Within(s, i-2), doc.Within(s, i+1), doc.Within(s, i+2)
	tag1, tag2 := uint64(p1.Tag), uint64(p2.Tag)
	cluster, next := uint64(t.Cluster), uint64(n1.Cluster)
	shape := uint64(t.Shape)<<1 | hash.Bool(i == s.Start || i == s.Start+1 && p1.Shape == text.Marks)
	parts := uint64(t.Parts)
	verb := uint64(text.OutsideTag)
	for j := i - 1; j >= max(s.Start, i-10); j-- {
		if before := &doc.Tokens[j]; before.POS == text.Verb || before.POS == text.Aux || before.POS == text.Sconj {
			verb = uint64(before.Tag)
			break
		}
	}
	return append(f,
		hash.Of(1, t.Key),
		hash.Of(2, uint64(t.Suffixes[0])),
		hash.Of(3, uint64(t.Suffixes[1])),
		hash.Of(4, uint64(t.Suffixes[2])),
		hash.Of(5, uint64(t.Suffixes[3])),
		hash.Of(6, uint64(t.Prefixes[0])),
		hash.Of(7, uint64(t.Prefixes[1])),
		hash.Of3(8, shape, uint64(t.Capital)),
		hash.Of4(9, shape, uint64(p1.Shape), uint64(n1.Shape)),
		hash.Of(10, cluster),
		hash.Of3(11, parts, shape),
		hash.Of(12, tag1),
		hash.Of3(13, tag1, tag2),
		hash.Of3(14, tag1, t.Key),
		hash.Of3(15, tag1, cluster),
		hash.Of(16, p1.Key),
		hash.Of(17, n1.Key),
		hash.Of(18, uint64(p2.Cluster)),
		hash.Of(19, uint64(n2.Cluster)),
		hash.Of(20, next),
		hash.Of(21, uint64(p1.Cluster)),
		hash.Of3(22, t.Key, next),
		hash.Of3(23, uint64(n1.Suffixes[1]), uint64(n1.Parts)),
		hash.Of4(24, parts, tag1, uint64(n1.Parts)),
		hash.Of4(25, verb, parts, hash.Bool(t.Stem != t.Key)),
		hash.Of3(26, verb, uint64(t.Suffixes[1])),
		hash.Of4(27, shape, hash.Bool(t.Given != 0)+hash.Bool(t.Common), uint64(t.Usage)),
		hash.Of4(28, hash.Bool(t.SpaceBefore), hash.Bool(n1.SpaceBefore), t.Key*hash.Bool(t.Shape == text.Marks)),
		hash.Of3(29, t.Key, n1.Key),
		hash.Of3(30, t.Key, p1.Key),
		hash.Of3(31, parts, next),
		hash.Of3(32, t.Key, uint64(n2.Cluster)),
		hash.Of(33, t.Stem),
	)
}

// MorphFeatures describes a noun of a tagged sentence.
func MorphFeatures(f []uint64, doc *text.Doc, s text.Sentence, i int32) []uint64 {
	t, before, after := &doc.Tokens[i], doc.Within(s, i-1), doc.Within(s, i+1)
	tag := uint64(t.Tag)
	return append(f,
		hash.Of(1, tag),
		hash.Of(2, t.Key),
		hash.Of(3, t.Stem),
		hash.Of3(4, uint64(t.Suffixes[0]), uint64(t.POS)),
		hash.Of(5, uint64(t.Suffixes[1])),
		hash.Of(6, uint64(t.Suffixes[2])),
		hash.Of(7, uint64(t.Cluster)),
		hash.Of3(8, uint64(before.Suffixes[0]), uint64(before.Tag)),
		hash.Of(9, before.Key),
		hash.Of3(10, uint64(after.Suffixes[0]), uint64(after.Tag)),
		hash.Of3(11, uint64(t.Suffixes[0]), uint64(after.POS)),
		hash.Of3(12, uint64(t.Given), uint64(t.POS)),
	)
}

// Encode writes the model.
func (m *Model) Encode(e *weightfile.Encoder) {
	e.Strings(m.names)
	m.Tags.Encode(e)
	m.Morphs.Encode(e)
}

// Decode reads a model.
func Decode(d *weightfile.Decoder) *Model {
	set := NewTagset(d.Strings())
	return &Model{Tagset: set, Tags: perceptron.Decode(d, set.Len()), Morphs: perceptron.Decode(d, MorphClasses)}
}
