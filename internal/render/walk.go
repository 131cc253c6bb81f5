// Package render shows a result to people: as text for a terminal, or as a self-contained HTML page.
// Every result given to it must have its offsets in bytes.
package render

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/kadi/kadi/core"
)

// mark is a mention with its chain.
type mark struct {
	*core.Mention
	chain *core.Chain
}

// visitor hears a text from start to end, with marks properly nested.
type visitor interface {
	text(text string)
	open(m mark)
	// close is also given the marks that stay open, outermost first.
	close(m mark, enclosing []mark)
}

// walk visits the whole text. A mention that crosses the end of another is visited in two pieces.
func walk(text string, result *core.Result, v visitor) {
	var marks, stack []mark
	for i := range result.Chains {
		for j := range result.Chains[i].Mentions {
			marks = append(marks, mark{&result.Chains[i].Mentions[j], &result.Chains[i]})
		}
	}
	slices.SortFunc(marks, func(a, b mark) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
	at := 0
	advance := func(to int) {
		for len(stack) > 0 {
			end := slices.MinFunc(stack, func(a, b mark) int { return a.End - b.End }).End
			if end > to {
				break
			}
			v.text(text[at:end])
			at = end
			outermost := slices.IndexFunc(stack, func(m mark) bool { return m.End == end })
			for i := len(stack) - 1; i >= outermost; i-- {
				v.close(stack[i], stack[:i])
			}
			stack = slices.DeleteFunc(stack, func(m mark) bool { return m.End == end })
			for _, m := range stack[outermost:] {
				v.open(m)
			}
		}
		v.text(text[at:to])
		at = to
	}
	for _, m := range marks {
		advance(m.Start)
		v.open(m)
		stack = append(stack, m)
	}
	advance(len(text))
}

// forms lists the distinct wordings of a chain in order, with how often each comes: "Anna", "she ×3".
func forms(chain core.Chain) []string {
	var distinct []string
	counts := map[string]int{}
	for _, m := range chain.Mentions {
		form := Line(m.Text)
		if counts[form]++; counts[form] == 1 {
			distinct = append(distinct, form)
		}
	}
	for i, form := range distinct {
		if counts[form] > 1 {
			distinct[i] += " ×" + strconv.Itoa(counts[form])
		}
	}
	return distinct
}
