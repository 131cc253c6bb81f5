package metric

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
)

// PronounScores measure the third-person pronouns that follow a name or noun of their gold
// chain. One is right when the nearest earlier name or noun of its chain in the response
// belongs to that gold chain.
type PronounScores struct {
	Accuracy float64 `json:"accuracy"`
	// Precision counts only the pronouns that were given a name or noun.
	Precision float64 `json:"precision"`
	Count     int     `json:"count"`
}

// These lists define the measure. They are apart from the resolver's own, so that a change
// to the resolver cannot move the measure.
const (
	thirdPersonWords = "he him his she her hers it its they them their theirs " +
		"वह वो वे यह ये उसे इसे उन्हें इन्हें उन्होंने इन्होंने उन्होने इन्होने वहाँ वहां"
	otherPronounWords = "i me my mine myself we us our ours ourselves you your yours yourself yourselves " +
		"himself herself itself themselves this that these those who whom whose which " +
		"'s ’s em 'em ’em here there thou thee thy thine हमे मैने तुमको हमको हमसे हम_सब अपने_आप अपने-आप " +
		"मैं मैंने मुझे मुझको मुझसे मेरा मेरी मेरे हम हमने हमें हमारा हमारी हमारे तू तुझे तेरा तेरी तेरे " +
		"तुम तुमने तुम्हें तुमसे तुम्हारा तुम्हारी तुम्हारे आप आपने आपको आपसे आपका आपकी आपके " +
		"अपना अपनी अपने खुद ख\u093cुद स्वयं जो जिसे जिन्हें जिन्होंने यहाँ यहां जहाँ जहां वहीं यहीं उसी"
)

var (
	thirdPerson   = wordSet(thirdPersonWords, "उस", "इस", "उन", "इन")
	otherPronouns = wordSet(otherPronounWords, "जिस", "जिन")
)

// wordSet holds words, in which _ is a space, and each Hindi stem with each of its postpositions.
func wordSet(words string, stems ...string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[strings.ReplaceAll(word, "_", " ")] = true
	}
	for _, stem := range stems {
		for _, postposition := range []string{"", "ने", "को", "से", "में", "पर", "का", "की", "के"} {
			set[stem+postposition] = true
		}
	}
	return set
}

// antecedents yields each third-person pronoun of a chain with the nearest name or noun that starts before it.
func antecedents(text string, chain []corpus.Mention) iter.Seq2[corpus.Mention, corpus.Mention] {
	return func(yield func(pronoun, noun corpus.Mention) bool) {
		var pronouns, nouns []corpus.Mention
		for _, m := range chain {
			if word := strings.ToLower(text[m.Start:m.End]); thirdPerson[word] {
				pronouns = append(pronouns, m)
			} else if !otherPronouns[word] {
				nouns = append(nouns, m)
			}
		}
		slices.SortFunc(nouns, func(a, b corpus.Mention) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
		for _, pronoun := range pronouns {
			before, _ := slices.BinarySearchFunc(nouns, pronoun.Start, func(m corpus.Mention, start int) int { return m.Start - start })
			if before > 0 && !yield(pronoun, nouns[before-1]) {
				return
			}
		}
	}
}

type pronounCounts struct{ all, answered, right int }

func (c *pronounCounts) add(text string, a alignment) {
	answers := map[core.Span]corpus.Mention{}
	for _, chain := range a.response {
		for pronoun, noun := range antecedents(text, chain) {
			answers[pronoun.Span] = noun
		}
	}
	for entity, chain := range a.key {
		for pronoun := range antecedents(text, chain) {
			c.all++
			if noun, ok := answers[pronoun.Span]; ok {
				c.answered++
				if a.entity(noun) == entity {
					c.right++
				}
			}
		}
	}
}

func (c *pronounCounts) scores() *PronounScores {
	return &PronounScores{Accuracy: percent(c.right, c.all), Precision: percent(c.right, c.answered), Count: c.all}
}
