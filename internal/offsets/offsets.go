// Package offsets converts between core's byte offsets and the units that callers count in.
package offsets

import (
	"fmt"
	"sort"
	"unicode/utf8"

	"github.com/kadi/kadi/core"
)

// Unit is what an offset counts. The zero value counts code points.
type Unit string

// The units: Go's, Python's and JavaScript's.
const (
	Bytes      Unit = "bytes"
	CodePoints Unit = "codepoints"
	UTF16      Unit = "utf16"
)

// Validate returns an error that wraps [core.ErrOptions] for an unknown unit.
func (u Unit) Validate() error {
	switch u {
	case "", Bytes, CodePoints, UTF16:
		return nil
	}
	return fmt.Errorf("%w: offsets %q is not bytes, codepoints or utf16", core.ErrOptions, string(u))
}

// width gives all of a character's units to its first byte.
func (u Unit) width(b byte) int {
	switch {
	case !utf8.RuneStart(b):
		return 0
	case u == UTF16 && b >= 0xF0:
		return 2
	}
	return 1
}

// stride is the distance in bytes between checkpoints, which bounds the cost of a look-up.
const stride = 64

// Index converts offsets into one valid UTF-8 text, in any order.
type Index struct {
	text string
	unit Unit
	// checkpoints[i] counts the units before byte i*stride. It is nil when the unit is Bytes.
	checkpoints []int
}

// NewIndex reads text once.
func NewIndex(text string, unit Unit) *Index {
	x := &Index{text: text, unit: unit}
	if unit == Bytes {
		return x
	}
	x.checkpoints = make([]int, 1, len(text)/stride+1)
	units := 0
	for i := range len(text) {
		units += unit.width(text[i])
		if (i+1)%stride == 0 {
			x.checkpoints = append(x.checkpoints, units)
		}
	}
	return x
}

// FromBytes converts a byte offset, which must lie within the text or at its end.
func (x *Index) FromBytes(offset int) int {
	if x.checkpoints == nil {
		return offset
	}
	units := x.checkpoints[offset/stride]
	for i := offset - offset%stride; i < offset; i++ {
		units += x.unit.width(x.text[i])
	}
	return units
}

// ToBytes converts a caller's offset. It reports false outside the text or inside a character.
func (x *Index) ToBytes(offset int) (int, bool) {
	if offset < 0 || offset > len(x.text) {
		return 0, false
	}
	if x.checkpoints == nil {
		return offset, offset == len(x.text) || utf8.RuneStart(x.text[offset])
	}
	block := sort.SearchInts(x.checkpoints, offset+1) - 1
	at, units := block*stride, x.checkpoints[block]
	for ; at < len(x.text) && (units < offset || !utf8.RuneStart(x.text[at])); at++ {
		units += x.unit.width(x.text[at])
	}
	return at, units == offset
}

// SpanToBytes converts a caller's span. Its error wraps [core.ErrDocument].
func (x *Index) SpanToBytes(span core.Span) (core.Span, error) {
	start, startOK := x.ToBytes(span.Start)
	end, endOK := x.ToBytes(span.End)
	if !startOK || !endOK || start > end {
		unit := x.unit
		if unit == "" {
			unit = CodePoints
		}
		return core.Span{}, fmt.Errorf("%w: %d to %d is not a range of whole characters in a text of length %d (offsets: %s)",
			core.ErrDocument, span.Start, span.End, x.FromBytes(len(x.text)), unit)
	}
	return core.Span{Start: start, End: end}, nil
}

// SpanFromBytes converts a span of the text.
func (x *Index) SpanFromBytes(span core.Span) core.Span {
	return core.Span{Start: x.FromBytes(span.Start), End: x.FromBytes(span.End)}
}
