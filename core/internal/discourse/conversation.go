package discourse

import (
	"slices"

	"github.com/kadi/kadi/core/internal/text"
)

// gradeConversation tells an interview or a chat, where a new paragraph is a new speaker, from
// a letter or an essay, where it is not. Turns are short, and many of them ask or reply.
func (r *reading) gradeConversation() {
	const reach, longTurn = 12, 12
	var turnLike []int // a running count
	var asks []bool
	count := 0
	paragraphs(r.doc, func(paragraph text.Range, _ text.Sentence) {
		tokens := r.doc.Tokens[paragraph.Start:paragraph.End]
		question := tokens[len(tokens)-1].Norm == "?"
		speaks := slices.ContainsFunc(tokens, func(t text.Token) bool { return t.Pronoun != nil && t.Pronoun.Person < 3 })
		if question || tokens[0].POS == text.Intj || speaks && len(tokens) <= longTurn {
			count++
		}
		turnLike, asks = append(turnLike, count), append(asks, question)
	})
	for i := range r.mentions {
		m := &r.mentions[i]
		p := int(r.doc.Sentences[m.Sentence].Paragraph)
		from, to := max(p-reach, 0), min(p+reach, len(turnLike)-1)
		switch share := 100 * (turnLike[to] - turnLike[from]) / max(to-from, 4); {
		case share > 50:
			m.Conversation = 3
		case share > 25:
			m.Conversation = 2
		case share > 8:
			m.Conversation = 1
		}
		m.Answers = p > 0 && asks[p-1]
	}
}
