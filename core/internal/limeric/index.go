package limeric

import (
	"slices"

	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// index finds earlier mentions that share a head, a name or a pronoun with the active one,
// so that their clusters are tried however deep in the stack they lie.
type index struct {
	newest  map[uint64]int32
	entries []indexEntry
	keys    []uint64
}

type indexEntry struct{ mention, older int32 }

// Each key brings back this many mentions: the latest ones.
const (
	mentionsPerWord = 10
	mentionsPerSort = 3
)

const (
	pronounKey = iota + 1
	sortKey
	acronymKey
)

// visit appends the earlier mentions that are worth trying for m, and then adds m.
func (x *index) visit(found []int32, doc *text.Doc, m *mention.Mention, at int32) []int32 {
	lookUp := func(key uint64, limit int) {
		for e := x.newest[key]; e != 0 && limit > 0; e, limit = x.entries[e-1].older, limit-1 {
			found = append(found, x.entries[e-1].mention)
		}
	}
	keys := x.keys[:0]
	add := func(key uint64) {
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	if m.Kind == mention.Pronoun {
		add(hash.Of(pronounKey, uint64(m.Citation())))
	} else {
		add(m.Noun)
		add(m.Core)
		for i := max(m.Name.Start, m.Name.End-maxCompared); i < m.Name.End; i++ {
			add(doc.Tokens[i].Stem)
		}
		for _, letters := range [...]uint32{m.Acronym, m.Letters} {
			if letters != 0 && (m.Kind == mention.Name || m.Letters != 0 || doc.Tokens[m.Head].Shape == text.Capitalised) {
				add(hash.Of(acronymKey, uint64(letters)))
			}
		}
	}
	for _, key := range keys {
		lookUp(key, mentionsPerWord)
	}
	switch {
	case m.Kind == mention.Nominal && mayDescribe(m):
		lookUp(hash.Of(sortKey, uint64(m.Type)), mentionsPerSort)
	case m.Pronoun != nil && m.Pronoun.Locative():
		lookUp(hash.Of(sortKey, uint64(mention.Location)), mentionsPerSort)
	case m.Kind == mention.Pronoun && m.Animacy != lang.Inanimate:
		lookUp(hash.Of(sortKey, uint64(mention.Person)), mentionsPerSort)
	}
	if m.Name.Len() > 0 {
		add(hash.Of(sortKey, uint64(m.Type)))
	}
	if m.Descriptor != mention.None {
		add(doc.Tokens[m.Descriptor].Stem)
	}
	for _, key := range keys {
		x.entries = append(x.entries, indexEntry{at, x.newest[key]})
		x.newest[key] = int32(len(x.entries))
	}
	x.keys = keys
	return found
}

// mayDescribe reports whether a noun phrase could name an earlier entity in new words.
func mayDescribe(m *mention.Mention) bool {
	const given = 1<<mention.Proper | 1<<mention.Definite | 1<<mention.Demonstrative | 1<<mention.Possessed | 1<<mention.Bare
	return uint32(given)>>m.Form&1 != 0 && m.Likelihood >= 3
}
