package core

import (
	"context"
	"slices"

	"github.com/kadi/kadi/core/internal/discourse"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/internal/tagger"
	"github.com/kadi/kadi/core/internal/text"
)

// parse runs the stages up to trees, but for those whose work the caller has supplied.
func (d *Document) parse(ctx context.Context, syntax *pipeline.Syntax, names map[uint64]bool, useTrees bool) (*text.Doc, error) {
	if len(d.Sentences) == 0 {
		doc, err := syntax.Segment(ctx, d.Text)
		if err != nil {
			return nil, err
		}
		if useTrees && len(doc.Tokens) > 0 {
			return nil, badDocument("it has no trees to use")
		}
		return doc, syntax.Parse(ctx, doc, names)
	}
	var tagset *tagger.Tagset
	if useTrees {
		tagset = &syntax.Tagger.Tagset
	}
	b := syntax.NewBuilder(d.Text, tagset)
	var words []pipeline.GivenWord
	for n, s := range d.Sentences {
		words = words[:0]
		for _, w := range s.Words {
			words = append(words, pipeline.GivenWord{Start: w.Start, End: w.End, UPOS: w.UPOS, XPOS: w.XPOS, Feats: w.Feats, Head: w.Head, Relation: w.Relation})
		}
		if err := b.Add(words, s.NewParagraph); err != nil {
			return nil, badDocument("sentence %d: %v", n+1, err)
		}
	}
	if useTrees {
		return b.Doc, nil
	}
	return b.Doc, syntax.Parse(ctx, b.Doc, names)
}

// knowledge is a document's hints and turns, with their names cut into words the way that the text will be.
type knowledge struct {
	hints []discourse.Hint
	turns []discourse.Turn
	// words are the open-class words of the hints' names.
	words map[uint64]bool
}

func (d *Document) knowledge(ctx context.Context, syntax *pipeline.Syntax) (k knowledge, err error) {
	k.words = map[uint64]bool{}
	segmented := map[string][]text.Token{}
	tokens := func(name string) []text.Token {
		if _, ok := segmented[name]; !ok && err == nil {
			var doc *text.Doc
			doc, err = syntax.Segment(ctx, name)
			segmented[name] = doc.Tokens
		}
		return segmented[name]
	}
	for _, h := range d.Hints {
		hint := discourse.Hint{Is: h.Is}
		for _, name := range append([]string{h.Name}, h.Aliases...) {
			words := tokens(name)
			hint.Names = append(hint.Names, discourse.NameKey(words))
			for _, t := range words {
				if t.Class == 0 && t.Pronoun == nil && t.Written != text.Marks && (t.Written != text.Lower || len(words) == 1) {
					k.words[t.Key] = true
				}
			}
		}
		k.hints = append(k.hints, hint)
	}
	for _, t := range d.Turns {
		k.turns = append(k.turns, discourse.Turn{Range: text.Range{Start: int32(t.Start), End: int32(t.End)}, Speaker: discourse.NameKey(tokens(t.Speaker))})
	}
	slices.SortStableFunc(k.turns, func(a, b discourse.Turn) int { return int(a.Start - b.Start) })
	for i := 1; i < len(k.turns) && err == nil; i++ {
		if k.turns[i].Start < k.turns[i-1].End {
			err = badDocument("two turns overlap")
		}
	}
	return k, err
}
