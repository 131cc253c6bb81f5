// Package markup reads chains that are written inside their text, as in
// "[Anna]{1} lost [[her]{1} keys]{2}". A ^ stands before a head word.
package markup

import (
	"fmt"
	"strings"
)

// Mention is a range of bytes of the plain text. Head is where its head starts, or -1.
type Mention struct{ Start, End, Head int }

// Parse returns the plain text and its chains, in the order in which they first close.
func Parse(marked string) (plain string, chains [][]Mention, err error) {
	var out strings.Builder
	var open []Mention
	chainOf := map[string]int{}
	for i := 0; i < len(marked); i++ {
		switch c := marked[i]; {
		case c == '[':
			open = append(open, Mention{Start: out.Len(), Head: -1})
		case c == '^' && len(open) > 0:
			open[len(open)-1].Head = out.Len()
		case c == ']':
			label, _, closed := strings.Cut(marked[i:], "}")
			if len(open) == 0 || !closed || !strings.HasPrefix(label, "]{") {
				return "", nil, fmt.Errorf("the bracket at byte %d closes no labelled mention", i)
			}
			m := open[len(open)-1]
			open, m.End, i = open[:len(open)-1], out.Len(), i+len(label)
			if _, ok := chainOf[label]; !ok {
				chainOf[label], chains = len(chains), append(chains, nil)
			}
			chains[chainOf[label]] = append(chains[chainOf[label]], m)
		default:
			out.WriteByte(c)
		}
	}
	if len(open) > 0 {
		return "", nil, fmt.Errorf("%d brackets are never closed", len(open))
	}
	return out.String(), chains, nil
}
