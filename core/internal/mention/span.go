package mention

import (
	"math"

	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/text"
)

// Edge is a place where a mention may start or end: at its head, or at the far side of one of the head's children.
type Edge struct {
	// At is the outermost token that the mention would hold.
	At int32
	// inside is the outermost child that it would hold, and outside the next one. Either may be None.
	inside, outside int32
	// held is the relations of all the children that it would hold on this side.
	held text.RelSet
}

// Side is Left or Right, as a step through the tokens.
type Side int32

// The sides of a head.
const (
	Left  Side = -1
	Right Side = 1
)

// maxEdges bounds the work for a word with very many children.
const maxEdges = 12

func (m *Model) span(doc *text.Doc, s text.Sentence, c Candidate, edges *[]Edge, features *[]uint64) text.Range {
	best := func(side Side) int32 {
		*edges = Edges((*edges)[:0], doc, c, side)
		at, top := (*edges)[0].At, int32(math.MinInt32)
		if len(*edges) == 1 {
			return at
		}
		for _, e := range *edges {
			*features = EdgeFeatures((*features)[:0], doc, s, c, side, e)
			if score := m.Edges.Sum(*features); score > top {
				at, top = e.At, score
			}
		}
		return at
	}
	span := text.Range{Start: best(Left), End: best(Right) + 1}
	if next := doc.Within(s, span.End); next.Is(lang.Honorific) && next.Head == c.Head && doc.Tokens[c.Head].POS.IsNoun() {
		span.End++
	}
	if span.Start > s.Start && opensRelative(doc, span.Start-1) {
		span.Start--
	}
	return span
}

// Edges appends the places where a candidate may stop on one side, nearest first. There is always one.
func Edges(out []Edge, doc *text.Doc, c Candidate, side Side) []Edge {
	edge := Edge{At: c.Head, inside: None, outside: None}
	if isPronoun(doc, c.Head) && !c.Conjoined && (side == Left || doc.Tokens[c.Head].Pronoun.Person == 3 || doc.Lang.Postpositions) {
		return append(out, edge)
	}
	var buffer [32]int32
	children := buffer[:0]
	for child := doc.Tokens[c.Head].FirstChild; child != None; child = doc.Tokens[child].NextSibling {
		if (child > c.Head) == (side == Right) && doc.Tokens[child].Rel != text.PunctRel {
			children = append(children, child)
		}
	}
	must := int32(None)
	if side == Right {
		must = lastConjunct(doc, c.Head)
	}
	for n := range children {
		child := children[n]
		if side == Left {
			child = children[len(children)-1-n]
		}
		t := &doc.Tokens[child]
		edge.outside = child
		if !c.Conjoined && must != None && t.Rel == text.Conj || len(out) == maxEdges {
			break
		}
		if !c.Conjoined || child > must {
			out = append(out, edge)
		}
		edge = Edge{At: farSide(doc, c.Head, child, side), inside: child, outside: None, held: edge.held | 1<<t.Rel}
	}
	return append(out, edge)
}

// farSide is the outermost token of a child's phrase, without loose punctuation but with its closing bracket or quote.
func farSide(doc *text.Doc, head, child int32, side Side) int32 {
	subtree := doc.Tokens[child].Subtree
	at, step := subtree.Start, int32(side)
	if side == Right {
		at = subtree.End - 1
	}
	for at != child {
		t := &doc.Tokens[at]
		// The postposition of a whole coordination hangs from its last member.
		marksAll := doc.Lang.Postpositions && side == Right && (t.Rel == text.Case || t.Is(lang.Particle))
		if t.POS != text.Punct && !marksAll {
			break
		}
		at -= step
	}
	brackets, quotes := 0, 0
	for i := min(head, at); i <= max(head, at); i++ {
		switch doc.Tokens[i].Norm {
		case "(", "[":
			brackets++
		case ")", "]":
			brackets--
		case `"`:
			quotes++
		}
	}
	switch beyond := doc.At(at + step); {
	case beyond.Head == None:
	case brackets > 0 && side == Right && (beyond.Norm == ")" || beyond.Norm == "]"),
		quotes%2 == 1 && beyond.Norm == `"` && doc.Tokens[head].Subtree.Contains(at+step):
		if doc.Tokens[head].Subtree.Contains(at+step) || !beyond.SpaceBefore {
			at += step
		}
	}
	return at
}

// EdgeFeatures describes stopping at an edge.
func EdgeFeatures(f []uint64, doc *text.Doc, s text.Sentence, c Candidate, side Side, e Edge) []uint64 {
	head, in, out := &doc.Tokens[c.Head], doc.At(e.inside), doc.At(e.outside)
	last, beyond := &doc.Tokens[e.At], doc.Within(s, e.At+int32(side))
	way := uint64(side+1) | hash.Bool(c.Conjoined)
	inRel, outRel := uint64(in.Rel)<<1|hash.Bool(e.inside != None), uint64(out.Rel)<<1|hash.Bool(e.outside != None)
	opening := func(t *text.Token) uint64 { return doc.At(t.Subtree.Start).Key * hash.Bool(t.Norm != "") }
	clause := hash.Bool(doc.Child(c.Head, 1<<text.Cop) != None)
	f = append(f,
		hash.Of3(1, way, inRel),
		hash.Of3(2, way, outRel),
		hash.Of4(3, way, inRel, outRel),
		hash.Of4(4, way, outRel, uint64(head.POS)<<1|clause),
		hash.Of4(5, way, inRel, uint64(head.POS)<<1|clause),
		hash.Of3(6, way, beyond.Key),
		hash.Of4(7, way, uint64(last.Tag), uint64(beyond.Tag)),
		hash.Of4(8, way, inRel, uint64(in.Tag)),
		hash.Of4(9, way, outRel, uint64(out.Tag)),
		hash.Of4(10, way, inRel, opening(in)),
		hash.Of4(11, way, outRel, opening(out)),
		hash.Of4(12, way, inRel, hash.Bin(in.Subtree.Len())),
		hash.Of4(13, way, outRel, hash.Bin(out.Subtree.Len())),
		hash.Of4(14, way, inRel, uint64(head.Rel)),
		hash.Of4(15, way, outRel, uint64(head.Rel)),
		hash.Of4(16, way, uint64(last.Shape), uint64(beyond.Shape)),
		hash.Of3(17, way, last.Key),
	)
	for rel := range text.Rels {
		if e.held.Has(rel) {
			f = append(f, hash.Of4(18, way, uint64(rel), clause))
		}
	}
	return f
}
