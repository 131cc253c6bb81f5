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
func (d *Document) parse(ctx context.Context, syntax *pipeline.Syntax, useTrees bool) (*text.Doc, error) {
	if len(d.Sentences) == 0 {
		doc, err := syntax.Segment(ctx, d.Text)
		if err != nil {
			return nil, err
		}
		if useTrees && len(doc.Tokens) > 0 {
			return nil, badDocument("it has no trees to use")
		}
		return doc, syntax.Parse(ctx, doc)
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
	return b.Doc, syntax.Parse(ctx, b.Doc)
}

// knowledge cuts the names of hints and speakers into words, the way that the text will be.
func (d *Document) knowledge(ctx context.Context, syntax *pipeline.Syntax) (hints []discourse.Hint, turns []discourse.Turn, err error) {
	keys := map[string]uint64{}
	key := func(name string) uint64 {
		if _, ok := keys[name]; !ok && err == nil {
			var doc *text.Doc
			doc, err = syntax.Segment(ctx, name)
			keys[name] = discourse.NameKey(doc.Tokens)
		}
		return keys[name]
	}
	for _, h := range d.Hints {
		hint := discourse.Hint{Is: h.Is, Names: []uint64{key(h.Name)}}
		for _, alias := range h.Aliases {
			hint.Names = append(hint.Names, key(alias))
		}
		hints = append(hints, hint)
	}
	for _, t := range d.Turns {
		turns = append(turns, discourse.Turn{Range: text.Range{Start: int32(t.Start), End: int32(t.End)}, Speaker: key(t.Speaker)})
	}
	slices.SortStableFunc(turns, func(a, b discourse.Turn) int { return int(a.Start - b.Start) })
	for i := 1; i < len(turns) && err == nil; i++ {
		if turns[i].Start < turns[i-1].End {
			err = badDocument("two turns overlap")
		}
	}
	return hints, turns, err
}
