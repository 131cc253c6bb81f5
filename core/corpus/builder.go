package corpus

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kadi/kadi/core"
)

// builder makes a Document from the words and brackets of either CoNLL format.
type builder struct {
	doc  Document
	text strings.Builder
	// words are those of the whole document; the open sentence starts at sentenceStart.
	words         []core.Word
	sentenceStart int
	// parents has each word's parent as an index into words, or noWord.
	parents []int
	// gap is the space that goes before the next word.
	gap          string
	newParagraph bool
	speaker      string
	lastSpeaker  string

	open     map[string][]bracket
	opened   int
	mentions []bracket
}

const noWord = -1

// bracket is a mention in words.
type bracket struct {
	entity, kind string
	// first and last are indices into builder.words, and head is one or noWord.
	first, last, head int
	line              int
	// order counts the brackets opened before this one.
	order int
}

func newBuilder(format Format, lines []string) *builder {
	return &builder{doc: Document{source: &source{format: format, lines: lines}}, open: map[string][]bracket{}}
}

func (b *builder) fault(line int, format string, args ...any) *DocumentError {
	return &DocumentError{ID: b.doc.ID, Line: line, Err: fmt.Errorf(format, args...)}
}

func (b *builder) sentenceLength() int { return len(b.words) - b.sentenceStart }

func (b *builder) addWord(form string, word core.Word, line int) {
	if len(b.words) > 0 {
		if b.sentenceLength() == 0 && b.newParagraph && strings.Count(b.gap, "\n") < 2 {
			b.gap = "\n\n"
		}
		b.text.WriteString(b.gap)
	}
	word.Start = b.text.Len()
	b.text.WriteString(form)
	word.End = b.text.Len()
	b.words = append(b.words, word)
	b.doc.source.wordLines = append(b.doc.source.wordLines, line)

	switch b.speaker {
	case "":
	case b.lastSpeaker:
		b.doc.Turns[len(b.doc.Turns)-1].End = word.End
	default:
		b.doc.Turns = append(b.doc.Turns, core.Turn{Span: word.Span, Speaker: b.speaker})
	}
	b.lastSpeaker = b.speaker
}

func (b *builder) endSentence() *DocumentError {
	words := slices.Clip(b.words[b.sentenceStart:])
	if len(words) == 0 {
		return nil
	}
	for i, word := range words {
		parent := noWord
		if word.Relation != "" && word.Head != 0 {
			if word.Head < 0 || word.Head > len(words) {
				return b.fault(b.doc.source.wordLines[b.sentenceStart+i], "HEAD %d is outside a sentence of %d words", word.Head, len(words))
			}
			parent = b.sentenceStart + word.Head - 1
		}
		b.parents = append(b.parents, parent)
	}
	b.doc.Sentences = append(b.doc.Sentences, core.Sentence{Words: words, NewParagraph: b.newParagraph || b.sentenceStart == 0})
	b.sentenceStart, b.newParagraph, b.speaker = len(b.words), false, ""
	return nil
}

func (b *builder) push(m bracket) {
	m.order = b.opened
	b.opened++
	b.open[m.entity] = append(b.open[m.entity], m)
}

// pop takes the innermost open bracket of an entity.
func (b *builder) pop(key string, line int) (bracket, *DocumentError) {
	stack := b.open[key]
	if len(stack) == 0 {
		return bracket{}, b.fault(line, "a mention of entity %q is closed but was not opened", key)
	}
	b.open[key] = stack[:len(stack)-1]
	return stack[len(stack)-1], nil
}

// treeHead is the first word of a mention whose parent lies outside it, preferring one that is not a function word.
func (b *builder) treeHead(m bracket) int {
	head := noWord
	for i := m.first; i <= m.last; i++ {
		relation, _, _ := strings.Cut(b.words[i].Relation, ":")
		if relation == "" {
			return noWord
		}
		if m.first <= b.parents[i] && b.parents[i] <= m.last {
			continue
		}
		if relation != "punct" && relation != "case" && relation != "cc" && relation != "det" {
			return i
		}
		if head == noWord {
			head = i
		}
	}
	return head
}

func (b *builder) finish() (*Document, *DocumentError) {
	if fault := b.endSentence(); fault != nil {
		return nil, fault
	}
	var unclosed []bracket
	for _, stack := range b.open {
		unclosed = append(unclosed, stack...)
	}
	if len(unclosed) > 0 {
		m := slices.MinFunc(unclosed, func(x, y bracket) int { return x.order - y.order })
		return nil, b.fault(m.line, "a mention of entity %q is opened but never closed", m.entity)
	}
	doc := b.doc
	doc.Text = b.text.String()
	// Appending has moved words since the earlier sentences were cut from it; one array is enough.
	rest := b.words
	for i := range doc.Sentences {
		n := len(doc.Sentences[i].Words)
		doc.Sentences[i].Words, rest = rest[:n:n], rest[n:]
	}
	slices.SortFunc(b.mentions, func(x, y bracket) int { return cmp.Or(x.first-y.first, y.last-x.last, x.order-y.order) })
	chainOf := map[string]int{}
	for _, m := range b.mentions {
		if _, seen := chainOf[m.entity]; !seen {
			chainOf[m.entity] = len(doc.Chains)
			doc.Chains = append(doc.Chains, nil)
		}
		mention := Mention{Span: core.Span{Start: b.words[m.first].Start, End: b.words[m.last].End}, Head: -1, Type: m.kind}
		if m.head == noWord {
			m.head = b.treeHead(m)
		}
		if m.head != noWord {
			mention.Head = b.words[m.head].Start
		}
		doc.Chains[chainOf[m.entity]] = append(doc.Chains[chainOf[m.entity]], mention)
	}
	return &doc, nil
}

// known turns the formats' mark for an empty column into "".
func known(column string) string {
	if column == "_" {
		return ""
	}
	return column
}
