package corpus

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// conll2012 writes brackets into the document's own rows, or into new ones if rows is nil.
func (w *Writer) conll2012(doc *Document, rows *source, at []brackets) []string {
	name := strings.TrimLeft(joinFields(w.name(doc), "_"), "#")
	if rows == nil {
		rows = conll2012Rows(doc, cmp.Or(name, "_"))
	}
	lines := slices.Clone(rows.lines)
	entity := func(m placed) string { return strconv.Itoa(m.chain) }
	for word, i := range rows.wordLines {
		lines[i] = withLastColumn(lines[i], cmp.Or(strings.Join(at[word].spell(entity, entity), "|"), "-"))
	}
	if !slices.ContainsFunc(lines, startsCoNLL2012) {
		lines = slices.Insert(lines, 0, fmt.Sprintf("%s (%s); part 000", beginDocument, name))
	}
	if !slices.ContainsFunc(lines, endsCoNLL2012) {
		lines = append(withBlankEnd(lines), endDocument)
	}
	return lines
}

func withLastColumn(row, column string) string {
	if columns, tabbed := columns2012(row); tabbed {
		columns[len(columns)-1] = column
		return strings.Join(columns, "\t")
	}
	row = strings.TrimRightFunc(row, unicode.IsSpace)
	return strings.TrimRightFunc(row, func(r rune) bool { return !unicode.IsSpace(r) }) + column
}

// conll2012Rows has the twelve columns that every file of the shared task has.
func conll2012Rows(doc *Document, name string) *source {
	rows := &source{}
	turns := sortedTurns(doc)
	column := func(text string) string { return cmp.Or(joinFields(text, "_"), "-") }
	for _, sentence := range doc.Sentences {
		for i, word := range sentence.Words {
			var speaker string
			speaker, turns = speakerAt(turns, word.Start)
			rows.wordLines = append(rows.wordLines, len(rows.lines))
			rows.lines = append(rows.lines, fmt.Sprintf("%s\t0\t%d\t%s\t%s\t-\t-\t-\t-\t%s\t*\t-",
				name, i, column(doc.Text[word.Start:word.End]), column(cmp.Or(word.XPOS, word.UPOS)), column(speaker)))
		}
		rows.lines = append(rows.lines, "")
	}
	return rows
}
