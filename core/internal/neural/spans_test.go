package neural

import (
	"slices"
	"testing"

	"github.com/kadi/kadi/core/internal/lang/en"
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

func TestNewSpansNeverCrossOrCoincide(t *testing.T) {
	span := func(start, end int32) text.Range { return text.Range{Start: start, End: end} }
	doc := &text.Doc{Lang: en.New(), Sentences: []text.Sentence{{Range: span(0, 12)}}}
	doc.Tokens = slices.Repeat([]text.Token{{Word: &text.Word{Norm: "x"}, Head: text.None, FirstChild: text.None}}, 12)
	cases := []struct {
		why               string
		head              int32
		linked, displaced bool
		own, asked, want  text.Range
	}{
		{"it waits for the next to move", 1, true, false, span(1, 2), span(1, 4), span(1, 4)},
		{"it has room", 4, true, false, span(3, 5), span(4, 6), span(4, 6)},
		{"it would cross the one before", 6, true, false, span(6, 7), span(5, 7), span(6, 7)},
		{"it takes the span of one with no link", 8, true, false, span(8, 9), span(8, 10), span(8, 10)},
		{"its span is taken", 9, false, true, span(8, 10), span(8, 10), span(8, 10)},
		{"it makes way", 10, false, false, span(9, 11), span(10, 11), span(10, 11)},
	}
	var reading Reading
	mentions, links := make([]mention.Mention, len(cases)), make([]limeric.Link, len(cases))
	for i, c := range cases {
		mentions[i], reading.Spans = mention.Mention{Range: c.own, Head: c.head}, append(reading.Spans, c.asked)
		if links[i].Previous = mention.None; c.linked {
			links[i].Previous = int32(i - 1)
		}
	}
	reading.Respan(doc, mentions, links)
	for i, c := range cases {
		if mentions[i].Range != c.want || links[i].Displaced != c.displaced {
			t.Errorf("%s, but it has %v (displaced: %v)", c.why, mentions[i].Range, links[i].Displaced)
		}
	}
}
