package parser

import (
	"math"

	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/text"
)

func (p *Parser) label(model perceptron.Scorer, doc *text.Doc, s text.Sentence) {
	var scores [text.Rels]int32
	for i := s.Start; i < s.End; i++ {
		switch t := &doc.Tokens[i]; {
		case t.Head == text.None:
			t.Rel = text.Root
		case t.POS == text.Punct:
			t.Rel = text.PunctRel
		default:
			p.features = RelationFeatures(p.features[:0], doc, s, i)
			model.Score(p.features, scores[:])
			scores[text.Root] = math.MinInt32
			t.Rel = text.Rel(perceptron.Best(scores[:]))
		}
	}
}

// RelationFeatures describes the arc to a token, given the whole tree and the relations to its left.
func RelationFeatures(f []uint64, doc *text.Doc, s text.Sentence, i int32) []uint64 {
	t := &doc.Tokens[i]
	head := &doc.Tokens[t.Head]
	side := hash.Bool(i < t.Head)
	var marker, childSet uint64
	for c := t.FirstChild; c != text.None; c = doc.Tokens[c].NextSibling {
		child := &doc.Tokens[c]
		childSet |= 1 << child.POS << (32 * hash.Bool(c < i))
		if marksRole(child.POS) {
			marker = hash.Of(marker, child.Key)
		}
	}
	var earlier text.RelSet
	var auxiliary, laterBare uint64
	for c := head.FirstChild; c != text.None; c = doc.Tokens[c].NextSibling {
		switch sibling := &doc.Tokens[c]; {
		case sibling.POS == text.Aux:
			auxiliary = sibling.Key
		case c < i:
			earlier |= 1 << sibling.Rel
		case c > i && (sibling.POS.IsNoun() || sibling.POS == text.Pron) && !hasAdposition(doc, c):
			laterBare |= 1 << hash.Bool(c < t.Head)
		}
	}
	earlier &= text.Subjects | text.Objects | 1<<text.Expl | 1<<text.Conj | 1<<text.Mark
	tag, headTag := uint64(t.Tag)<<1|side, uint64(head.Tag)
	pair := uint64(t.POS)<<9 | uint64(head.POS)<<1 | side
	before, after := doc.Within(s, t.Subtree.Start-1), doc.Within(s, t.Subtree.End)
	return append(f,
		hash.Of3(1, tag, headTag),
		hash.Of3(2, t.Key, side),
		hash.Of3(3, head.Key, uint64(t.POS)<<1|side),
		hash.Of3(4, pair, marker),
		hash.Of3(5, pair, uint64(t.Cluster)),
		hash.Of3(6, pair, uint64(head.Cluster)),
		hash.Of3(7, pair, childSet),
		hash.Of4(8, pair, uint64(earlier), hash.Bool(marker == 0)<<2|laterBare),
		hash.Of4(9, headTag, auxiliary, uint64(t.POS)<<1|side),
		hash.Of3(10, pair, hash.Bin(int(max(i-t.Head, t.Head-i)))),
		hash.Of3(11, tag, doc.Tokens[t.Subtree.Start].Key),
		hash.Of4(12, tag, uint64(before.Tag), uint64(after.Tag)),
		hash.Of3(13, t.Key, headTag),
		hash.Of3(14, marker, head.Key),
		hash.Of3(15, marker, uint64(t.Cluster)),
		hash.Of4(16, pair, uint64(doc.At(head.Head).Tag), hash.Bool(t.Head < head.Head)),
		hash.Of4(17, tag, uint64(t.Rival), uint64(t.Shape)),
		hash.Of4(18, pair, uint64(t.Given)<<8|uint64(head.Given), hash.Bool(t.Is(lang.Title))<<1|hash.Bool(head.Is(lang.Title))),
		hash.Of4(19, pair, uint64(t.Usage)<<8|uint64(t.Agent), hash.Bool(marker == 0)<<2|laterBare),
		hash.Of4(21, pair, uint64(t.Shape)<<8|uint64(head.Shape), uint64(doc.Within(s, i+1).POS)),
		hash.Of4(22, pair, before.Key, hash.Bool(marker == 0)),
		hash.Of4(23, pair, uint64(doc.Taxonomy.Class(t.Sense)), hash.Bool(marker == 0)),
		hash.Of4(24, pair, uint64(doc.At(head.FirstChild).Tag), uint64(doc.At(t.NextSibling).Tag)),
		hash.Of4(20, uint64(t.Suffixes[0]), uint64(head.Suffixes[0]), hash.Bool(marker == 0)),
	)
}

func hasAdposition(doc *text.Doc, head int32) bool {
	for c := doc.Tokens[head].FirstChild; c != text.None; c = doc.Tokens[c].NextSibling {
		if doc.Tokens[c].POS == text.Adp {
			return true
		}
	}
	return doc.Tokens[head].Pronoun != nil && doc.Tokens[head].Pronoun.Oblique
}
