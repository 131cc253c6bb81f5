// Package hash turns words and features into integer keys, and finds keys in a
// table that does not store them. Its functions are part of the weight format.
package hash

// String hashes a word.
func String(s string) uint64 {
	h := uint64(14695981039346656037)
	for i := range len(s) {
		h = (h ^ uint64(s[i])) * 1099511628211
	}
	return Of(h, 0)
}

// Of combines two values, in order.
func Of(a, b uint64) uint64 {
	h := (a*0x9e3779b97f4a7c15 + b) * 0xd6e8feb86659fd93
	return h ^ h>>32
}

// Of3 combines three values, in order.
func Of3(a, b, c uint64) uint64 { return Of(a*0xff51afd7ed558ccd+b, c) }

// Of4 combines four values, in order.
func Of4(a, b, c, d uint64) uint64 { return Of3(a*0xc4ceb9fe1a85ec53+b, c, d) }

// Bool is 1 for true, so that a fact can be part of a feature.
func Bool(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// Bin keeps small counts exact and groups larger ones by doubling: 0, 1, 2, 3, 4, 5-7, 8-15, ... 64 and more.
func Bin(n int) uint64 {
	switch {
	case n <= 4:
		return uint64(max(n, 0))
	case n < 8:
		return 5
	case n < 16:
		return 6
	case n < 32:
		return 7
	case n < 64:
		return 8
	}
	return 9
}

// BinNames are the ranges of [Bin], for people.
var BinNames = []string{"0", "1", "2", "3", "4", "5 to 7", "8 to 15", "16 to 31", "32 to 63", "64 or more"}
