package discourse

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// Hint is what a caller knows of one entity.
type Hint struct {
	// Names are the keys of its names, from [NameKey].
	Names []uint64
	// Is must satisfy [ValidSort].
	Is string
}

var sorts = map[string]mention.Attributes{
	"woman":  {Gender: lang.Feminine, Number: lang.Singular, Animacy: lang.Animate, SureGender: true, SureAnimacy: true},
	"man":    {Gender: lang.Masculine, Number: lang.Singular, Animacy: lang.Animate, SureGender: true, SureAnimacy: true},
	"person": {Number: lang.Singular, Animacy: lang.Animate, SureAnimacy: true},
	"group":  {Number: lang.Plural, SureNumber: true},
	"thing":  {Gender: lang.Neuter, Number: lang.Singular, Animacy: lang.Inanimate, SureAnimacy: true},
}

// ValidSort reports whether a hint may say that a name is this.
func ValidSort(is string) bool {
	_, ok := sorts[is]
	return ok || is == ""
}

// NameKey identifies the words of a name, whatever their spelling, article or possessive marker.
func NameKey(tokens []text.Token) (key uint64) {
	for i := range tokens {
		if t := &tokens[i]; InNameKey(t) {
			key = hash.Of(key, t.Key)
		}
	}
	return key
}

// InNameKey reports whether a token counts toward a [NameKey].
func InNameKey(t *text.Token) bool {
	return t.Written != text.Marks && !t.Is(lang.Definite|lang.PossessiveMarker)
}

// named looks a mention up by its whole phrase, by its words up to the head, and by its name alone.
func named[T any](doc *text.Doc, m *mention.Mention, byName map[uint64]T) (found T, ok bool) {
	if m.Kind == mention.Pronoun || len(byName) == 0 {
		return found, false
	}
	spans := [...]text.Range{m.Range, {Start: m.Start, End: max(m.Head+1, m.Name.End)}, m.Name}
	for n, span := range spans {
		if span.Len() > 0 && (n == 0 || m.Conjuncts == 0) {
			if found, ok = byName[NameKey(doc.Tokens[span.Start:span.End])]; ok {
				break
			}
		}
	}
	return found, ok
}

func (r *reading) obey(hints []Hint) {
	// Hints that share a name are about one entity.
	group := make([]int, len(hints))
	var root func(int) int
	root = func(h int) int {
		if group[h] != h {
			group[h] = root(group[h])
		}
		return group[h]
	}
	byName := map[uint64]int{}
	for h, hint := range hints {
		group[h] = h
		for _, name := range hint.Names {
			if earlier, ok := byName[name]; ok {
				group[root(earlier)] = h
			}
			byName[name] = h
		}
	}
	is, latest := make([]string, len(hints)), filled(len(hints))
	for h, hint := range hints {
		if hint.Is != "" {
			is[root(h)] = hint.Is
		}
	}
	for i := range r.mentions {
		m := &r.mentions[i]
		if h, ok := named(r.doc, m, byName); ok {
			h = root(h)
			m.Bind(latest[h], mention.ByHint)
			latest[h] = int32(i)
			r.assume(m, is[h])
		}
	}
}

func (r *reading) assume(m *mention.Mention, is string) {
	given, ok := sorts[is]
	if !ok {
		return
	}
	given.Hinted, given.Honoured = true, m.Honoured && given.Animacy == lang.Animate
	switch {
	case given.Animacy == lang.Animate:
		if m.Type = mention.Person; is == "person" && m.Gender != lang.Neuter {
			given.Gender = m.Gender
		}
	case is == "group":
		m.Type = mention.Organisation
	case m.Animacy == lang.Animate:
		m.Type = mention.Object
	}
	if given.Gender == lang.Neuter && r.doc.Lang.NounsHaveGender {
		given.Gender = m.Gender
	}
	m.Attributes, m.Likelihood = given, max(m.Likelihood, 7)
}
