package mention

import (
	"strings"
	"unicode"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/text"
)

// Bytes is where a mention and its head word lie in the input.
func (m *Mention) Bytes(doc *text.Doc) (span, head text.Range) {
	span, head = doc.Bytes(m.Range), doc.Tokens[m.Head].Range
	switch t := &doc.Tokens[m.Head]; {
	case m.Kind == Pronoun:
		// उस ने is one token, but the postposition is no part of the mention.
		if n := strings.IndexFunc(doc.Text[t.Start:t.End], unicode.IsSpace); n > 0 && span == head {
			span.End = t.Start + int32(n)
			head = span
		}
	case t.Is(lang.Honorific) && m.Start < m.Head && doc.Tokens[m.Head-1].POS.IsNoun():
		head = doc.Tokens[m.Head-1].Range
	}
	return span, head
}

// ChainName is the best short name among the mentions of an entity.
func ChainName(doc *text.Doc, chain []*Mention) string {
	best := chain[0]
	for _, m := range chain {
		if m.Kind < best.Kind {
			best = m
		}
	}
	span := text.Range{Start: best.Start, End: max(best.Head+1, best.Name.End)}
	if best.Conjuncts > 0 {
		span = best.Range
	}
	return strings.Join(strings.Fields(doc.Slice(span)), " ")
}
