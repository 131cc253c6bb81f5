package neural

import (
	"slices"

	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// Respan gives mentions the network's spans, as far as no two then cross or coincide. Linked
// mentions come first, and one with no link that has no room left is displaced.
func (r Reading) Respan(doc *text.Doc, mentions []mention.Mention, links []limeric.Link) {
	linked, bySentence := make([]bool, len(mentions)), make([][]int, len(doc.Sentences))
	for i, link := range links {
		if link.Previous != mention.None {
			linked[i], linked[link.Previous] = true, true
		}
		bySentence[mentions[i].Sentence] = append(bySentence[mentions[i].Sentence], i)
	}
	var placed []int
	fits := func(i int, span text.Range) bool {
		return !slices.ContainsFunc(placed, func(j int) bool { return j != i && clash(span, mentions[j].Range) })
	}
	move := func(i int) {
		m := &mentions[i]
		// A lone pronoun is whole as it is.
		if span := r.Spans[i]; span != m.Range && (m.Kind != mention.Pronoun || m.Len() > 1) && fits(i, span) {
			m.Respan(doc, span)
		}
	}
	for _, sentence := range bySentence {
		placed = slices.DeleteFunc(append(placed[:0], sentence...), func(i int) bool { return !linked[i] })
		// The second round is for those that had to wait for another to move.
		for range 2 {
			for _, i := range placed {
				move(i)
			}
		}
		for _, i := range sentence {
			if linked[i] {
				continue
			}
			move(i)
			if links[i].Displaced = !fits(i, mentions[i].Range); !links[i].Displaced {
				placed = append(placed, i)
			}
		}
	}
}

func clash(a, b text.Range) bool {
	return a.Start < b.End && b.Start < a.End && a.Covers(b) == b.Covers(a)
}
