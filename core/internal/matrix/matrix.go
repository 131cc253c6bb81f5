// Package matrix multiplies quantised matrices, and has the other kernels that a transformer needs.
//
// Products are summed in integers, and floats meet only exactly rounded operations in a fixed
// order, so that the AVX2, NEON, WebAssembly and portable kernels give the same bits.
package matrix

import "slices"

const (
	// Lanes is what the widths of all matrices are multiples of.
	Lanes    = 16
	tileRows = 4

	// The levels keep every sum within an int32: for weights of one byte up to MaxDepth, and for
	// computed values up to MaxComputedDepth.
	leftLevels       = 8191
	computedLevels   = 1023
	MaxDepth         = 2048
	MaxComputedDepth = 256
)

// Dense is rows of floats, which may be part of wider ones.
type Dense struct {
	Data                []float32
	Rows, Width, stride int
}

// Resize keeps no values. It leaves room for the rows that a product writes past the last.
func (d *Dense) Resize(rows, width int) {
	*d = Dense{sized(d.Data, RoundUp(rows, tileRows)*width), rows, width, width}
}

// Row is one row.
func (d Dense) Row(i int) []float32 { return d.Data[i*d.stride:][:d.Width] }

// Columns is a view of some of the columns.
func (d Dense) Columns(first, count int) Dense { return Dense{d.Data[first:], d.Rows, count, d.stride} }

// RoundUp returns the first multiple of step from n on.
func RoundUp(n, step int) int { return (n + step - 1) / step * step }

func sized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// Left is the left side of a product, with a scale for each row.
type Left struct {
	values      []int16
	scales      []float32
	rows, depth int
}

func (l *Left) resize(rows, depth int) {
	padded := RoundUp(rows, tileRows)
	*l = Left{sized(l.values, padded*depth), sized(l.scales, padded), rows, depth}
}

// Set quantises rows.
func (l *Left) Set(d Dense) {
	l.resize(d.Rows, d.Width)
	for i := range d.Rows {
		l.scales[i] = quantise(l.values[i*d.Width:][:d.Width], d.Row(i), leftLevels)
	}
}

// SetSoftmax turns each row of scores, which are in bits, into shares that add up to 1.
func (l *Left) SetSoftmax(d Dense) {
	l.resize(d.Rows, d.Width)
	for i := range d.Rows {
		l.scales[i] = 1 / float32(exponentiate(l.values[i*d.Width:][:d.Width], d.Row(i)))
	}
}

// Right is the right side of a product, with a scale and a bias for each column.
type Right struct {
	// values holds panels of Lanes columns. Within one, each column has two steps of depth side by side.
	values []int16
	// affine holds the scales of each panel, and then its biases.
	affine         []float32
	columns, depth int

	gathered  []float32
	quantised []int16
}

func (r *Right) resize(columns, depth int) {
	r.columns, r.depth = RoundUp(columns, Lanes), depth
	r.values, r.affine = sized(r.values, r.columns*depth), sized(r.affine, 2*r.columns)
}

// Columns is the width of a product.
func (r *Right) Columns() int { return r.columns }

func (r *Right) setAffine(column int, scale, bias float32) {
	at := 2*(column-column%Lanes) + column%Lanes
	r.affine[at], r.affine[at+Lanes] = scale, bias
}

func setColumn[T int16 | int8](r *Right, column int, values []T) {
	panel := r.values[(column-column%Lanes)*r.depth+2*(column%Lanes):]
	for k := 0; k+1 < len(values); k += 2 {
		pair := (*[2]int16)(panel[k*Lanes:])
		pair[0], pair[1] = int16(values[k]), int16(values[k+1])
	}
}

func (r *Right) quantiseWhole(d Dense) (scale float32) {
	r.gathered = r.gathered[:0]
	for i := range d.Rows {
		r.gathered = append(r.gathered, d.Row(i)...)
	}
	r.quantised = sized(r.quantised, len(r.gathered))
	return quantise(r.quantised, r.gathered, computedLevels)
}

// SetKeys makes a column of each row, times a factor. The columns that pad it get no share of a softmax.
func (r *Right) SetKeys(d Dense, factor float32) {
	r.resize(d.Rows, d.Width)
	scale := r.quantiseWhole(d) * factor
	for i := range d.Rows {
		setColumn(r, i, r.quantised[i*d.Width:][:d.Width])
		r.setAffine(i, scale, 0)
	}
	for i := d.Rows; i < r.columns; i++ {
		r.setAffine(i, 0, -1e30)
	}
}

// SetValues keeps rows as rows, and pads them with zeros to match the keys.
func (r *Right) SetValues(d Dense) {
	r.resize(d.Width, RoundUp(d.Rows, Lanes))
	clear(r.values)
	scale := r.quantiseWhole(d)
	for first := 0; first < d.Width; first += Lanes {
		panel := r.values[first*r.depth:]
		for i := range d.Rows {
			from, to := (*[Lanes]int16)(r.quantised[i*d.Width+first:]), (*[2*Lanes - 1]int16)(panel[i/2*2*Lanes+i%2:])
			for c := range Lanes {
				to[2*c] = from[c]
			}
		}
	}
	for c := range d.Width {
		r.setAffine(c, scale, 0)
	}
}

// Multiply sets out to the product, plus the biases.
func Multiply(out *Dense, l *Left, r *Right) {
	out.Resize(l.rows, r.columns)
	MultiplyInto(*out, l, r)
}

// MultiplyInto is [Multiply] for a view that has the right size already.
func MultiplyInto(out Dense, l *Left, r *Right) {
	if l.depth != r.depth || l.depth%Lanes != 0 || l.depth == 0 || out.Rows != l.rows || out.Width != r.columns {
		panic("matrix: the shapes of a product do not fit")
	}
	// So many rows stay in the second-level cache while the panels go by.
	const blockRows = 64
	for row := 0; row < len(l.scales); row += blockRows {
		end := min(row+blockRows, len(l.scales))
		for column := 0; column < r.columns; column += Lanes {
			multiplyPanel(out.Data[row*out.stride+column:(end-1)*out.stride+column+Lanes], out.stride,
				l.values[row*l.depth:end*l.depth], l.scales[row:end],
				r.values[column*r.depth:][:Lanes*r.depth], (*[2 * Lanes]float32)(r.affine[2*column:]))
		}
	}
}

// GELU applies the activation of BERT in place, to within 0.001.
func GELU(d Dense) {
	for i := range d.Rows {
		gelu(d.Row(i))
	}
}

// Add adds one vector to another.
func Add(to, from []float32) {
	for i, v := range from[:len(to)] {
		to[i] += v
	}
}
