// Package perceptron is the learner that all stages share: an averaged perceptron
// over hashed features ([Trainer]), and its quantised form ([Table]).
package perceptron

import (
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
	rows    []byte // weights plus bias, padded so that the last row can be read a whole stride at a time
	classes int
	step    int32 // what one level of a byte is worth, in the trainer's units
}

const (
	bias    = 128
	padding = 8 * stride
)

// Classes is the number of scores that the table gives.
func (t *Table) Classes() int { return t.classes }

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
