package metric

import "github.com/kadi/kadi/core/corpus"

// Errors counts the repairs that would turn a response into the key, in the categories of
// Kummerfeld and Klein (2013). Singletons are dropped from both sides.
type Errors struct {
	// Span is a mention with the right head and the wrong bounds. It is repaired before the rest are counted.
	Span int `json:"span"`
	// Conflated is each entity beyond the first in one chain of the response.
	Conflated int `json:"conflatedEntities"`
	// Divided is each chain of the response beyond the first over which one entity is spread.
	Divided int `json:"dividedEntity"`
	// ExtraMention is a mention that the key lacks, in a chain that has one of the key's.
	ExtraMention int `json:"extraMention"`
	// MissingMention is a mention that the response lacks, of an entity that it found.
	MissingMention int `json:"missingMention"`
	// ExtraEntity is a chain of the response with none of the key's mentions.
	ExtraEntity int `json:"extraEntity"`
	// MissingEntity is a chain of the key with none of its mentions in the response.
	MissingEntity int `json:"missingEntity"`
}

// Add counts the errors of one document.
func (e *Errors) Add(gold *corpus.Document, response [][]corpus.Mention) {
	a := alignByHead(distinct(gold.Chains, false), distinct(response, false))
	for span, partner := range a.partner {
		if span != partner.Span {
			e.Span++
		}
	}
	type found struct{ pieces, mentions int }
	inKey, inResponse := make([]found, len(a.key)), make([]found, len(a.response))
	for _, o := range a.overlaps() {
		inKey[o.key].pieces++
		inKey[o.key].mentions += o.size
		inResponse[o.response].pieces++
		inResponse[o.response].mentions += o.size
	}
	count := func(chains [][]corpus.Mention, matches []found, entities, mentions, pieces *int) {
		for i, match := range matches {
			if match.pieces == 0 {
				*entities++
				continue
			}
			*mentions += len(chains[i]) - match.mentions
			*pieces += match.pieces - 1
		}
	}
	count(a.key, inKey, &e.MissingEntity, &e.MissingMention, &e.Divided)
	count(a.response, inResponse, &e.ExtraEntity, &e.ExtraMention, &e.Conflated)
}
