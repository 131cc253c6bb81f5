package discourse

import (
	"slices"

	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/segment"
	"github.com/kadi/kadi/core/internal/text"
)

// Turn is a range of bytes that a named party speaks. Turns are in order.
type Turn struct {
	text.Range
	// Speaker is the key of the party's name, from [NameKey].
	Speaker uint64
}

// quotation is the tokens from an opening quote to the closing one, or to the end of the paragraph.
type quotation struct {
	text.Range
	paragraph text.Range
	closed    bool
}

func paragraphs(doc *text.Doc, yield func(tokens text.Range, first text.Sentence)) {
	for i := 0; i < len(doc.Sentences); {
		first := doc.Sentences[i]
		for i < len(doc.Sentences) && doc.Sentences[i].Paragraph == first.Paragraph {
			i++
		}
		yield(text.Range{Start: first.Start, End: doc.Sentences[i-1].End}, first)
	}
}

// quotations finds direct speech. It leaves out titles and scare quotes, which hold no verb and end in no punctuation.
func quotations(doc *text.Doc) []quotation {
	var found []quotation
	paragraphs(doc, func(paragraph text.Range, _ text.Sentence) {
		open, mark := int32(none), ""
		finish := func(end int32, closed bool) {
			inside := doc.Tokens[open+1 : end]
			spoken := slices.ContainsFunc(inside, func(t text.Token) bool {
				return t.POS == text.Verb || t.POS == text.Aux || t.Pronoun != nil || t.POS == text.Punct && t.Norm != mark && t.Norm != "-"
			})
			if spoken && (closed || mark == `"`) {
				found = append(found, quotation{text.Range{Start: open, End: end}, paragraph, closed})
			}
			open = none
		}
		for i := paragraph.Start; i < paragraph.End; i++ {
			t, before, after := &doc.Tokens[i], doc.At(i-1), doc.At(i+1)
			if t.Norm != `"` && t.Norm != "'" {
				continue
			}
			opens := t.SpaceBefore && !after.SpaceBefore
			closes := !t.SpaceBefore && (after.SpaceBefore || after.Written == text.Marks)
			switch {
			case open != none && t.Norm == mark && !opens && (mark == `"` || before.Written == text.Marks || t.POS == text.Punct):
				finish(i+1, true)
			case open != none && t.Norm == mark && opens && before.Written != text.Marks:
				open = i // the earlier mark was never closed
			case open != none && t.Norm == mark && mark == `"`:
				finish(i+1, true)
			case (open == none || mark == "'" && t.Norm == `"`) && (opens || t.Norm == `"` && !closes):
				open, mark = i, t.Norm
			}
		}
		if open != none {
			finish(paragraph.End, false)
		}
	})
	return found
}

// transcript reads "Name:" labels as turns. One label alone, or labels of things ("Note:", "Price:"), make no transcript.
func (r *reading) transcript() []Turn {
	doc := r.doc
	var turns []Turn
	var labels []int32
	counts, people := map[uint64]int{}, 0
	paragraphs(doc, func(paragraph text.Range, first text.Sentence) {
		if doc.Tokens[first.End-1].Norm != ":" || segment.SpeakerLabel(doc.Slice(first.Range)) == "" {
			return
		}
		label := int32(none)
		for i := first.Start; i < first.End; i++ {
			if m := r.headedBy[i]; m != none && (label == none || r.mentions[m].Len() > r.mentions[label].Len()) {
				label = m
			}
		}
		key := NameKey(doc.Sentence(first))
		if counts[key]++; counts[key] == 2 || label != none && (r.mentions[label].Type == mention.Person || doc.Tokens[first.Start].Given != 0) {
			people++
		}
		if n := len(turns); n > 0 {
			turns[n-1].End = doc.Tokens[first.Start].Start
		}
		turns, labels = append(turns, Turn{doc.Bytes(paragraph), key}), append(labels, label)
	})
	if people == 0 || len(turns) == 1 && r.doc.Sentences[len(doc.Sentences)-1].Paragraph > 0 {
		return nil
	}
	for _, label := range labels {
		if label != none {
			r.assume(&r.mentions[label], "person")
			r.mentions[label].Hinted = false
		}
	}
	return turns
}
