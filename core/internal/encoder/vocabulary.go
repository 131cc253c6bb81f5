package encoder

import "github.com/kadi/kadi/core/internal/weightfile"

// Vocabulary is an encoder's subwords.
type Vocabulary struct {
	ids     map[string]int32
	size    int
	unknown int32
	// Open and Close stand around each window.
	Open, Close int32
}

func decodeVocabulary(d *weightfile.Decoder) *Vocabulary {
	pieces := d.Strings()
	v := &Vocabulary{ids: make(map[string]int32, len(pieces)), size: len(pieces), unknown: int32(d.Int()), Open: int32(d.Int()), Close: int32(d.Int())}
	for id, piece := range pieces {
		v.ids[piece] = int32(id)
	}
	d.Require(int(max(v.unknown, v.Open, v.Close)) < len(pieces))
	return v
}

// Word appends the subwords of a word: at least one, and no more than a limit.
func (v *Vocabulary) Word(ids []int32, word string, limit int) []int32 {
	first := len(ids)
	if ids = v.Split(ids, word); len(ids) == first {
		return append(ids, v.unknown)
	}
	return ids[:min(len(ids), first+limit)]
}
