package compile

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/kadi/kadi/core/internal/lexicon"
	"github.com/kadi/kadi/core/internal/text"
)

func parseCounts(line string, counts []int) (word string, err error) {
	word, rest, _ := strings.Cut(line, "\t")
	fields := strings.Fields(rest)
	if len(fields) != len(counts) {
		return "", fmt.Errorf("%q does not have %d counts", line, len(counts))
	}
	for i := 0; i < len(counts) && err == nil; i++ {
		counts[i], err = strconv.Atoi(fields[i])
	}
	return word, err
}

func lean(male, female int) lexicon.Lean {
	switch share := float64(male) / float64(male+female); {
	case share > 0.96:
		return lexicon.Male
	case share > 0.75:
		return lexicon.MostlyMale
	case share >= 0.25:
		return lexicon.Either
	case share >= 0.04:
		return lexicon.MostlyFemale
	}
	return lexicon.Female
}

// AddGivenNames reads lines of a name, its male births and its female births.
func (b *Builder) AddGivenNames(list string) error {
	const minBirths, commonBirths = 60, 4000
	births := map[string][2]int{}
	for line := range strings.Lines(list) {
		var counts [2]int
		name, err := parseCounts(line, counts[:])
		if err != nil {
			return err
		}
		key := b.lang.NameKey(text.Fold(b.lang, name))
		births[key] = [2]int{births[key][0] + counts[0], births[key][1] + counts[1]}
	}
	for key, n := range births {
		if all := n[0] + n[1]; all >= minBirths || b.counts[key] > 0 {
			b.edit(key, func(e *lexicon.Entry) { e.Given, e.Common = lean(n[0], n[1]), all >= commonBirths })
		}
	}
	return nil
}

// AddUsage reads Bergsma and Lin's counts of words with masculine, feminine, neuter and plural pronouns.
// It prefers a word's own counts, then those of phrases that end in it, then of those that start with it.
func (b *Builder) AddUsage(list string) error {
	const minCount = 60
	type found struct {
		counts [4]int
		rank   int
	}
	best := map[string]found{}
	for line := range strings.Lines(list) {
		f := found{rank: 3}
		phrase, err := parseCounts(line, f.counts[:])
		if err != nil {
			return err
		}
		if last, ok := strings.CutPrefix(phrase, "! "); ok {
			phrase, f.rank = last, 2
		} else if first, ok := strings.CutSuffix(phrase, " !"); ok {
			phrase, f.rank = first, 1
		}
		if word := text.Fold(b.lang, phrase); !strings.Contains(word, " ") && f.rank > best[word].rank {
			best[word] = f
		}
	}
	for word, f := range best {
		_, known := b.entries[word]
		if c := f.counts; known || b.counts[word] > 0 || c[0]+c[1]+c[2]+c[3] >= minCount {
			b.edit(word, func(e *lexicon.Entry) { e.Usage = usage(c[0], c[1], c[2], c[3]) })
		}
	}
	return nil
}

func usage(he, she, it, they int) lexicon.Usage {
	share := func(n int) float64 { return float64(n) / float64(max(he+she+it+they, 1)) }
	switch {
	case share(he+she) > 0.55:
		// Usages from WithHe to WithShe are in the order of the leans.
		return lexicon.WithHe + lexicon.Usage(lean(he, she)-lexicon.Male)
	case share(it) > 0.8:
		return lexicon.WithIt
	case share(they) > 0.65:
		return lexicon.WithThey
	case share(it+they) > 0.7 && share(they) > 0.2:
		return lexicon.WithItOrThey
	case share(it) > 0.5:
		return lexicon.MostlyIt
	}
	return lexicon.WithAny
}

// AddPersonNouns reads the gendered_words list. It has rare senses too (a dog is a man), so call it after
// AddWordNet and AddUsage: a word gets a sex only if they say that it usually names a person.
func (b *Builder) AddPersonNouns(list string) error {
	var senses []struct {
		Word, Gender string
		Sense        string `json:"wordnet_senseno"`
	}
	if err := json.Unmarshal([]byte(list), &senses); err != nil {
		return err
	}
	votes := map[string]string{}
	for _, s := range senses {
		if votes[s.Word] += s.Gender; s.Sense == s.Word+".n.01" {
			votes[s.Word] += s.Gender + s.Gender
		}
	}
	for word, genders := range votes {
		e := b.entries[word]
		if personal := e.Usage >= lexicon.WithHe && e.Usage <= lexicon.WithShe; !personal && b.taxonomy.Class(e.Sense) != lexicon.ClassPerson {
			continue
		}
		switch {
		case strings.Contains(word, "_"):
		case 2*strings.Count(genders, "m") > len(genders):
			b.edit(word, func(e *lexicon.Entry) { e.Sex = lexicon.Male })
		case 2*strings.Count(genders, "f") > len(genders):
			b.edit(word, func(e *lexicon.Entry) { e.Sex = lexicon.Female })
		}
	}
	return nil
}
