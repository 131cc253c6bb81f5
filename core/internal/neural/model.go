// Package neural is the large model's source of scores. An encoder reads the text, and a small
// network on its vectors scores the links between mentions, and the edges of each. LIMERIC's
// search then takes those scores as advice. finetune/network.py is the same network in PyTorch.
package neural

import (
	"context"

	"github.com/kadi/kadi/core/internal/encoder"
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/matrix"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
	"github.com/kadi/kadi/core/internal/weightfile"
)

// Version changes whenever the network or its facts do.
const Version = 1

// Model is the weights of the encoder, and of the network on it.
type Model struct {
	Encoder *encoder.Model
	Blend   limeric.Blend

	margins                                       margins
	wordFacts, mentionFacts, pairFacts, edgeFacts matrix.Facts
	mention, parts, product, edgeWords            *matrix.Right
	link, edge                                    []float32
}

// Decode reads the network on an encoder.
func Decode(d *weightfile.Decoder, e *encoder.Model) *Model {
	m := &Model{Encoder: e, Blend: limeric.DecodeBlend(d), margins: margins{int32(d.Int()), int32(d.Int())}}
	d.Require(m.margins.before+m.margins.after <= windowPieces/2)
	mentionWidth, pairWidth, edgeWidth := d.Int(), d.Int(), d.Int()
	d.Require(pairWidth%matrix.Lanes == 0 && edgeWidth%matrix.Lanes == 0 && max(pairWidth, edgeWidth) <= matrix.MaxDepth)
	m.wordFacts = matrix.DecodeFacts(d, WordFactSizes[:], e.Width)
	m.mention, m.mentionFacts = matrix.DecodeLinear(d, 3*e.Width, mentionWidth), matrix.DecodeFacts(d, MentionFactSizes[:], mentionWidth)
	m.parts = matrix.DecodeLinear(d, mentionWidth, 2*(e.Width+pairWidth+1+edgeWidth))
	m.product, m.pairFacts = matrix.DecodeLinear(d, e.Width, pairWidth), matrix.DecodeFacts(d, limeric.PairFactSizes[:], pairWidth)
	m.link = d.Floats(pairWidth)
	m.edgeWords, m.edgeFacts = matrix.DecodeLinear(d, e.Width, 4*edgeWidth), matrix.DecodeFacts(d, []uint8{LeftReach + RightReach, 2 * EdgeMarkSize}, edgeWidth)
	m.edge = d.Floats(edgeWidth)
	return m
}

// Reading is what the network made of a queue of mentions.
type Reading struct {
	Advice *limeric.Advice
	// Spans is the extent that it would give each one.
	Spans []text.Range
}

// Read scores a queue of mentions, with the opinions of the small model's resolver among its facts.
// It keeps the vectors of a fixed number of words and mentions, however long the text.
func (m *Model) Read(ctx context.Context, small *limeric.Model, doc *text.Doc, mentions []mention.Mention) (Reading, error) {
	s := newScorer(m, doc, mentions)
	reading := Reading{limeric.NewAdvice(m.Blend, len(mentions)), make([]text.Range, len(mentions))}
	err := small.Survey(ctx, doc, mentions, func(active int32, pairs []limeric.Pair) {
		if active%batch == 0 {
			s.describe(active)
		}
		reading.Spans[active] = s.span(active)
		for n, logOdds := range s.scoreLinks(active, pairs) {
			reading.Advice.Suggest(active, pairs[n].Earlier, logOdds)
		}
	})
	return reading, err
}
