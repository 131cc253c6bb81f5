package corpus

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// conllu writes brackets into the document's own rows, or into new ones if rows is nil.
func (w *Writer) conllu(doc *Document, rows *source, at []brackets) []string {
	if len(at) == 0 {
		// CoNLL-U has no way to write a document without a sentence.
		return nil
	}
	if rows == nil {
		rows = w.conlluRows(doc)
	}
	entity := func(m placed) string { return "e" + strconv.Itoa(w.entities+m.chain+1) }
	opening := func(m placed) string {
		kind := entityEscapes.Replace(joinFields(m.kind, "_"))
		if m.head == noWord {
			return strings.TrimSuffix(entity(m)+"-"+kind, "-")
		}
		return fmt.Sprintf("%s-%s-%d", entity(m), kind, countNodes(rows.lines[rows.wordLines[m.first]:rows.wordLines[m.head]+1]))
	}
	declaration := "# global.Entity = " + entityFields
	var lines []string
	if !slices.ContainsFunc(rows.lines, startsCoNLLU) {
		lines = append(lines, "# newdoc id = "+w.name(doc), declaration)
	}
	word := 0
	for i, line := range rows.lines {
		switch key, _ := comment(line); {
		case key == "global.Entity":
		case startsCoNLLU(line):
			lines = append(lines, line, declaration)
		case isComment(line):
			lines = append(lines, line)
		case isBlank(line):
			lines = withBlankEnd(lines)
		case word < len(at) && i == rows.wordLines[word]:
			lines = append(lines, withEntity(line, strings.Join(at[word].spell(opening, entity), "")))
			word++
		default:
			lines = append(lines, withEntity(line, ""))
		}
	}
	w.entities += len(doc.Chains)
	return withBlankEnd(lines)
}

var entityEscapes = strings.NewReplacer("-", "%2D", "(", "%28", ")", "%29", "|", "%7C", "=", "%3D")

// countNodes counts words and empty nodes, as the head field of a bracket does.
func countNodes(lines []string) int {
	count := 0
	for _, line := range lines {
		if id, _, _ := strings.Cut(line, "\t"); !isBlank(line) && !isComment(line) && !strings.Contains(id, "-") {
			count++
		}
	}
	return count
}

// withEntity replaces a row's Entity, and drops the attributes that point at the entities it had.
func withEntity(row, entity string) string {
	row = strings.TrimRight(row, " \t")
	cut := strings.LastIndexByte(row, '\t') + 1
	items := slices.DeleteFunc(strings.Split(row[cut:], "|"), func(item string) bool {
		key, _, _ := strings.Cut(item, "=")
		return item == "_" || key == "Entity" || key == "Bridge" || key == "SplitAnte" || key == "Split"
	})
	if entity != "" {
		items = slices.Insert(items, 0, "Entity="+entity)
	}
	return row[:cut] + cmp.Or(strings.Join(items, "|"), "_")
}

func (w *Writer) conlluRows(doc *Document) *source {
	rows := &source{}
	words, turns := allWords(doc.Sentences), sortedTurns(doc)
	for _, sentence := range doc.Sentences {
		if len(sentence.Words) == 0 {
			continue
		}
		var text strings.Builder
		var body []string
		for i, word := range sentence.Words {
			gap := " "
			if words = words[1:]; len(words) > 0 {
				gap = doc.Text[word.End:words[0].Start]
			}
			form, head := cmp.Or(joinFields(doc.Text[word.Start:word.End], " "), "_"), ""
			if word.Relation != "" {
				head = strconv.Itoa(word.Head)
			}
			columns := []string{strconv.Itoa(i + 1), form, "", word.UPOS, word.XPOS, word.Feats, head, word.Relation, "", spacingAttribute(gap)}
			for c := range columns {
				columns[c] = cmp.Or(columns[c], "_")
			}
			body = append(body, strings.Join(columns, "\t"))
			if text.WriteString(form); gap != "" {
				text.WriteByte(' ')
			}
		}
		if sentence.NewParagraph {
			rows.lines = append(rows.lines, "# newpar")
		}
		w.sentences++
		rows.lines = append(rows.lines, "# sent_id = "+strconv.Itoa(w.sentences))
		var speaker string
		if speaker, turns = speakerAt(turns, sentence.Words[0].Start); speaker != "" {
			rows.lines = append(rows.lines, "# speaker = "+joinFields(speaker, " "))
		}
		rows.lines = append(rows.lines, "# text = "+strings.TrimSpace(text.String()))
		for _, row := range body {
			rows.wordLines = append(rows.wordLines, len(rows.lines))
			rows.lines = append(rows.lines, row)
		}
		rows.lines = append(rows.lines, "")
	}
	return rows
}

var escapeSpaces = strings.NewReplacer(" ", `\s`, "\t", `\t`, "\r", `\r`, "\n", `\n`, "\u00a0", `\u00A0`)

func spacingAttribute(gap string) string {
	switch {
	case gap == "":
		return "SpaceAfter=No"
	case gap == " " || strings.Trim(gap, " \t\r\n\u00a0") != "":
		return ""
	}
	return "SpacesAfter=" + escapeSpaces.Replace(gap)
}
