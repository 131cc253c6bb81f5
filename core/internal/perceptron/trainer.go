package perceptron

import (
	"bytes"
	"cmp"
	"math"
	"slices"

	"github.com/kadi/kadi/core/internal/hash"
)

// Unit is the size of a feature's first update, and the unit of scores.
const Unit = 1024

// Trainer is an averaged perceptron with integer weights, so training repeats exactly.
type Trainer struct {
	patience float64

	classes int
	slots   []slot // open addressing; the length is a power of two
	keys    []uint64
	updates []int32
	weights []int32
	// delays sums each change times the time when it was made, from which the average follows.
	delays []int64
	time   int64
	frozen bool
}

type slot struct {
	check uint32
	row   uint32 // plus one; zero is a free slot
}

// NewTrainer starts a model with no features. A feature's updates shrink as AdaGrad's do:
// after n of them, a step is sqrt(patience/(patience+n)) of the first.
func NewTrainer(classes int, patience float64) *Trainer {
	return &Trainer{patience: patience, classes: classes, slots: make([]slot, 1<<12)}
}

func (t *Trainer) find(key uint64) *slot {
	mask := uint64(len(t.slots) - 1)
	for at := key >> 32; ; at++ {
		if s := &t.slots[at&mask]; s.row == 0 || s.check == uint32(key) {
			return s
		}
	}
}

// Score implements [Scorer] with the current weights.
func (t *Trainer) Score(features []uint64, scores []int32) {
	// Rows are found first and added after, so that their cache misses overlap.
	var rows [maxFeatures]uint32
	found := 0
	for _, key := range features {
		rows[found] = t.find(key).row
		found += int(hash.Bool(rows[found] != 0))
	}
	clear(scores)
	for _, row := range rows[:found] {
		for class, w := range t.weights[int(row-1)*t.classes:][:len(scores)] {
			scores[class] += w
		}
	}
}

// Sum implements [Scorer] with the current weights.
func (t *Trainer) Sum(features []uint64) int32 {
	var sum int32
	for _, key := range features {
		if row := t.find(key).row; row != 0 {
			sum += t.weights[row-1]
		}
	}
	return sum
}

// Tick ends an example: the weights as they are now count once toward the average.
func (t *Trainer) Tick() { t.time++ }

// Update moves the features' weights for a class by rate, which is negative to lower them.
func (t *Trainer) Update(features []uint64, class int, rate float64) {
	for _, key := range features {
		if row, step := t.step(key, rate); step != 0 {
			t.change(row*t.classes+class, step)
		}
	}
}

// step finds or adds a feature's row, and counts an update of it. It is 0 for a feature that was pruned.
func (t *Trainer) step(key uint64, rate float64) (row int, size int32) {
	if row = int(t.find(key).row) - 1; row < 0 {
		if t.frozen {
			return 0, 0
		}
		row = t.add(key)
	}
	rate *= math.Sqrt(t.patience / (t.patience + float64(t.updates[row])))
	t.updates[row]++
	return row, int32(rate * Unit)
}

func (t *Trainer) change(at int, step int32) {
	t.weights[at] += step
	t.delays[at] += int64(step) * t.time
}

// Learn scores one example, updates unless the gold class wins by the margin, and
// returns the class that was predicted.
func (t *Trainer) Learn(features []uint64, gold int, margin int32) int {
	var buffer [MaxClasses]int32
	scores := buffer[:t.classes]
	t.Score(features, scores)
	predicted := Best(scores)
	scores[gold] -= margin + 1
	if rival := Best(scores); rival != gold {
		t.Update(features, gold, 1)
		t.Update(features, rival, -1)
	}
	t.Tick()
	return predicted
}

func (t *Trainer) add(key uint64) int {
	t.keys = append(t.keys, key)
	t.updates = append(t.updates, 0)
	t.weights = append(t.weights, make([]int32, t.classes)...)
	t.delays = append(t.delays, make([]int64, t.classes)...)
	*t.find(key) = slot{uint32(key), uint32(len(t.keys))}
	if 3*len(t.keys) > len(t.slots) {
		t.slots = make([]slot, 2*len(t.slots))
		for row, key := range t.keys {
			*t.find(key) = slot{uint32(key), uint32(row + 1)}
		}
	}
	return len(t.keys) - 1
}

func (t *Trainer) average(row, class int) float64 {
	at := row*t.classes + class
	return float64(t.weights[at]) - float64(t.delays[at])/float64(max(t.time, 1))
}

// strongest ranks rows by the size of their weights and how often they were needed.
func (t *Trainer) strongest(limit int) []int {
	type ranked struct {
		row   int
		worth float64
	}
	all := make([]ranked, 0, len(t.keys))
	for row := range t.keys {
		var squares float64
		for class := range t.classes {
			w := t.average(row, class)
			squares += float64(w * w)
		}
		if squares > 0 {
			all = append(all, ranked{row, squares * float64(t.updates[row])})
		}
	}
	slices.SortFunc(all, func(a, b ranked) int { return cmp.Or(cmp.Compare(b.worth, a.worth), a.row-b.row) })
	rows := make([]int, min(limit, len(all)))
	for i := range rows {
		rows[i] = all[i].row
	}
	return rows
}

// Prune keeps the strongest features and admits no more. Further training then
// makes up for the ones that were dropped.
func (t *Trainer) Prune(limit int) {
	kept := NewTrainer(t.classes, t.patience)
	kept.time, kept.frozen = t.time, true
	for _, row := range t.strongest(limit) {
		to := kept.add(t.keys[row])
		kept.updates[to] = t.updates[row]
		copy(kept.weights[to*t.classes:], t.weights[row*t.classes:][:t.classes])
		copy(kept.delays[to*t.classes:], t.delays[row*t.classes:][:t.classes])
	}
	*t = *kept
}

// Table quantises the averaged weights of the strongest features. Fewer levels
// (at most 127 on each side of zero) compress better.
func (t *Trainer) Table(limit, levels int) *Table {
	rows := t.strongest(limit)
	keys := make([]uint64, len(rows))
	largest := 0.0
	for i, row := range rows {
		keys[i] = t.keys[row]
		for class := range t.classes {
			largest = max(largest, math.Abs(t.average(row, class)))
		}
	}
	table := &Table{index: hash.NewIndex(keys), classes: t.classes, step: int32(largest)/int32(levels) + 1}
	table.checks = make([]byte, table.index.Slots)
	table.rows = bytes.Repeat([]byte{bias}, table.index.Slots*t.classes+padding)
	for i, row := range rows {
		at := table.index.Slot(keys[i])
		table.checks[at] = byte(keys[i])
		for class := range t.classes {
			table.rows[at*t.classes+class] = byte(bias + int(math.Round(t.average(row, class)/float64(table.step))))
		}
	}
	return table
}

// Set gives a feature a weight that was worked out elsewhere, from so many examples.
func (t *Trainer) Set(key uint64, class int, weight float64, examples int32) {
	row, _ := t.step(key, 0)
	t.updates[row], t.weights[row*t.classes+class] = examples, int32(weight)
}
