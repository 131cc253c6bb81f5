package limeric

import (
	"strconv"
	"strings"

	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/text"
)

// describer puts a feature's value into words. Words maps the hashes of the document's words back to them.
type describer func(value uint64, words map[uint64]string) string

func oneOf(names ...string) describer {
	return func(value uint64, _ map[uint64]string) string {
		if value < uint64(len(names)) {
			return names[value]
		}
		return "other"
	}
}

func number(value uint64, _ map[uint64]string) string { return strconv.FormatUint(value, 10) }

func word(value uint64, words map[uint64]string) string {
	if w, ok := words[value]; ok {
		return "“" + w + "”"
	}
	return "none"
}

func relation(value uint64, _ map[uint64]string) string { return text.Rel(value).String() }

func partOfSpeech(value uint64, _ map[uint64]string) string { return text.POS(value).String() }

// flags lists the names of the bits that are set.
func flags(names ...string) describer {
	return func(value uint64, _ map[uint64]string) string {
		var set []string
		for bit, name := range names {
			if value>>bit&1 != 0 {
				set = append(set, name)
			}
		}
		if set == nil {
			return "none"
		}
		return strings.Join(set, " and ")
	}
}

var (
	binned    = oneOf(hash.BinNames...)
	yesOrNo   = oneOf("no", "yes")
	sentences = oneOf("in the same sentence", "one sentence back", "two sentences back", "further back")
	kinds     = oneOf("a name", "a noun phrase", "a pronoun")
	citations = strings.Split("none,I,we,you,he,she,it,they,this,that,these,those,self,who,here,there,where,polite you", ",")
	forms     = oneOf(append([]string{
		"a name", "definite", "indefinite", "demonstrative", "possessed", "a bare noun", "a bare plural", "quantified", "negated",
		"a coordination", "relative", "a modifier",
	}, citations...)...)
	roles = oneOf("subject", "existential subject", "direct object", "indirect object", "oblique", "possessor", "a noun's complement",
		"predicate", "vocative", "in no main role")
	types = oneOf("abstract", "a person", "an animal", "an organisation", "a place", "an object", "an event", "a time", "a substance",
		"a plant", "unknown")
	shapes = oneOf("punctuation", "lower case", "capitalised", "capitals", "mixed case", "caseless", "digits", "a year", "a number", "letters and digits")
)

func (a *atom) describe(words map[uint64]string) string {
	wording := strings.Split(a.wording, "{}")
	for i, describe := range a.template.values {
		wording[i] += describe(a.values[i], words)
	}
	return strings.Join(wording, "")
}
