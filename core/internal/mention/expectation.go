package mention

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/text"
)

// Expectation grades each entity type by how well it suits a pronoun's place, from 0 for a
// type that is seldom found there to 4: what is ripe is a thing, and who announces is not.
// It packs three bits a type.
type Expectation uint32

// Of is the grade of a type.
func (e Expectation) Of(t Type) uint64 { return uint64(e >> (3 * t) & 7) }

// contextKey is the key of a place that a noun can fill: a role and marker under a word.
func contextKey(role Role, marker, governor uint64) uint64 {
	if role <= Existential {
		role, marker = Subject, 0
	}
	return hash.Of3(uint64(role), marker, governor)
}

// Contexts appends the keys of a mention's place, by word and by word cluster.
func Contexts(keys []uint64, doc *text.Doc, m *Mention) []uint64 {
	governor, marker := doc.At(m.Governor), doc.At(m.Marker).Key
	if m.Role == Possessor {
		marker = 0
	}
	return append(keys, contextKey(m.Role, marker, governor.Stem), contextKey(m.Role, marker, uint64(governor.Cluster)))
}

// AttributeContexts appends the two keys of each of a mention's adjectives, as if each were said of it.
func AttributeContexts(keys []uint64, doc *text.Doc, m *Mention) []uint64 {
	for c := doc.Tokens[m.Head].FirstChild; c != None; c = doc.Tokens[c].NextSibling {
		if t := &doc.Tokens[c]; t.Rel == text.Amod {
			keys = append(keys, contextKey(Subject, 0, t.Stem), contextKey(Subject, 0, uint64(t.Cluster)))
		}
	}
	return keys
}

// expect reads a table of how much likelier than usual each type is in a context, in log-odds.
func expect(table *perceptron.Table, keys []uint64) (e Expectation) {
	var scores [Types]int32
	table.Score(keys, scores[:])
	for t, score := range scores {
		grade := 0
		for _, step := range [...]int32{-12, -4, 3, 8} {
			grade += int(hash.Bool(10*score > step*perceptron.Unit))
		}
		e |= Expectation(grade) << (3 * t)
	}
	return e
}
