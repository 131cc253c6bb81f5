package neural

import (
	"math"

	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/matrix"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// batch is how many mentions are described at once.
const batch = 16

// scorer is the network's work on one document.
type scorer struct {
	*reader
	mentions []mention.Mention
	// current has a row for each mention of the batch: its parts as the later of a pair, as the earlier, and in its two edges.
	// Of each, earlier keeps the second for as long as it can be paired.
	current, earlier matrix.Dense

	input, hidden, ofFacts matrix.Dense
	scores                 []float32
}

func newScorer(m *Model, doc *text.Doc, mentions []mention.Mention) *scorer {
	s := &scorer{reader: newReader(m, doc), mentions: mentions}
	s.earlier.Resize(min(len(mentions), limeric.PairReach+batch), m.Encoder.Width+len(m.link)+1)
	return s
}

// describe makes the batch that starts with a mention the current one.
func (s *scorer) describe(first int32) {
	mentions, width := s.mentions[first:min(int(first)+batch, len(s.mentions))], s.Encoder.Width
	s.input.Resize(len(mentions), 3*width)
	for i := range mentions {
		for n, token := range [...]int32{mentions[i].Head, mentions[i].Start, mentions[i].End - 1} {
			vector, _ := s.word(token)
			copy(s.input.Row(i)[n*width:], vector)
		}
	}
	s.left.Set(s.input)
	matrix.Multiply(&s.hidden, &s.left, s.mention)
	var facts [len(MentionFactSizes)]uint8
	s.mentionFacts.Apply(&s.ofFacts, &s.left, len(mentions), func(i int) []uint8 {
		facts = MentionFacts(&mentions[i])
		return facts[:]
	})
	for i, v := range s.ofFacts.Data[:len(mentions)*s.hidden.Width] {
		s.hidden.Data[i] = max(s.hidden.Data[i]+v, 0)
	}
	s.left.Set(s.hidden)
	matrix.Multiply(&s.current, &s.left, s.parts)
	for i := range mentions {
		head, row := s.input.Row(i)[:width], s.current.Row(i)
		matrix.Add(row[:width], head)
		matrix.Add(row[s.earlier.Width:][:width], head)
		copy(s.earlier.Row((int(first)+i)%s.earlier.Rows), row[s.earlier.Width:])
	}
}

// scoreLinks returns the log-odds of each pair against making no link.
func (s *scorer) scoreLinks(active int32, pairs []limeric.Pair) []float32 {
	later, width := s.current.Row(int(active%batch)), s.Encoder.Width
	earlier := func(n int) []float32 { return s.earlier.Row(int(pairs[n].Earlier) % s.earlier.Rows) }
	s.input.Resize(len(pairs), width)
	for n := range pairs {
		product := s.input.Row(n)
		query, key := later[:len(product)], earlier(n)[:len(product)]
		for k := range product {
			product[k] = query[k] * key[k]
		}
	}
	s.left.Set(s.input)
	matrix.Multiply(&s.hidden, &s.left, s.product)
	s.pairFacts.Apply(&s.ofFacts, &s.left, len(pairs), func(n int) []uint8 { return pairs[n].Facts[:] })
	s.scores = s.scores[:0]
	for n := range pairs {
		own := width + len(s.link)
		s.scores = append(s.scores, weigh(s.link, s.hidden.Row(n), s.ofFacts.Row(n), later[width:], earlier(n)[width:])+later[own]+earlier(n)[own])
	}
	return s.scores
}

// weigh adds up four vectors, and weighs the values that are positive.
func weigh(weights, a, b, c, d []float32) (score float32) {
	a, b, c, d = a[:len(weights)], b[:len(weights)], c[:len(weights)], d[:len(weights)]
	for k, weight := range weights {
		// A sum plus its magnitude is twice its positive part, and needs no branch.
		sum := float64((a[k] + b[k]) + (c[k] + d[k]))
		score += float32(weight * float32(sum+math.Abs(sum)))
	}
	return score / 2
}

// span chooses the edges of a mention of the current batch. One that lies out of reach stays where it is.
func (s *scorer) span(active int32) text.Range {
	m := &s.mentions[active]
	marks, span := EdgeMarks(s.doc, m), m.Range
	if m.Head-m.Start < LeftReach {
		span.Start = s.bestEdge(active, 0, marks[:LeftReach])
	}
	if m.End-m.Head <= RightReach {
		span.End = s.bestEdge(active, 1, marks[LeftReach:]) + 1
	}
	return span
}

// bestEdge returns the outermost token of a mention on the left side, 0, or the right, 1.
func (s *scorer) bestEdge(active int32, side int, marks []uint8) int32 {
	for marks[len(marks)-1] == beyondSentence {
		marks = marks[:len(marks)-1]
	}
	var facts [2]uint8
	s.edgeFacts.Apply(&s.ofFacts, &s.left, len(marks), func(steps int) []uint8 {
		facts = [2]uint8{uint8(side*LeftReach + steps), uint8(side*EdgeMarkSize) + marks[steps]}
		return facts[:]
	})
	width, head, way := len(s.edge), s.mentions[active].Head, int32(2*side-1)
	own := s.current.Row(int(active % batch))[2*s.earlier.Width+side*width:]
	best, top := head, float32(-math.MaxFloat32)
	for steps := range marks {
		at := head + way*int32(steps)
		// The two lie in one window or in neighbours, which are kept side by side.
		_, inside := s.word(at)
		_, outside := s.word(min(max(at+way, 0), int32(len(s.doc.Tokens)-1)))
		if score := weigh(s.edge, own, s.ofFacts.Row(steps), inside[2*side*width:], outside[(2*side+1)*width:]); score > top {
			best, top = at, score
		}
	}
	return best
}
