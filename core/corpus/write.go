package corpus

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kadi/kadi/core"
)

// Writer writes documents to one file.
type Writer struct {
	w      io.Writer
	format Format
	// CorefUD wants the IDs of sentences and entities to be unique in a file, so they run on.
	documents, sentences, entities int
}

// NewWriter returns a writer of the given format.
func NewWriter(w io.Writer, format Format) *Writer { return &Writer{w: w, format: format} }

// Write writes one document with its Chains.
//
// A document that was read in the writer's CoNLL format keeps every line, comment and
// column, apart from its chains. Any other needs Sentences to be written as CoNLL, and a
// mention that ends within a word then takes the whole word.
func (w *Writer) Write(doc *Document) error {
	if err := doc.checkSpans(); err != nil {
		return err
	}
	w.documents++
	if w.format == JSONL {
		return writeJSONL(w.w, doc)
	}
	words := allWords(doc.Sentences)
	if len(words) == 0 && len(doc.Chains) > 0 {
		return fmt.Errorf("%w: %q has no sentences, which the CoNLL formats need", core.ErrDocument, doc.ID)
	}
	rows := doc.source
	if rows != nil && (rows.format != w.format || len(rows.wordLines) != len(words)) {
		rows = nil
	}
	var lines []string
	switch w.format {
	case CoNLLU:
		lines = w.conllu(doc, rows, bracketsOf(doc.Chains, words))
	case CoNLL2012:
		lines = w.conll2012(doc, rows, bracketsOf(doc.Chains, words))
	default:
		return unknownFormat(w.format)
	}
	if len(lines) == 0 {
		return nil
	}
	_, err := io.WriteString(w.w, strings.Join(lines, "\n")+"\n")
	return err
}

func (d *Document) checkSpans() error {
	outside := func(s core.Span) bool { return s.Start < 0 || s.Start >= s.End || s.End > len(d.Text) }
	for _, m := range slices.Concat(d.Chains...) {
		if outside(m.Span) || m.Head >= 0 && (m.Head < m.Start || m.Head >= m.End) {
			return fmt.Errorf("%w: the mention at %d to %d is outside the text, or its head outside it", core.ErrDocument, m.Start, m.End)
		}
	}
	var others []core.Span
	for _, turn := range d.Turns {
		others = append(others, turn.Span)
	}
	if d.Probe != nil {
		others = append(others, d.Probe.Pronoun)
		for _, name := range d.Probe.Names {
			others = append(others, name.Span)
		}
	}
	for _, span := range others {
		if span.Start < 0 || span.Start > span.End || span.End > len(d.Text) {
			return fmt.Errorf("%w: the span %d to %d is outside the text", core.ErrDocument, span.Start, span.End)
		}
	}
	end := 0
	for _, word := range allWords(d.Sentences) {
		if outside(word.Span) || word.Start < end {
			return fmt.Errorf("%w: the word at %d to %d is out of order, or outside the text", core.ErrDocument, word.Start, word.End)
		}
		end = word.End
	}
	return nil
}

// name is the document's ID on one line, or its number in the file.
func (w *Writer) name(doc *Document) string {
	return cmp.Or(joinFields(doc.ID, " "), fmt.Sprintf("document-%d", w.documents))
}

// placed is a mention in words, with the index of its chain.
type placed struct {
	chain, first, last, head int
	kind                     string
}

// brackets are the mentions that start or end at one word, outermost first.
type brackets struct{ opening, single, closing []placed }

func bracketsOf(chains [][]Mention, words []core.Word) []brackets {
	var mentions []placed
	for i, chain := range chains {
		for _, m := range chain {
			p := placed{chain: i, first: wordAt(words, m.Start), last: wordAt(words, m.End-1), head: noWord, kind: m.Type}
			if m.Head >= 0 {
				p.head = wordAt(words, m.Head)
			}
			mentions = append(mentions, p)
		}
	}
	slices.SortStableFunc(mentions, func(a, b placed) int { return cmp.Or(a.first-b.first, b.last-a.last) })
	at := make([]brackets, len(words))
	for _, m := range mentions {
		if m.first == m.last {
			at[m.first].single = append(at[m.first].single, m)
		} else {
			at[m.first].opening = append(at[m.first].opening, m)
			at[m.last].closing = append(at[m.last].closing, m)
		}
	}
	return at
}

// spell orders the brackets so that a reader that closes an entity's innermost mention first gets the same spans back.
func (b brackets) spell(opening, closing func(placed) string) []string {
	var opens, singles, closes []string
	for _, m := range b.opening {
		opens = append(opens, "("+opening(m))
	}
	for _, m := range b.single {
		singles = append(singles, "("+opening(m)+")")
	}
	for _, m := range slices.Backward(b.closing) {
		closes = append(closes, closing(m)+")")
	}
	if len(opens) == 0 {
		return append(singles, closes...)
	}
	return slices.Concat(closes, opens, singles)
}

// joinFields replaces each run of white space, which would break a line or a column.
func joinFields(text, separator string) string { return strings.Join(strings.Fields(text), separator) }

// speakerAt returns who speaks at an offset, and the turns that later offsets still need.
func speakerAt(turns []core.Turn, offset int) (string, []core.Turn) {
	for len(turns) > 0 && turns[0].End <= offset {
		turns = turns[1:]
	}
	if len(turns) > 0 && turns[0].Start <= offset {
		return turns[0].Speaker, turns
	}
	return "", turns
}

func sortedTurns(doc *Document) []core.Turn {
	return slices.SortedFunc(slices.Values(doc.Turns), func(a, b core.Turn) int { return a.Start - b.Start })
}

// withBlankEnd leaves exactly one blank line after the last sentence.
func withBlankEnd(lines []string) []string {
	for len(lines) > 0 && isBlank(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return append(lines, "")
}
