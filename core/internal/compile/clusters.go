package compile

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

const (
	clusters        = 255
	minClusterCount = 3
	exchangeRounds  = 8
)

type neighbour struct{ word, count int32 }

// exchange is the state of Kneser and Ney's exchange algorithm, which moves each word
// to the class that best predicts its neighbours' classes. Class 0 holds rare words
// and the ends of sentences, and never changes.
type exchange struct {
	class         []uint8
	after, before [][]neighbour
	// pairs counts class a followed by class b as pairs[a][b] and as reversed[b][a].
	pairs, reversed [clusters + 1][clusters + 1]int32
	sizes           [clusters + 1]int32
	entropies       []float64 // n log n
}

// cluster groups the words of sentences by the company that they keep.
func cluster(sentences [][]string, counts map[string]int) map[string]uint8 {
	words := slices.DeleteFunc(slices.Collect(maps.Keys(counts)), func(w string) bool { return counts[w] < minClusterCount })
	slices.SortFunc(words, func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	ids := make(map[string]int32, len(words))
	for i, word := range words {
		ids[word] = int32(i + 1)
	}
	x := newExchange(sentences, ids)
	for range exchangeRounds {
		for i, word := range words {
			x.move(i+1, int32(counts[word]))
		}
	}
	classes := make(map[string]uint8, len(words))
	for word, id := range ids {
		classes[word] = x.class[id]
	}
	return classes
}

func newExchange(sentences [][]string, ids map[string]int32) *exchange {
	n := len(ids) + 1
	x := &exchange{class: make([]uint8, n), after: make([][]neighbour, n), before: make([][]neighbour, n)}
	for id := range x.class {
		x.class[id] = uint8(min(id, clusters))
	}
	bigrams, total := map[[2]int32]int32{}, 0
	for _, sentence := range sentences {
		var last int32
		for _, word := range sentence {
			bigrams[[2]int32{last, ids[word]}]++
			last = ids[word]
			x.sizes[x.class[last]]++
		}
		bigrams[[2]int32{last, 0}]++
		total += len(sentence) + 1
	}
	for pair, count := range bigrams {
		if pair[0] != pair[1] {
			x.after[pair[0]] = append(x.after[pair[0]], neighbour{pair[1], count})
			x.before[pair[1]] = append(x.before[pair[1]], neighbour{pair[0], count})
			x.add(x.class[pair[0]], x.class[pair[1]], count)
		}
	}
	x.entropies = make([]float64, 2*total+1)
	for i := 1; i < len(x.entropies); i++ {
		x.entropies[i] = float64(i) * math.Log(float64(i))
	}
	return x
}

func (x *exchange) add(a, b uint8, count int32) {
	x.pairs[a][b] += count
	x.reversed[b][a] += count
}

func (x *exchange) move(word int, count int32) {
	var after, before [clusters + 1]int32
	for _, n := range x.after[word] {
		after[x.class[n.word]] += n.count
	}
	for _, n := range x.before[word] {
		before[x.class[n.word]] += n.count
	}
	place := func(class uint8, sign int32) {
		for other := range after {
			x.add(class, uint8(other), sign*after[other])
			x.add(uint8(other), class, sign*before[other])
		}
		x.sizes[class] += sign * count
	}
	place(x.class[word], -1)

	var gains [clusters + 1]float64
	gain := func(row *[clusters + 1]int32, added int32) {
		if added != 0 {
			for class, n := range row {
				gains[class] += x.entropies[n+added] - x.entropies[n]
			}
		}
	}
	gain(&x.sizes, count)
	for class := range gains {
		gains[class] *= -2
	}
	for other := range after {
		gain(&x.reversed[other], after[other])
		gain(&x.pairs[other], before[other])
	}
	x.class[word] = uint8(slices.Index(gains[1:], slices.Max(gains[1:])) + 1)
	place(x.class[word], 1)
}
