package perceptron

import (
	"encoding/binary"
	"unsafe"

	"github.com/kadi/kadi/core/internal/hash"
)

// These loops take over half of all the time, and in WebAssembly each bounds check costs
// as much as the work. They can go without: a slot is less than Slots whatever the key,
// and Decode has checked that the table has that many.

const (
	// A 16-bit lane holds the sum of this many bytes.
	maxFeatures = 256
	evenBytes   = 0x00ff00ff00ff00ff
	// stride is how many words of a wide row are summed in one pass over the features.
	stride = 3
)

func start(b []byte) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(b)) }

func byteAt(p unsafe.Pointer, offset uint64) uint64 { return uint64(*(*byte)(unsafe.Add(p, offset))) }

// known is all ones if a slot's check byte is the key's, and else 0.
func known(checks unsafe.Pointer, slot, key uint64) uint64 {
	return uint64(int64((byteAt(checks, slot)^key&0xff)-1) >> 63)
}

// Sum implements [Scorer].
func (t *Table) Sum(features []uint64) int32 {
	pilots, checks, rows := start(t.index.Pilots), start(t.checks), start(t.rows)
	buckets, slots := uint64(len(t.index.Pilots)), uint64(t.index.Slots)
	var sum uint64
	for _, key := range features {
		slot := hash.Slot(key, byteAt(pilots, hash.Bucket(key, buckets)), slots)
		sum += (byteAt(rows, slot) - bias) & known(checks, slot, key)
	}
	return int32(sum) * t.step
}

// Score implements [Scorer], for at most 256 features. It adds four weights at a time, in the 16-bit lanes of a word.
func (t *Table) Score(features []uint64, scores []int32) {
	if t.classes > 8 {
		t.scoreWide(features, scores)
		return
	}
	pilots, checks, rows := start(t.index.Pilots), start(t.checks), start(t.rows)
	buckets, slots, classes := uint64(len(t.index.Pilots)), uint64(t.index.Slots), uint64(t.classes)
	var even, odd, found uint64
	for _, key := range features {
		slot := hash.Slot(key, byteAt(pilots, hash.Bucket(key, buckets)), slots)
		mask := known(checks, slot, key)
		weights := wordAt(rows, slot*classes) & mask
		even += weights & evenBytes
		odd += weights >> 8 & evenBytes
		found -= mask
	}
	t.unpack(scores, even, odd, found)
}

func (t *Table) scoreWide(features []uint64, scores []int32) {
	pilots, checks := start(t.index.Pilots), start(t.checks)
	buckets, slots, classes := uint64(len(t.index.Pilots)), uint64(t.index.Slots), uint64(t.classes)
	var offsets [maxFeatures]uint32
	var found uint64
	for _, key := range features {
		slot := hash.Slot(key, byteAt(pilots, hash.Bucket(key, buckets)), slots)
		offsets[found%maxFeatures] = uint32(slot * classes)
		found -= known(checks, slot, key)
	}
	scores = scores[:t.classes]
	for first := 0; first < len(scores); first += 8 * stride {
		rows := start(t.rows[first:])
		var even0, odd0, even1, odd1, even2, odd2 uint64
		for _, offset := range offsets[:found] {
			w0, w1, w2 := wordAt(rows, uint64(offset)), wordAt(rows, uint64(offset)+8), wordAt(rows, uint64(offset)+16)
			even0, odd0 = even0+w0&evenBytes, odd0+w0>>8&evenBytes
			even1, odd1 = even1+w1&evenBytes, odd1+w1>>8&evenBytes
			even2, odd2 = even2+w2&evenBytes, odd2+w2>>8&evenBytes
		}
		t.unpack(scores[first:], even0, odd0, found)
		t.unpack(scores[min(first+8, len(scores)):], even1, odd1, found)
		t.unpack(scores[min(first+16, len(scores)):], even2, odd2, found)
	}
}

// unpack turns the lanes of so many rows into as many as eight scores.
func (t *Table) unpack(scores []int32, even, odd, rows uint64) {
	step, zero := t.step, int32(rows*bias)
	for class := range min(len(scores), 8) {
		scores[class] = (int32(even&0xffff) - zero) * step
		even, odd = odd, even>>16
	}
}

func wordAt(p unsafe.Pointer, offset uint64) uint64 {
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(p, offset))[:])
}
