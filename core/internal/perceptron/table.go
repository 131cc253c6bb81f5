// Package perceptron is the learner that all stages share: an averaged perceptron
// over hashed features ([Trainer]), and its quantised form ([Table]).
package perceptron

import (
	"encoding/binary"

	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/weightfile"
)

// MaxClasses is the most classes that a model can have.
const MaxClasses = 128

// Scorer is a model in training or a trained one, so that both run the same code.
type Scorer interface {
	// Score sets scores, one for each class, to the sum of the features' weights.
	Score(features []uint64, scores []int32)
	// Sum is the score of a model with one class.
	Sum(features []uint64) int32
}

// Best is the class with the highest score; the first one wins a tie.
func Best(scores []int32) int {
	best := 0
	for class, score := range scores {
		if score > scores[best] {
			best = class
		}
	}
	return best
}

// Table is an immutable model with one byte for each weight. It keeps eight bits of
// each key, so one unknown feature in 256 is taken for a known one.
type Table struct {
	index   hash.Index
	checks  []byte
	rows    []byte // weights plus bias, padded so that the last row can be read eight bytes at a time
	classes int
	step    int32 // what one level of a byte is worth, in the trainer's units
}

const (
	bias    = 128
	padding = 8
	// A 16-bit lane holds the sum of this many bytes.
	maxFeatures = 256
	evenBytes   = 0x00ff00ff00ff00ff
)

// Classes is the number of scores that the table gives.
func (t *Table) Classes() int { return t.classes }

// Sum implements [Scorer].
func (t *Table) Sum(features []uint64) int32 {
	index, checks, rows := t.index, t.checks, t.rows
	var sum int32
	for _, key := range features {
		slot := index.Slot(key)
		known := (int32(checks[slot]^byte(key)) - 1) >> 31
		sum += (int32(rows[slot]) - bias) & known
	}
	return sum * t.step
}

// Score implements [Scorer], for at most 256 features. It adds four weights at a
// time, in the 16-bit lanes of a word.
func (t *Table) Score(features []uint64, scores []int32) {
	if t.classes <= 8 {
		t.scoreNarrow(features, scores)
		return
	}
	var lanes [MaxClasses / 8][2]uint64
	var offsets [maxFeatures]int32
	found := 0
	for _, key := range features {
		slot := t.index.Slot(key)
		offsets[found] = int32(slot * t.classes)
		found += int(hash.Bool(t.checks[slot] == byte(key)))
	}
	words := lanes[:(t.classes+7)/8]
	for w := range words {
		var even, odd uint64
		rows := t.rows[8*w:]
		for _, offset := range offsets[:found] {
			weights := binary.LittleEndian.Uint64(rows[offset:])
			even += weights & evenBytes
			odd += weights >> 8 & evenBytes
		}
		words[w] = [2]uint64{even, odd}
	}
	for class := range scores {
		scores[class] = (int32(uint16(lanes[class>>3][class&1]>>(class&6*8))) - int32(found*bias)) * t.step
	}
}

func (t *Table) scoreNarrow(features []uint64, scores []int32) {
	index, checks, rows, classes := t.index, t.checks, t.rows, t.classes
	var even, odd, found uint64
	for _, key := range features {
		slot := index.Slot(key)
		known := uint64((int64(checks[slot]^byte(key)) - 1) >> 63)
		weights := binary.LittleEndian.Uint64(rows[slot*classes:]) & known
		even += weights & evenBytes
		odd += weights >> 8 & evenBytes
		found -= known
	}
	lanes := [2]uint64{even, odd}
	for class := range scores {
		scores[class] = (int32(uint16(lanes[class&1]>>(class&6*8))) - int32(found*bias)) * t.step
	}
}

// Encode writes the table.
func (t *Table) Encode(e *weightfile.Encoder) {
	e.Int(t.classes)
	e.Int(int(t.step))
	e.Index(t.index)
	e.Bytes(t.checks)
	e.Bytes(t.rows)
}

// Decode reads a table, which must have the given number of classes.
func Decode(d *weightfile.Decoder, classes int) *Table {
	t := &Table{classes: d.Int(), step: int32(d.Int()), index: d.Index(), checks: d.Bytes(), rows: d.Bytes()}
	d.Require(t.classes == classes && classes > 0 && classes <= MaxClasses && t.step <= 1<<14 &&
		len(t.checks) == t.index.Slots && len(t.rows) == t.index.Slots*classes+padding)
	return t
}
