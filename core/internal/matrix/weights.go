package matrix

import (
	"unsafe"

	"github.com/kadi/kadi/core/internal/weightfile"
)

// Table is vectors of one byte a value, with a scale for each.
type Table struct {
	values      []int8
	scales      []float32
	Rows, Width int
}

// DecodeTable reads a table of so many rows, which must be as wide as said.
func DecodeTable(d *weightfile.Decoder, rows, width int) Table {
	data, scales := d.Bytes(), d.Floats(rows)
	if !d.Require(rows > 0 && width > 0 && width%Lanes == 0 && width <= MaxDepth && len(data)%width == 0 && len(data)/width == rows) {
		return Table{}
	}
	return Table{unsafe.Slice((*int8)(unsafe.Pointer(&data[0])), len(data)), scales, rows, width}
}

// AddRow adds one of the table's vectors to another.
func (t *Table) AddRow(to []float32, row int) {
	scale := t.scales[row]
	for i, v := range t.values[row*t.Width:][:len(to)] {
		to[i] += float32(scale * float32(v))
	}
}

// DecodeLinear reads the weights and biases of a layer.
func DecodeLinear(d *weightfile.Decoder, inputs, outputs int) *Right {
	t, biases, r := DecodeTable(d, outputs, inputs), d.Floats(outputs), &Right{}
	if d.Err == nil {
		r.resize(outputs, inputs)
		for c := range outputs {
			setColumn(r, c, t.values[c*inputs:][:inputs])
			r.setAffine(c, t.scales[c], biases[c])
		}
	}
	return r
}
