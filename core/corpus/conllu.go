package corpus

import (
	"strconv"
	"strings"

	"github.com/kadi/kadi/core"
)

// The columns of CoNLL-U.
const (
	columnID = iota
	columnForm
	columnLemma
	columnUPOS
	columnXPOS
	columnFeats
	columnHead
	columnRelation
	columnDeps
	columnMisc
	conlluColumns
)

// comment splits "# key = value".
func comment(line string) (key, value string) {
	if !isComment(line) {
		return "", ""
	}
	key, value, _ = strings.Cut(line[1:], "=")
	return strings.TrimSpace(key), strings.TrimSpace(value)
}

func startsCoNLLU(line string) bool {
	key, _ := comment(line)
	return key == "newdoc" || key == "newdoc id"
}

// attribute finds name in a MISC column.
func attribute(misc, name string) string {
	for item := range strings.SplitSeq(misc, "|") {
		if key, value, _ := strings.Cut(item, "="); key == name {
			return value
		}
	}
	return ""
}

var spaceEscapes = strings.NewReplacer(`\s`, " ", `\t`, "\t", `\r`, "\r", `\n`, "\n", `\p`, "|", `\\`, `\`, `\u00A0`, "\u00a0")

func spaceAfter(misc string) string {
	if spaces := attribute(misc, "SpacesAfter"); spaces != "" {
		return spaceEscapes.Replace(spaces)
	}
	if attribute(misc, "SpaceAfter") == "No" {
		return ""
	}
	return " "
}

type conlluParser struct {
	*builder
	entities entityParser
	misc     []string
	// token is the multiword token being read: its last word's ID, and the space between its words and after it.
	token struct {
		last          int
		within, after string
	}
}

func parseCoNLLU(lines []string) (*Document, *DocumentError) {
	p := conlluParser{builder: newBuilder(CoNLLU, lines)}
	p.entities = newEntityParser(p.builder)
	for i, line := range lines {
		var fault *DocumentError
		switch {
		case isBlank(line):
			fault = p.endSentence()
		case isComment(line):
			p.readComment(line)
		default:
			fault = p.readRow(line, i)
		}
		if fault != nil {
			return nil, fault
		}
	}
	if fault := p.endSentence(); fault != nil {
		return nil, fault
	}
	return p.finish()
}

func (p *conlluParser) endSentence() *DocumentError {
	if len(p.misc) > 0 {
		p.doc.Misc = append(p.doc.Misc, p.misc)
		if p.gap == "" {
			p.gap = " "
		}
	}
	p.misc, p.token.last = nil, 0
	return p.builder.endSentence()
}

func (p *conlluParser) readComment(line string) {
	switch key, value := comment(line); key {
	case "newdoc id":
		p.doc.ID = value
	case "newpar", "newpar id":
		p.newParagraph = true
	case "speaker", "speaker_id":
		p.speaker = value
	case "global.Entity":
		p.entities.declare(value)
	}
}

func (p *conlluParser) readRow(row string, line int) *DocumentError {
	columns := strings.Split(strings.TrimRight(row, " \t"), "\t")
	if len(columns) != conlluColumns {
		return p.fault(line, "CoNLL-U has 10 columns with tabs between them, and this line has %d", len(columns))
	}
	id, form, misc := columns[columnID], columns[columnForm], columns[columnMisc]
	if _, last, isRange := strings.Cut(id, "-"); isRange {
		var err error
		if p.token.last, err = strconv.Atoi(last); err != nil {
			return p.fault(line, "ID %q is not a range of words", id)
		}
		rows, words := p.doc.source.lines[line+1:], max(p.token.last-p.sentenceLength(), 0)
		p.token.within, p.token.after = gapWithin(form, rows[:min(words, len(rows))]), spaceAfter(misc)
		return nil
	}
	if strings.Contains(id, ".") {
		return p.entities.read(attribute(misc, "Entity"), noWord, line)
	}
	number := p.sentenceLength() + 1
	if id != strconv.Itoa(number) {
		return p.fault(line, "ID is %q where %d should come; a blank line must end each sentence", id, number)
	}
	if isBlank(form) {
		return p.fault(line, "FORM is empty")
	}
	word := core.Word{UPOS: known(columns[columnUPOS]), XPOS: known(columns[columnXPOS]), Feats: known(columns[columnFeats])}
	if head := known(columns[columnHead]); head != "" {
		var err error
		if word.Head, err = strconv.Atoi(head); err != nil {
			return p.fault(line, "HEAD %q is not a number", head)
		}
		word.Relation = known(columns[columnRelation])
	}
	p.addWord(form, word, line)
	p.gap = p.gapAfter(number, misc)
	p.misc = append(p.misc, known(misc))
	return p.entities.read(attribute(misc, "Entity"), len(p.words)-1, line)
}

func (p *conlluParser) gapAfter(number int, misc string) string {
	switch {
	case number > p.token.last:
		return spaceAfter(misc)
	case number == p.token.last:
		return p.token.after
	}
	return p.token.within
}

// gapWithin joins the words of a multiword token where they spell it (do|n't), and spaces them where they do not (de el).
func gapWithin(token string, rows []string) string {
	for _, row := range rows {
		_, row, _ = strings.Cut(row, "\t")
		form, _, _ := strings.Cut(row, "\t")
		var spelt bool
		if token, spelt = strings.CutPrefix(token, form); !spelt {
			return " "
		}
	}
	return ""
}
