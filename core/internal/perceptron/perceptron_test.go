package perceptron

import (
	"math/rand/v2"
	"testing"

	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/weightfile"
)

func TestTableAddsTheSameWeightsAsItsTrainer(t *testing.T) {
	for _, classes := range []int{1, 4, 8, 9, 69, MaxClasses} {
		random := rand.New(rand.NewPCG(1, uint64(classes)))
		trainer := NewTrainer(classes, 1)
		features := make([]uint64, maxFeatures)
		for i := range features {
			features[i] = hash.Of(1, uint64(i))
			for class := range classes {
				// Weights of less than one level each are stored exactly.
				trainer.Set(features[i], class, float64(random.IntN(253)-126), 1)
			}
		}
		var e weightfile.Encoder
		trainer.Table(len(features), 127).Encode(&e)
		d := weightfile.Decoder{Data: e.Data}
		table := Decode(&d, classes)
		if d.Err != nil {
			t.Fatal(d.Err)
		}
		want, got := make([]int32, classes), make([]int32, classes)
		trainer.Score(features, want)
		table.Score(features, got)
		for class := range want {
			if got[class] != want[class] {
				t.Fatalf("class %d of %d scores %d, want %d", class, classes, got[class], want[class])
			}
		}
		if classes == 1 && table.Sum(features) != want[0] {
			t.Errorf("Sum is %d, want %d", table.Sum(features), want[0])
		}
	}
}

func TestWeightsAreAveragedOverTime(t *testing.T) {
	trainer, feature := NewTrainer(1, 1e18), []uint64{hash.Of(1, 1)}
	for _, rate := range []float64{4, 0, -4, 0} {
		trainer.Update(feature, 0, rate)
		trainer.Tick()
	}
	if got := trainer.average(0, 0); got != 2*Unit {
		t.Errorf("the average of 4, 4, 0 and 0 is %v units", got/Unit)
	}
}

func TestPruningKeepsTheFeaturesThatDecide(t *testing.T) {
	const classes = 5
	trainer, random := NewTrainer(classes, 20), rand.New(rand.NewPCG(1, 2))
	example := func(class int) []uint64 { return []uint64{hash.Of(1, uint64(class)), hash.Of(2, random.Uint64())} }
	for i := range 500 {
		trainer.Learn(example(i%classes), i%classes, 20*Unit)
	}
	trainer.Prune(classes)
	table, scores := trainer.Table(100, 127), make([]int32, classes)
	for class := range classes {
		if table.Score(example(class)[:1], scores); Best(scores) != class {
			t.Errorf("class %d is taken for %d", class, Best(scores))
		}
	}
	if len(trainer.keys) != classes {
		t.Errorf("%d features are left", len(trainer.keys))
	}
}
