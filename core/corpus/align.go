package corpus

import (
	"fmt"
	"slices"
	"sort"

	"github.com/kadi/kadi/core"
)

// ChainsOn returns d's chains with offsets into other, which must be the same document:
// it has as many words as d or, where either has no words, the same text.
func (d *Document) ChainsOn(other *Document) ([][]Mention, error) {
	if d.Text == other.Text {
		return d.Chains, nil
	}
	from, to := allWords(d.Sentences), allWords(other.Sentences)
	if len(from) == 0 || len(to) == 0 {
		return nil, fmt.Errorf("the two texts of document %q differ", other.ID)
	}
	if len(from) != len(to) {
		return nil, fmt.Errorf("document %q has %d words in one file and %d in the other", other.ID, len(to), len(from))
	}
	chains := make([][]Mention, len(d.Chains))
	for i, chain := range d.Chains {
		chains[i] = slices.Clone(chain)
		for j, m := range chain {
			chains[i][j].Span = core.Span{Start: to[wordAt(from, m.Start)].Start, End: to[wordAt(from, m.End-1)].End}
			if m.Head >= 0 {
				chains[i][j].Head = to[wordAt(from, m.Head)].Start
			}
		}
	}
	return chains, nil
}

func allWords(sentences []core.Sentence) []core.Word {
	var words []core.Word
	for _, sentence := range sentences {
		words = append(words, sentence.Words...)
	}
	return words
}

// wordAt returns the index of the word that holds a byte, or else of the next word, or else of the last.
func wordAt(words []core.Word, offset int) int {
	return sort.Search(len(words)-1, func(i int) bool { return words[i].End > offset })
}
