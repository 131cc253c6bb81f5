// Package lexicon is the open-class knowledge in a weight file: word clusters, the
// gender of names and nouns, and WordNet's noun hierarchy.
package lexicon

import (
	"maps"
	"slices"

	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/weightfile"
)

// Entry is what is known of a word. Zero means unknown in every field.
type Entry struct {
	// Cluster groups words that keep the same company.
	Cluster uint8
	// Capital is how often the word is capitalised inside a sentence: 1 seldom, 2 sometimes, 3 nearly always.
	Capital uint8
	// Parts has a bit for each part of speech that WordNet allows: noun, verb, adjective, adverb.
	Parts uint8
	// Given is the sex of those who bear the word as a given name.
	Given Lean
	// Common marks a given name that many people bear.
	Common bool
	// Sex is the gender that is part of a noun's meaning: Male or Female.
	Sex Lean
	// Usage is the pronouns that the word is found with.
	Usage Usage
	// Agent and Place grade, from 1 to 3, how often a noun is marked as an agent or as a location.
	Agent, Place uint8
	// Sense is the node of the taxonomy that holds the noun's first sense.
	Sense uint16
	// Below says that the sense is a leaf under that node, and not the node itself.
	Below bool
}

// Lean is how strongly a name or noun goes with one sex.
type Lean uint8

// The leans.
const (
	Male Lean = iota + 1
	MostlyMale
	Either
	MostlyFemale
	Female
)

// Usage sums up Bergsma and Lin's counts of a word with he, she, it and they.
type Usage uint8

// The usages.
const (
	WithHe Usage = iota + 1
	MostlyHe
	WithHeOrShe
	MostlyShe
	WithShe
	WithIt
	MostlyIt
	WithItOrThey
	WithThey
	WithAny
)

// entryBytes counts 16 bits of the key, and the packed entry.
const entryBytes = 8

// Lexicon maps words to entries without storing the words.
type Lexicon struct {
	index hash.Index
	// planes hold one byte of every entry each, which compresses better than rows.
	planes [entryBytes][]byte
	Taxonomy
}

// New compiles entries.
func New(entries map[string]Entry, taxonomy Taxonomy) *Lexicon {
	words := slices.Sorted(maps.Keys(entries))
	keys := make([]uint64, len(words))
	for i, word := range words {
		keys[i] = hash.String(word)
	}
	l := &Lexicon{index: hash.NewIndex(keys), Taxonomy: taxonomy}
	for p := range l.planes {
		l.planes[p] = make([]byte, l.index.Slots)
	}
	for i, key := range keys {
		e := entries[words[i]]
		packed := [entryBytes]byte{
			byte(key), byte(key >> 8), e.Cluster,
			e.Capital | e.Parts<<2 | e.Place<<6,
			byte(e.Given) | byte(e.Sex)<<3 | e.Agent<<6,
			byte(e.Usage) | byte(hash.Bool(e.Common))<<4 | byte(hash.Bool(e.Below))<<5,
			byte(e.Sense), byte(e.Sense >> 8),
		}
		for p, b := range packed {
			l.planes[p][l.index.Slot(key)] = b
		}
	}
	return l
}

// Find returns the entry under a word's hash.
func (l *Lexicon) Find(key uint64) Entry {
	at := l.index.Slot(key)
	p := &l.planes
	if p[0][at] != byte(key) || p[1][at] != byte(key>>8) {
		return Entry{}
	}
	return Entry{
		Cluster: p[2][at],
		Capital: p[3][at] & 3, Parts: p[3][at] >> 2 & 15, Place: p[3][at] >> 6,
		Given: Lean(p[4][at] & 7), Sex: Lean(p[4][at] >> 3 & 7), Agent: p[4][at] >> 6,
		Usage: Usage(p[5][at] & 15), Common: p[5][at]&16 != 0, Below: p[5][at]&32 != 0,
		Sense: uint16(p[6][at]) | uint16(p[7][at])<<8,
	}
}

// Encode writes the lexicon.
func (l *Lexicon) Encode(e *weightfile.Encoder) {
	e.Index(l.index)
	for _, plane := range l.planes {
		e.Bytes(plane)
	}
	e.Bytes(l.nodes)
}

// Decode reads a lexicon.
func Decode(d *weightfile.Decoder) *Lexicon {
	l := &Lexicon{index: d.Index()}
	for p := range l.planes {
		l.planes[p] = d.Bytes()
		d.Require(len(l.planes[p]) == l.index.Slots)
	}
	l.nodes = d.Bytes()
	d.Require(l.sound())
	return l
}
