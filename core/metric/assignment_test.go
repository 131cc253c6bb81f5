package metric

import (
	"math"
	"math/rand/v2"
	"testing"
)

func bestByTryingAll(rows [][]edge, taken uint) float64 {
	if len(rows) == 0 {
		return 0
	}
	best := bestByTryingAll(rows[1:], taken)
	for _, e := range rows[0] {
		if taken&(1<<e.column) == 0 {
			best = max(best, e.weight+bestByTryingAll(rows[1:], taken|1<<e.column))
		}
	}
	return best
}

func TestBestAssignmentIsTheBest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		rows, columns := make([][]edge, random.IntN(7)), random.IntN(7)
		for row := range rows {
			for column := range columns {
				if random.IntN(2) == 0 {
					rows[row] = append(rows[row], edge{column, float64(1+random.IntN(9)) / 9})
				}
			}
		}
		if got, want := bestAssignment(rows, columns), bestByTryingAll(rows, 0); math.Abs(got-want) > 1e-9 {
			t.Fatalf("%v: got %v, want %v", rows, got, want)
		}
	}
}
