package core

import (
	"strings"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/tagger"
	"github.com/kadi/kadi/core/internal/text"
)

// sentencesOf gives the caller tags and trees. What the stages read past (emoji, Markdown
// marks, URLs) comes back as symbols under the root, so that no text is left without a word.
func sentencesOf(doc *text.Doc, tagset *tagger.Tagset) []Sentence {
	sentences, skipped := make([]Sentence, len(doc.Sentences)), doc.Skipped
	for n, s := range doc.Sentences {
		out := &sentences[n]
		out.NewParagraph = n == 0 || doc.Sentences[n-1].Paragraph != s.Paragraph
		addSkipped := func(before func(text.Range) bool) {
			for ; len(skipped) > 0 && before(skipped[0]); skipped = skipped[1:] {
				if k := len(out.Words); k == 0 || out.Words[k-1].End <= int(skipped[0].Start) {
					out.Words = append(out.Words, Word{Span: spanOf(skipped[0]), UPOS: "SYM", Relation: "dep", Head: -1})
				}
			}
		}
		numbers, root := make([]int, s.Len()), 0
		for i, t := range doc.Sentence(s) {
			addSkipped(func(r text.Range) bool { return r.Start < t.Start })
			out.Words = append(out.Words, Word{Span: spanOf(t.Range), UPOS: t.POS.String(), XPOS: tagset.XPOS(t.Tag), Feats: feats(t.Morph), Relation: t.Rel.String()})
			if numbers[i] = len(out.Words); t.Head == text.None {
				root = numbers[i]
			}
		}
		addSkipped(func(r text.Range) bool {
			return n == len(doc.Sentences)-1 || r.End < doc.Tokens[s.End].Start && !strings.Contains(doc.Text[min(out.Words[len(out.Words)-1].End, int(r.Start)):r.Start], "\n")
		})
		for i := range out.Words {
			if out.Words[i].Head < 0 {
				out.Words[i].Head = root
			}
		}
		for i, t := range doc.Sentence(s) {
			if t.Head != text.None {
				out.Words[numbers[i]-1].Head = numbers[t.Head-s.Start]
			}
		}
	}
	return sentences
}

func feats(m text.Morph) string {
	var parts []string
	if m.Gender != 0 {
		parts = append(parts, [...]string{lang.Masculine: "Gender=Masc", lang.Feminine: "Gender=Fem", lang.Neuter: "Gender=Neut"}[m.Gender])
	}
	if m.Number != 0 {
		parts = append(parts, [...]string{lang.Singular: "Number=Sing", lang.Plural: "Number=Plur"}[m.Number])
	}
	if m.Person != 0 {
		parts = append(parts, "Person="+string('0'+rune(m.Person)))
	}
	return strings.Join(parts, "|")
}
