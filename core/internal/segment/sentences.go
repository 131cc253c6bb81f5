// Package segment finds the tokens and sentences of a text. Tokens and line breaks
// go by rule; whether a full stop or another mark ends a sentence is learned.
package segment

import (
	"context"
	"strings"

	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/text"
)

// Version changes whenever the features do.
const Version = 1

// MaxSentence is the most tokens in a sentence. A longer one is read as several,
// which keeps the later stages linear.
const MaxSentence = 160

// Decide says whether a sentence ends before the byte at next.
type Decide func(features []uint64, next int32) bool

// Trained decides with a model whose one score is positive for a boundary.
func Trained(model perceptron.Scorer) Decide {
	return func(features []uint64, _ int32) bool { return model.Sum(features) > 0 }
}

// Split fills in the tokens and sentences of a document.
func Split(ctx context.Context, doc *text.Doc, words *text.Vocabulary, decide Decide) error {
	doc.Tokens = make([]text.Token, 0, min(strings.Count(doc.Text, " ")*5/4+16, len(doc.Text)/3+1))
	s := splitter{scanner: scanner{doc: doc, words: words, linkEnd: text.Range{Start: text.None}}, decide: decide}
	blocks(doc.Text, func(l line, newParagraph bool) {
		if ctx.Err() != nil {
			return
		}
		if newParagraph {
			s.endParagraph()
		}
		s.line(ctx, l)
	})
	s.endParagraph()
	return ctx.Err()
}

type splitter struct {
	scanner
	decide    Decide
	paragraph int32
	features  []uint64
}

// endParagraph cuts the tokens since the last paragraph into sentences. It rewrites
// them in place, since a full stop that joins its abbreviation shortens them.
func (s *splitter) endParagraph() {
	raw := s.doc.Tokens[s.start:]
	if len(raw) == 0 {
		return
	}
	text.SetShapes(raw)
	labelled := SpeakerLabel(s.doc.Text[raw[0].Start:raw[len(raw)-1].End]) != ""
	s.doc.Tokens = s.doc.Tokens[:s.start]
	for i := 0; i < len(raw); i++ {
		t := raw[i]
		if !mayEnd(t.Norm) {
			s.add(t)
			continue
		}
		next := pastClosers(raw, i+1)
		endsLabel := labelled && t.Norm == ":"
		labelled = labelled && !endsLabel
		ends := next == len(raw) || endsLabel || s.isDanda(t) || s.standsForDanda(t, next > i+1) || s.decide(s.describe(&t, raw[i+1:next], raw[next:]), raw[next].Start)
		// Hindi is often typed with a space before its stop, or none after it. The later stages see neither.
		t.SpaceBefore = t.SpaceBefore && (!ends || t.Norm != ".")
		if last := s.last(1); s.abbreviates(last, &t, ends, next > i+1) {
			last.Word, last.End = s.words.Word(s.doc.Text[last.Start:t.End]), t.End
		} else {
			s.add(t)
		}
		if ends {
			for ; i+1 < next; i++ {
				s.add(raw[i+1])
			}
			s.endSentence(int32(len(s.doc.Tokens)))
			if next < len(raw) && raw[next].Written != text.Marks {
				raw[next].SpaceBefore = true
			}
		}
	}
	s.endSentence(int32(len(s.doc.Tokens)))
	s.paragraph++
}

func (s *splitter) last(n int32) *text.Token {
	end := int32(len(s.doc.Tokens))
	return s.doc.Within(text.Sentence{Range: text.Range{Start: s.start, End: end}}, end-n)
}

func (s *splitter) add(t text.Token) {
	if end := int32(len(s.doc.Tokens)); end-s.start >= MaxSentence {
		cut := end
		for cut > s.start+MaxSentence/2 && s.doc.Tokens[cut-1].Written != text.Marks {
			cut--
		}
		s.endSentence(cut)
	}
	s.doc.Tokens = append(s.doc.Tokens, t)
}

func (s *splitter) endSentence(end int32) {
	if end > s.start {
		s.doc.Sentences = append(s.doc.Sentences, text.Sentence{Range: text.Range{Start: s.start, End: end}, Paragraph: s.paragraph})
		text.SetShapes(s.doc.Tokens[s.start:end])
		s.start = end
	}
}

