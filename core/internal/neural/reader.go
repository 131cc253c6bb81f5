package neural

import (
	"slices"

	"github.com/kadi/kadi/core/internal/encoder"
	"github.com/kadi/kadi/core/internal/matrix"
	"github.com/kadi/kadi/core/internal/text"
)

// These two are as in finetune/reader.py.
const (
	windowPieces  = encoder.MaxPieces - 2
	piecesPerWord = 12
)

// margins are the subwords that a window reads on each side of its own words, for their sake.
type margins struct{ before, after int32 }

// keptWindows covers the reach of a batch of mentions in any ordinary text. A window that is needed later is read again.
const keptWindows = 8

// reader gives the vectors of a document's words, and runs the encoder as they are asked for.
type reader struct {
	*Model
	doc    *text.Doc
	facts  [][len(WordFactSizes)]uint8
	pieces []int32
	// before counts the subwords before each token, and at the end all of them.
	before []int32
	// windows holds the tokens that each one reads, and owned the first that is its own, and at the end their number.
	windows []text.Range
	owned   []int32
	kept    [keptWindows]window

	scratch     encoder.Scratch
	left        matrix.Left
	extra       matrix.Dense
	ids, owners []int32
}

type window struct {
	own          text.Range
	words, edges matrix.Dense
}

func newReader(m *Model, doc *text.Doc) *reader {
	r := &reader{Model: m, doc: doc, facts: WordFacts(doc), before: make([]int32, 1, len(doc.Tokens)+1)}
	for i := range doc.Tokens {
		r.pieces = m.Encoder.Word(r.pieces, doc.Tokens[i].Norm, piecesPerWord)
		r.before = append(r.before, int32(len(r.pieces)))
	}
	r.windows, r.owned = m.margins.layWindows(r.before)
	return r
}

func (m margins) layWindows(before []int32) (windows []text.Range, owned []int32) {
	firstFrom := func(piece int32) int32 {
		at, _ := slices.BinarySearch(before, piece)
		return int32(at)
	}
	tokens, own := int32(len(before)-1), int32(0)
	for own < tokens {
		start := firstFrom(before[own] - m.before)
		end := firstFrom(before[start]+windowPieces+1) - 1
		windows, owned = append(windows, text.Range{Start: start, End: end}), append(owned, own)
		if own = end; end < tokens {
			own = firstFrom(before[end] - m.after)
		}
	}
	return windows, append(owned, tokens)
}

// word returns the vector of a token, and its four parts in the edges of mentions. They last until the next call.
func (r *reader) word(token int32) (vector, edges []float32) {
	n, _ := slices.BinarySearch(r.owned, token+1)
	w := &r.kept[(n-1)%keptWindows]
	if !w.own.Contains(token) {
		w.own = text.Range{Start: r.owned[n-1], End: r.owned[n]}
		r.read(w, r.windows[n-1])
	}
	return w.words.Row(int(token - w.own.Start)), w.edges.Row(int(token - w.own.Start))
}

func (r *reader) read(w *window, tokens text.Range) {
	first := r.before[tokens.Start]
	r.ids = append(append(append(r.ids[:0], r.Encoder.Open), r.pieces[first:r.before[tokens.End]]...), r.Encoder.Close)
	r.owners = r.owners[:0]
	for t := tokens.Start; t < tokens.End; t++ {
		for range r.before[t+1] - r.before[t] {
			r.owners = append(r.owners, t)
		}
	}
	r.wordFacts.Apply(&r.extra, &r.left, len(r.ids), func(row int) []uint8 {
		if row == 0 || row > len(r.owners) {
			return nil
		}
		return r.facts[r.owners[row-1]][:]
	})
	vectors := r.Encoder.Encode(&r.scratch, r.ids, r.extra)

	w.words.Resize(w.own.Len(), vectors.Width)
	clear(w.words.Data)
	for i, t := range r.owners {
		if w.own.Contains(t) {
			mean, share := w.words.Row(int(t-w.own.Start)), 1/float32(r.before[t+1]-r.before[t])
			for k, v := range vectors.Row(i + 1)[:len(mean)] {
				mean[k] += float32(share * v)
			}
		}
	}
	r.left.Set(w.words)
	matrix.Multiply(&w.edges, &r.left, r.edgeWords)
}
