package neural

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// A fact is a small number that the earlier stages found, and that the network has a vector for.
// Their order and sizes are part of the weight format.
var (
	WordFactSizes    = [...]uint8{uint8(text.Alphanumeric) + 1, uint8(text.Verb) + 1, uint8(text.Rels), 3}
	MentionFactSizes = [...]uint8{
		uint8(mention.Pronominal) + uint8(lang.Citations), uint8(mention.Other) + 1, uint8(mention.Types), 10, 7, 8, 8, 8, 10, 12, 7, 4, 6, 8,
	}
)

// WordFacts give the encoder what it cannot read in lower-case subwords: capitals, paragraphs and the parse.
func WordFacts(doc *text.Doc) [][len(WordFactSizes)]uint8 {
	facts := make([][len(WordFactSizes)]uint8, len(doc.Tokens))
	for i := range doc.Tokens {
		t := &doc.Tokens[i]
		facts[i] = [...]uint8{uint8(t.Shape), uint8(t.POS), uint8(t.Rel), 0}
	}
	for n, s := range doc.Sentences {
		facts[s.Start][3] = 1 + uint8(hash.Bool(n == 0 || doc.Sentences[n-1].Paragraph != s.Paragraph))
	}
	return facts
}

// MentionFacts describe a mention as the small model sees it.
func MentionFacts(m *mention.Mention) (facts [len(MentionFactSizes)]uint8) {
	for f, value := range [len(facts)]uint64{
		uint64(m.Form), uint64(m.Role), uint64(m.Type), uint64(m.Likelihood), uint64(m.Recurs),
		uint64(m.Gender)<<1 | hash.Bool(m.SureGender), uint64(m.Number)<<1 | hash.Bool(m.SureNumber), uint64(m.Animacy)<<1 | hash.Bool(m.SureAnimacy),
		hash.Bin(m.Len()), 3*uint64(m.Conversation) + hash.Bool(m.Utterance != 0) + hash.Bool(m.Quoted), uint64(m.Rule), uint64(m.Depth),
		uint64(min(m.Nesting, 2))<<1 | hash.Bool(m.Conjunct), hash.Bool(m.Honoured)<<2 | hash.Bool(m.Reflexive())<<1 | hash.Bool(m.Answers),
	} {
		facts[f] = uint8(min(value, uint64(MentionFactSizes[f]-1)))
	}
	return facts
}

// A mention may start at any of the LeftReach tokens that end with its head, and end at any of the RightReach that begin with it.
const (
	LeftReach  = 20
	RightReach = 60
)

// What the earlier stages say of a token as the edge of a mention.
const (
	beyondSentence = iota
	plainEdge
	phraseEdge
	chosenEdge
	// EdgeMarkSize is how many such marks there are.
	EdgeMarkSize
)

// EdgeMarks marks each place where a mention may start, nearest first, and then each where it may end.
func EdgeMarks(doc *text.Doc, m *mention.Mention) (marks [LeftReach + RightReach]uint8) {
	var buffer [16]mention.Edge
	markSide := func(marks []uint8, side mention.Side, chosen int32) {
		mark := func(at int32, as uint8) {
			if steps := int((at - m.Head) * int32(side)); steps >= 0 && steps < len(marks) && doc.Sentences[m.Sentence].Contains(at) {
				marks[steps] = as
			}
		}
		for steps := range int32(len(marks)) {
			mark(m.Head+steps*int32(side), plainEdge)
		}
		for _, e := range mention.Edges(buffer[:0], doc, m.Candidate(), side) {
			mark(e.At, phraseEdge)
		}
		mark(chosen, chosenEdge)
	}
	markSide(marks[:LeftReach], mention.Left, m.Start)
	markSide(marks[LeftReach:], mention.Right, m.End-1)
	return marks
}
