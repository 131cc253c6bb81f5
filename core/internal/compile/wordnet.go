package compile

import (
	"fmt"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/kadi/kadi/core/internal/lexicon"
)

type synset struct {
	parent *synset
	class  uint8
	inner  bool
	count  float64 // of its own words and all below it
	node   uint16
}

// records yields the fields of each line of a WordNet file, past its licence and without glosses.
func records(dir fs.FS, name string, minFields int, use func(fields []string)) error {
	data, err := fs.ReadFile(dir, name)
	if err != nil {
		return fmt.Errorf("WordNet: %w", err)
	}
	for line := range strings.Lines(string(data)) {
		line, _, _ = strings.Cut(line, "|")
		if fields := strings.Fields(line); !strings.HasPrefix(line, " ") && len(fields) >= minFields {
			use(fields)
		}
	}
	return nil
}

// AddWordNet reads WordNet 3.0's database files. Call it after the other lists, which tell the words worth keeping.
func (b *Builder) AddWordNet(dir fs.FS) error {
	synsets, err := readSynsets(dir)
	if err != nil {
		return err
	}
	senses := map[string][]*synset{}
	if err := records(dir, "index.noun", 7, func(f []string) {
		n, _ := strconv.Atoi(f[2])
		for _, offset := range f[max(len(f)-n, 0):] {
			senses[f[0]] = append(senses[f[0]], synsets[offset])
		}
	}); err != nil {
		return err
	}
	if err := records(dir, "cntlist.rev", 3, func(f []string) {
		word, key, _ := strings.Cut(f[0], "%")
		sense, _ := strconv.Atoi(f[1])
		if count, _ := strconv.Atoi(f[2]); strings.HasPrefix(key, "1") && sense > 0 && sense <= len(senses[word]) {
			senses[word][sense-1].add(float64(count))
		}
	}); err != nil {
		return err
	}
	total := 0.0
	for _, s := range synsets {
		total = max(total, s.count)
	}
	for _, word := range slices.Sorted(maps.Keys(senses)) {
		if _, known := b.entries[word]; !known && b.counts[word] == 0 || len(senses[word]) == 0 {
			continue
		}
		s, below := senses[word][0], false
		if !s.inner && s.parent != nil {
			s, below = s.parent, true
		}
		b.edit(word, func(e *lexicon.Entry) { e.Sense, e.Below = b.node(s, total), below })
	}
	return b.addParts(dir)
}

func readSynsets(dir fs.FS) (map[string]*synset, error) {
	synsets := map[string]*synset{}
	get := func(offset string) *synset {
		if synsets[offset] == nil {
			synsets[offset] = new(synset)
		}
		return synsets[offset]
	}
	err := records(dir, "data.noun", 6, func(f []string) {
		s := get(f[0])
		class, _ := strconv.Atoi(f[1])
		s.class = uint8(class)
		// The topmost words are filed together, though a person is surely of the class of persons.
		if own, ok := map[string]uint8{"person": lexicon.ClassPerson, "animal": lexicon.ClassAnimal, "group": lexicon.ClassGroup}[f[4]]; ok && class == 3 {
			s.class = own
		}
		if at := slices.IndexFunc(f[:len(f)-1], func(field string) bool { return field == "@" || field == "@i" }); at >= 0 {
			s.parent = get(f[at+1])
			s.parent.inner = true
		}
	})
	for _, s := range synsets {
		s.add(0.5)
	}
	return synsets, err
}

func (s *synset) add(count float64) {
	for ; s != nil; s = s.parent {
		s.count += count
	}
}

func (b *Builder) node(s *synset, total float64) uint16 {
	if s == nil {
		return 0
	}
	if s.node == 0 {
		s.node = b.taxonomy.Add(b.node(s.parent, total), s.class, uint8(8*math.Log2(total/s.count)))
	}
	return s.node
}

// inflections are WordNet's own rules for finding a base form, for nouns, verbs, adjectives and adverbs.
var inflections = [4][]string{
	{"s:", "es:", "ies:y", "men:man"},
	{"s:", "ies:y", "es:", "ed:e", "ed:", "ing:e", "ing:"},
	{"er:", "est:", "er:e", "est:e"},
	nil,
}

func (b *Builder) addParts(dir fs.FS) error {
	for bit, part := range []string{"noun", "verb", "adj", "adv"} {
		listed := map[string]bool{}
		for _, name := range []string{"index." + part, part + ".exc"} {
			if err := records(dir, name, 2, func(f []string) { listed[f[0]] = true }); err != nil {
				return err
			}
		}
		mark := func(word string) {
			inflected := slices.ContainsFunc(inflections[bit], func(rule string) bool {
				ending, replacement, _ := strings.Cut(rule, ":")
				base, ok := strings.CutSuffix(word, ending)
				return ok && listed[base+replacement]
			})
			if listed[word] || inflected {
				b.edit(word, func(e *lexicon.Entry) { e.Parts |= 1 << bit })
			}
		}
		for word := range b.counts {
			mark(word)
		}
		for word := range b.entries {
			mark(word)
		}
	}
	return nil
}
