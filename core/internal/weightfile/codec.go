package weightfile

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/kadi/kadi/core/internal/hash"
)

// ErrMalformed is content that passes the checksum but does not fit together.
var ErrMalformed = errors.New("its contents are malformed")

// Encoder writes the fields of a section.
type Encoder struct{ Data []byte }

// Int writes a count or size.
func (e *Encoder) Int(n int) { e.Data = binary.LittleEndian.AppendUint32(e.Data, uint32(n)) }

// Bytes writes a length and that many bytes.
func (e *Encoder) Bytes(b []byte) {
	e.Int(len(b))
	e.Data = append(e.Data, b...)
}

// Strings writes a list of strings.
func (e *Encoder) Strings(list []string) {
	e.Int(len(list))
	for _, s := range list {
		e.Bytes([]byte(s))
	}
}

// Index writes a perfect hash.
func (e *Encoder) Index(index hash.Index) {
	e.Int(index.Slots)
	e.Bytes(index.Pilots)
}

// Decoder reads what an Encoder wrote, without copying. After a failure its
// methods return empty values, so callers check Err once, at the end.
type Decoder struct {
	Data []byte
	Err  error
}

// Require fails the decoder unless ok, and reports whether it is still sound.
func (d *Decoder) Require(ok bool) bool {
	if !ok {
		d.Err = ErrMalformed
	}
	return d.Err == nil
}

// Int reads a count or size.
func (d *Decoder) Int() int {
	if !d.Require(len(d.Data) >= 4) {
		return 0
	}
	n := binary.LittleEndian.Uint32(d.Data)
	d.Data = d.Data[4:]
	if !d.Require(n <= maxDecodedBytes) {
		return 0
	}
	return int(n)
}

// Bytes reads a length and that many bytes.
func (d *Decoder) Bytes() []byte {
	n := d.Int()
	if !d.Require(n <= len(d.Data)) {
		return nil
	}
	b := d.Data[:n:n]
	d.Data = d.Data[n:]
	return b
}

// Floats reads so many finite numbers.
func (d *Decoder) Floats(n int) []float32 {
	data := d.Bytes()
	if !d.Require(len(data) == 4*n) {
		return nil
	}
	floats := make([]float32, n)
	for i := range floats {
		floats[i] = math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))
		d.Require(math.Abs(float64(floats[i])) <= math.MaxFloat32)
	}
	return floats
}

// Strings reads a list of strings.
func (d *Decoder) Strings() []string {
	var list []string
	for n := d.Int(); n > 0 && d.Err == nil; n-- {
		list = append(list, string(d.Bytes()))
	}
	return list
}

// Index reads a perfect hash.
func (d *Decoder) Index() hash.Index {
	index := hash.Index{Slots: d.Int(), Pilots: d.Bytes()}
	d.Require(index.Slots > 0 && len(index.Pilots) > 0)
	return index
}
