package metric

import (
	"strings"

	"github.com/kadi/kadi/core"
)

// Syntax accumulates the measures of the CoNLL 2018 shared task for the stages before coreference.
type Syntax struct {
	goldSentences, responseSentences, goldWords, responseWords int
	sentences, tokens, upos, xpos, attached, labelled          int
}

// SyntaxReport has F1 scores over words paired by span. On the corpus's own tokens they are accuracies.
type SyntaxReport struct {
	Sentences float64 `json:"sentences"`
	Tokens    float64 `json:"tokens"`
	UPOS      float64 `json:"upos"`
	XPOS      float64 `json:"xpos"`
	UAS       float64 `json:"uas"`
	// LAS ignores the subtypes of relations, such as poss in nmod:poss. Both it and UAS count punctuation.
	LAS float64 `json:"las"`
}

// Add compares two analyses of one text. Their sentences must not be empty.
func (s *Syntax) Add(gold, response []core.Sentence) {
	type attachment struct {
		core.Word
		parent core.Span
	}
	sentences, words := map[core.Span]bool{}, map[core.Span]attachment{}
	for _, sentence := range gold {
		sentences[extent(sentence)] = true
		for _, word := range sentence.Words {
			words[word.Span] = attachment{word, parent(sentence, word)}
		}
		s.goldWords += len(sentence.Words)
	}
	s.goldSentences += len(gold)
	s.responseSentences += len(response)
	for _, sentence := range response {
		countIf(&s.sentences, sentences[extent(sentence)])
		s.responseWords += len(sentence.Words)
		for _, word := range sentence.Words {
			want, paired := words[word.Span]
			if !paired {
				continue
			}
			attached := parent(sentence, word) == want.parent
			s.tokens++
			countIf(&s.upos, word.UPOS == want.UPOS)
			countIf(&s.xpos, word.XPOS == want.XPOS)
			countIf(&s.attached, attached)
			countIf(&s.labelled, attached && universal(word.Relation) == universal(want.Relation))
		}
	}
}

// Report returns the scores of the texts added so far.
func (s *Syntax) Report() SyntaxReport {
	f1 := func(right int) float64 { return percent(2*right, s.goldWords+s.responseWords) }
	return SyntaxReport{
		Sentences: percent(2*s.sentences, s.goldSentences+s.responseSentences),
		Tokens:    f1(s.tokens), UPOS: f1(s.upos), XPOS: f1(s.xpos), UAS: f1(s.attached), LAS: f1(s.labelled),
	}
}

func countIf(count *int, condition bool) {
	if condition {
		*count++
	}
}

func extent(sentence core.Sentence) core.Span {
	return core.Span{Start: sentence.Words[0].Start, End: sentence.Words[len(sentence.Words)-1].End}
}

// parent is the span of a word's head, and empty for the root.
func parent(sentence core.Sentence, word core.Word) core.Span {
	if word.Head < 1 || word.Head > len(sentence.Words) {
		return core.Span{}
	}
	return sentence.Words[word.Head-1].Span
}

func universal(relation string) string {
	relation, _, _ = strings.Cut(relation, ":")
	return relation
}
