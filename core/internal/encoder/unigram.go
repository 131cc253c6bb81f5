package encoder

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	// maxPieceRunes is SentencePiece's limit.
	maxPieceRunes = 16
	// unknownScore is below that of any piece.
	unknownScore = -100
)

// unigrams is the tokeniser of XLM-R: the likeliest way to cut each word into pieces.
func (v *Vocabulary) unigrams(ids []int32, text string) []int32 {
	spaced := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r), r >= '\u200b' && r <= '\u200f', r == '\ufeff', r == '\ufffd', r == '▁':
			return ' '
		case r < ' ' || r == '\x7f':
			return -1
		}
		return r
	}, norm.NFKC.String(text))
	for word := range strings.FieldsSeq(spaced) {
		ids = v.likeliest(ids, "▁"+word)
	}
	return ids
}

func (v *Vocabulary) likeliest(ids []int32, word string) []int32 {
	// A cut lies before each character, and at the end. It has the best piece that ends there.
	type cut struct {
		at, from int
		id       int32
		score    float64
	}
	var cuts []cut
	for at := range word + " " {
		best := cut{at: at}
		if n := len(cuts); n > 0 {
			best = cut{at, n - 1, v.unknown, math.Inf(-1)}
			for from := max(n-maxPieceRunes, 0); from < n; from++ {
				id, found := v.ids[word[cuts[from].at:at]]
				score := cuts[from].score + float64(v.scores[id])
				if !found {
					id, score = v.unknown, cuts[from].score+unknownScore
				}
				if (found || from == n-1) && score > best.score {
					best = cut{at, from, id, score}
				}
			}
		}
		cuts = append(cuts, best)
	}
	first := len(ids)
	for n := len(cuts) - 1; n > 0; n = cuts[n].from {
		if id := cuts[n].id; id != v.unknown || len(ids) == first || ids[len(ids)-1] != id {
			ids = append(ids, id)
		}
	}
	slices.Reverse(ids[first:])
	return ids
}
