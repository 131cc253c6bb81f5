// Package pipeline puts the stages of one language together, and maps them to a weight file.
package pipeline

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/lang/en"
	"github.com/kadi/kadi/core/internal/lang/hi"
	"github.com/kadi/kadi/core/internal/lexicon"
	"github.com/kadi/kadi/core/internal/parser"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/segment"
	"github.com/kadi/kadi/core/internal/tagger"
	"github.com/kadi/kadi/core/internal/text"
)

// Language returns the language with this code, or nil.
func Language(code string) *lang.Language {
	switch code {
	case "en":
		return en.New()
	case "hi":
		return hi.New()
	}
	return nil
}

// Syntax is the stages from text to trees.
type Syntax struct {
	Lang      *lang.Language
	Lexicon   *lexicon.Lexicon
	Segmenter *perceptron.Table
	Tagger    *tagger.Model
	Parser    *parser.Model

	parsers sync.Pool
}

// Segment finds the tokens and sentences of a text.
func (x *Syntax) Segment(ctx context.Context, input string) (*text.Doc, error) {
	doc := &text.Doc{Text: input, Lang: x.Lang, Lexicon: x.Lexicon, Taxonomy: &x.Lexicon.Taxonomy}
	return doc, segment.Split(ctx, doc, text.NewVocabulary(x.Lang, x.Lexicon), segment.Trained(x.Segmenter))
}

// Parse tags and parses a segmented document. Names are words that the caller knows to be in
// names, and that are therefore proper nouns unless they are written in lower case.
func (x *Syntax) Parse(ctx context.Context, doc *text.Doc, names map[uint64]bool) error {
	p, ok := x.parsers.Get().(*parser.Parser)
	if !ok {
		p = new(parser.Parser)
	}
	defer x.parsers.Put(p)
	for _, s := range doc.Sentences {
		if err := ctx.Err(); err != nil {
			return err
		}
		x.Tagger.Tag(doc, s)
		for i := s.Start; i < s.End && len(names) > 0; i++ {
			if t := &doc.Tokens[i]; names[t.Key] && t.Shape != text.Lower {
				x.Tagger.Set(t, "PROPN", x.Tagger.XPOS(t.Tag))
			}
		}
		p.Parse(x.Parser, doc, s)
		x.Tagger.Inflect(doc, s)
	}
	return nil
}

// MaxGivenSentence is the most words in a sentence that a caller supplies.
const MaxGivenSentence = 2000

// GivenWord is a word that the caller has already cut, and perhaps tagged and attached.
type GivenWord struct {
	Start, End                  int
	UPOS, XPOS, Feats, Relation string
	// Head counts from 1 within the sentence.
	Head int
}

// Builder makes a document from a caller's sentences.
type Builder struct {
	Doc    *text.Doc
	words  *text.Vocabulary
	tagset *tagger.Tagset
}

// NewBuilder starts a document. With a tagset, tags and trees are kept too.
func (x *Syntax) NewBuilder(input string, tagset *tagger.Tagset) *Builder {
	return &Builder{Doc: &text.Doc{Text: input, Lang: x.Lang, Lexicon: x.Lexicon, Taxonomy: &x.Lexicon.Taxonomy}, words: text.NewVocabulary(x.Lang, x.Lexicon), tagset: tagset}
}

// Add appends a sentence of words that are in order, and are non-empty slices of the text.
func (b *Builder) Add(words []GivenWord, newParagraph bool) error {
	doc := b.Doc
	if len(words) == 0 || len(words) > MaxGivenSentence {
		return fmt.Errorf("it has %d words, and must have from 1 to %d", len(words), MaxGivenSentence)
	}
	s := text.Sentence{Range: text.Range{Start: int32(len(doc.Tokens)), End: int32(len(doc.Tokens) + len(words))}}
	if n := len(doc.Sentences); n > 0 {
		if s.Paragraph = doc.Sentences[n-1].Paragraph; newParagraph {
			s.Paragraph++
		}
	}
	for _, w := range words {
		last := doc.At(int32(len(doc.Tokens) - 1))
		doc.Tokens = append(doc.Tokens, text.Token{
			Word:        b.words.Word(doc.Text[w.Start:w.End]),
			Range:       text.Range{Start: int32(w.Start), End: int32(w.End)},
			SpaceBefore: last.End == 0 || int(last.End) < w.Start,
		})
	}
	doc.Sentences = append(doc.Sentences, s)
	text.SetShapes(doc.Sentence(s))
	if b.tagset == nil {
		return nil
	}
	return b.keepTree(s, words)
}

func (b *Builder) keepTree(s text.Sentence, words []GivenWord) error {
	for i, w := range words {
		if w.Relation == "" || w.UPOS == "" {
			return fmt.Errorf("word %d has no tag or no relation", i+1)
		}
		for up, steps := w.Head, 0; up != 0; up, steps = words[up-1].Head, steps+1 {
			if up < 0 || up > len(words) || steps > len(words) {
				return fmt.Errorf("the heads above word %d do not lead to a root", i+1)
			}
		}
		t := &b.Doc.Sentence(s)[i]
		b.tagset.Set(t, w.UPOS, w.XPOS)
		t.Rel, t.Morph, t.Head = text.ParseRel(w.Relation), parseMorph(w.Feats), text.None
		if w.Head != 0 {
			t.Head = s.Start + int32(w.Head) - 1
		}
	}
	b.Doc.Link(s)
	return nil
}

func parseMorph(feats string) (m text.Morph) {
	for feat := range strings.SplitSeq(feats, "|") {
		switch feat {
		case "Gender=Masc":
			m.Gender = lang.Masculine
		case "Gender=Fem":
			m.Gender = lang.Feminine
		case "Number=Sing":
			m.Number = lang.Singular
		case "Number=Plur", "Number=Ptan":
			m.Number = lang.Plural
		}
	}
	return m
}
