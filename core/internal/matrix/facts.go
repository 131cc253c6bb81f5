package matrix

import "github.com/kadi/kadi/core/internal/weightfile"

// Facts is a layer whose inputs are small numbers, each value of which has a vector.
type Facts struct {
	*Right
	sizes []uint8
}

// DecodeFacts reads a layer for facts that have so many values each.
func DecodeFacts(d *weightfile.Decoder, sizes []uint8, outputs int) Facts {
	values := 0
	for _, size := range sizes {
		values += int(size)
	}
	return Facts{DecodeLinear(d, RoundUp(values, Lanes), outputs), sizes}
}

// Apply sets each of so many rows to the sum of the vectors of its facts, of which it may have none.
func (f Facts) Apply(out *Dense, scratch *Left, rows int, factsOf func(row int) []uint8) {
	scratch.resize(rows, f.depth)
	clear(scratch.values)
	for i := range rows {
		scratch.scales[i] = 1
		at := i * f.depth
		for n, value := range factsOf(i) {
			scratch.values[at+int(value)] = 1
			at += int(f.sizes[n])
		}
	}
	Multiply(out, scratch, f.Right)
}
