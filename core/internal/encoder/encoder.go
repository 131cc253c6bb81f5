// Package encoder runs a quantised BERT, and its subword tokeniser.
package encoder

import (
	"math"

	"github.com/kadi/kadi/core/internal/matrix"
	"github.com/kadi/kadi/core/internal/weightfile"
)

// MaxPieces is the longest window, with the two marks around it.
const MaxPieces = matrix.MaxComputedDepth

// Model is an encoder's weights.
type Model struct {
	*Vocabulary
	Width, heads      int
	pieces, positions matrix.Table
	norm              layerNorm
	layers            []layer
	// frozen counts the layers below the one where a caller's vectors are added.
	frozen int
}

type layer struct {
	// attend gives the queries, keys and values, side by side.
	attend, merge, expand, reduce *matrix.Right
	attended, fed                 layerNorm
}

type layerNorm struct{ gains, biases []float32 }

// Decode reads a model.
func Decode(d *weightfile.Decoder) *Model {
	m := &Model{Vocabulary: decodeVocabulary(d), Width: d.Int(), heads: d.Int(), frozen: d.Int()}
	inner, layers := d.Int(), d.Int()
	if !d.Require(m.heads > 0 && m.Width%m.heads == 0 && m.Width/m.heads%matrix.Lanes == 0 && m.Width/m.heads <= matrix.MaxComputedDepth && m.frozen < layers) {
		return m
	}
	decodeNorm := func() layerNorm { return layerNorm{d.Floats(m.Width), d.Floats(m.Width)} }
	m.pieces, m.positions, m.norm = matrix.DecodeTable(d, m.size, m.Width), matrix.DecodeTable(d, MaxPieces, m.Width), decodeNorm()
	for ; layers > 0 && d.Err == nil; layers-- {
		m.layers = append(m.layers, layer{
			attend: matrix.DecodeLinear(d, m.Width, 3*m.Width), merge: matrix.DecodeLinear(d, m.Width, m.Width), attended: decodeNorm(),
			expand: matrix.DecodeLinear(d, m.Width, inner), reduce: matrix.DecodeLinear(d, inner, m.Width), fed: decodeNorm(),
		})
	}
	return m
}

// Scratch is the memory of one goroutine's calls of Encode. Its zero value is ready.
type Scratch struct {
	state, wide, narrow, scores matrix.Dense
	left                        matrix.Left
	right                       matrix.Right
}

// Encode returns a vector for each of up to MaxPieces subwords, which lasts until the scratch is
// used again. Extra has a row for each that is added on the way, or no rows.
func (m *Model) Encode(s *Scratch, ids []int32, extra matrix.Dense) matrix.Dense {
	s.state.Resize(len(ids), m.Width)
	clear(s.state.Data)
	for i, id := range ids {
		row := s.state.Row(i)
		m.pieces.AddRow(row, int(id))
		m.positions.AddRow(row, i)
		m.norm.apply(row)
	}
	for n := range m.layers {
		if n == m.frozen {
			matrix.Add(s.state.Data[:extra.Rows*m.Width], extra.Data)
		}
		l := &m.layers[n]
		s.apply(&s.wide, s.state, l.attend)
		m.attend(s)
		s.apply(&s.narrow, s.narrow, l.merge)
		l.attended.absorb(s.state, s.narrow)
		s.apply(&s.wide, s.state, l.expand)
		matrix.GELU(s.wide)
		s.apply(&s.narrow, s.wide, l.reduce)
		l.fed.absorb(s.state, s.narrow)
	}
	return s.state
}

func (s *Scratch) apply(out *matrix.Dense, in matrix.Dense, weights *matrix.Right) {
	s.left.Set(in)
	matrix.Multiply(out, &s.left, weights)
}

// attend reads queries, keys and values from s.wide, and leaves what each head found in s.narrow.
func (m *Model) attend(s *Scratch) {
	size := m.Width / m.heads
	s.narrow.Resize(s.state.Rows, m.Width)
	for first := 0; first < m.Width; first += size {
		s.right.SetKeys(s.wide.Columns(m.Width+first, size), float32(math.Log2E/math.Sqrt(float64(size))))
		s.apply(&s.scores, s.wide.Columns(first, size), &s.right)
		s.left.SetSoftmax(s.scores)
		s.right.SetValues(s.wide.Columns(2*m.Width+first, size))
		matrix.MultiplyInto(s.narrow.Columns(first, size), &s.left, &s.right)
	}
}

// absorb adds a change to the state, and normalises that.
func (n layerNorm) absorb(state, change matrix.Dense) {
	for i := range state.Rows {
		matrix.Add(state.Row(i), change.Row(i))
		n.apply(state.Row(i))
	}
}

func (n layerNorm) apply(row []float32) {
	const epsilon = 1e-12
	var sum, squares float32
	// Four at a time, so that each sum need not wait for the one before.
	for i := 0; i+4 <= len(row); i += 4 {
		v := (*[4]float32)(row[i:])
		sum += (v[0] + v[1]) + (v[2] + v[3])
		squares += (float32(v[0]*v[0]) + float32(v[1]*v[1])) + (float32(v[2]*v[2]) + float32(v[3]*v[3]))
	}
	mean := sum / float32(len(row))
	factor := float32(1 / math.Sqrt(float64(max(squares/float32(len(row))-float32(mean*mean), 0)+epsilon)))
	gains, biases := n.gains[:len(row)], n.biases[:len(row)]
	for i, v := range row {
		row[i] = float32((v-mean)*factor*gains[i]) + biases[i]
	}
}