func mayEnd(word string) bool { return strings.IndexByte(".!?:;", word[0]) >= 0 }

// isDanda reports whether a token is a language's own sentence mark, which folds to a full stop but has no other use.
func (s *splitter) isDanda(t text.Token) bool {
	return t.Norm == "." && s.doc.Text[t.Start] != '.'
}

// standsForDanda reports whether a full stop closes a quotation after a word with no case, where a danda could only end the sentence.
func (s *splitter) standsForDanda(t text.Token, closes bool) bool {
	return closes && t.Norm == "." && s.last(1).Written == text.Caseless && !isAbbreviation(s.last(1))
}

func isAbbreviation(t *text.Token) bool {
	return t.Is(lang.Abbreviation) || t.Written != text.Marks && t.Written < text.Digits && strings.Contains(t.Norm, ".") && len(t.Norm) <= 7
}

func (s *splitter) abbreviates(word, stop *text.Token, ends, closes bool) bool {
	if stop.Norm != "." || s.isDanda(*stop) || word.End != stop.Start || word.Written == text.Marks {
		return false
	}
	if ends && word.Written == text.Caseless {
		// आई is a verb as well as the letter I, and is the letter only after another.
		return isAbbreviation(word) && !word.SpaceBefore && strings.HasSuffix(s.last(2).Norm, ".")
	}
	return isAbbreviation(word) || !ends && !closes && word.Written < text.Digits
}

// pastClosers skips the quotes, brackets and citations ([12]) that still belong to the sentence before.
func pastClosers(raw []text.Token, i int) int {
	for limit := min(len(raw), i+16); i < limit; i++ {
		t := &raw[i]
		switch {
		case t.Norm == ")" || t.Norm == "]":
		case (t.Norm == `"` || t.Norm == "'") && (!t.SpaceBefore || i+1 == len(raw) || raw[i+1].SpaceBefore):
		case t.Norm == "[" && i+2 < len(raw) && raw[i+1].Written == text.Digits && raw[i+2].Norm == "]":
			i += 2
		default:
			return i
		}
	}
	return i
}

func (s *splitter) describe(mark *text.Token, closers, after []text.Token) []uint64 {
	before, earlier := s.last(1), s.last(2)
	next, later := &after[0], s.doc.At(text.None)
	if len(after) > 1 {
		later = &after[1]
	}
	m := mark.Key
	if len(closers) > 0 {
		m = hash.Of(m, closers[0].Key)
	}
	abbreviated := hash.Of3(m, hash.Bool(isAbbreviation(before) && !mark.SpaceBefore), hash.Bool(before.Is(lang.Title)))
	shape := uint64(next.Shape)
	length := hash.Bin(len(s.doc.Tokens) - int(s.start))
	initialFollows := hash.Bool(later.Norm == "." && !later.SpaceBefore)
	s.features = append(s.features[:0],
		hash.Of(1, m),
		hash.Of(2, abbreviated),
		hash.Of3(3, abbreviated, shape),
		hash.Of4(4, abbreviated, shape, uint64(next.Capital)),
		hash.Of3(5, m, before.Key),
		hash.Of4(6, abbreviated, next.Key, shape),
		hash.Of4(7, m, uint64(before.Shape), shape),
		hash.Of4(8, abbreviated, length, uint64(before.Shape)),
		hash.Of4(9, abbreviated, initialFollows, hash.Bool(isAbbreviation(next))),
		hash.Of4(10, abbreviated, uint64(earlier.Shape), hash.Bool(strings.HasSuffix(earlier.Norm, "."))),
		hash.Of4(11, abbreviated, uint64(next.Cluster), shape),
		hash.Of3(12, m, uint64(before.Cluster)),
		hash.Of4(13, m, shape, uint64(later.Cluster)),
		hash.Of4(14, m, hash.Bool(next.SpaceBefore), shape),
		hash.Of4(15, abbreviated, hash.Bool(next.Pronoun != nil), shape),
		hash.Of3(16, shape, uint64(next.Capital)),
		hash.Of3(17, abbreviated, uint64(earlier.Cluster)),
	)
	return s.features
}
