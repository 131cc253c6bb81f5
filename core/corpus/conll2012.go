package corpus

import (
	"slices"
	"strings"

	"github.com/kadi/kadi/core"
)

// The columns of CoNLL-2012 that Kadi reads. The chains are in the last one, however many there are.
const (
	column2012Word    = 3
	column2012Tag     = 4
	column2012Speaker = 9
)

const (
	beginDocument = "#begin document"
	endDocument   = "#end document"
)

func startsCoNLL2012(line string) bool { return strings.HasPrefix(line, beginDocument) }
func endsCoNLL2012(line string) bool   { return strings.HasPrefix(line, endDocument) }

// documentID turns "#begin document (name); part 002" into "name/2". Part 0 is plain "name".
func documentID(line string) string {
	name, part := strings.TrimSpace(strings.TrimPrefix(line, beginDocument)), ""
	if end := strings.LastIndex(name, ")"); strings.HasPrefix(name, "(") && end > 0 {
		name, part = name[1:end], name[end+1:]
	}
	_, part, _ = strings.Cut(part, "part")
	if part = strings.TrimLeft(part, " 0"); part != "" {
		return name + "/" + part
	}
	return name
}

// columns2012 splits a row. Tabs, where there are any, let a word hold a space and the last column be empty.
func columns2012(row string) (columns []string, tabbed bool) {
	if columns := strings.Split(row, "\t"); len(columns) > column2012Word+1 {
		if last := len(columns) - 1; isBlank(columns[last]) && last > column2012Word+1 && isChainColumn(columns[last-1]) {
			return columns[:last], true
		}
		return columns, true
	}
	return strings.Fields(row), false
}

// isChainColumn tells a stray tab after the chains from an empty column of chains.
func isChainColumn(column string) bool {
	return strings.ContainsAny(column, "()") && !strings.Contains(column, "*") && strings.ContainsAny(column, "0123456789")
}

func parseCoNLL2012(lines []string) (*Document, *DocumentError) {
	b := newBuilder(CoNLL2012, lines)
	var spacing spacing
	for i, line := range lines {
		var fault *DocumentError
		switch {
		case startsCoNLL2012(line):
			b.doc.ID = documentID(line)
		case isComment(line):
		case isBlank(line):
			fault = b.endSentence()
		default:
			fault = b.readRow2012(line, i, &spacing)
		}
		if fault != nil {
			return nil, fault
		}
	}
	return b.finish()
}

func (b *builder) readRow2012(row string, line int, spacing *spacing) *DocumentError {
	columns, _ := columns2012(row)
	last := len(columns) - 1
	// Files made only for scoring have fewer columns.
	word := min(column2012Word, last-1)
	if word < 0 || isBlank(columns[word]) {
		return b.fault(line, "CoNLL-2012 has the word in the fourth column and the chains in the last")
	}
	optional := func(column int) string {
		if column >= last || columns[column] == "-" {
			return ""
		}
		return known(strings.TrimSpace(columns[column]))
	}
	form, spaced := spacing.next(strings.TrimSpace(columns[word]), b.sentenceLength() == 0)
	b.gap = ""
	if spaced {
		b.gap = " "
	}
	b.speaker = optional(column2012Speaker)
	b.addWord(form, core.Word{XPOS: optional(column2012Tag)}, line)
	if chains := strings.TrimSpace(columns[last]); chains != "-" && chains != "_" {
		return b.readChains2012(chains, line)
	}
	return nil
}

// readChains2012 reads "(1|(0)|2)". The bars are optional, as they are to the reference scorer.
func (b *builder) readChains2012(column string, line int) *DocumentError {
	word := len(b.words) - 1
	for rest := column; rest != ""; rest = strings.TrimPrefix(rest, "|") {
		var opens, closes bool
		rest, opens = strings.CutPrefix(rest, "(")
		end := strings.IndexAny(rest+"|", "()|")
		entity := rest[:end]
		rest, closes = strings.CutPrefix(rest[end:], ")")
		if entity == "" || !opens && !closes {
			return b.fault(line, "the last column, %q, is neither - nor brackets such as (1|(2)", column)
		}
		if opens {
			b.push(bracket{entity: entity, first: word, head: noWord, line: line})
		}
		if closes {
			m, fault := b.pop(entity, line)
			if fault != nil {
				return fault
			}
			m.last = word
			b.mentions = append(b.mentions, m)
		}
	}
	return nil
}

// spacing guesses the spaces that CoNLL-2012 does not record, so that the text reads as prose.
type spacing struct {
	afterOpener, inQuote bool
}

var (
	treebankEscapes = map[string]string{
		"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}",
		"``": "“", "''": "”", "/.": ".", "/?": "?", "/-": "-",
	}
	openers = strings.Fields("( [ { “ ‘ $ £ ₹")
	closers = strings.Fields(") ] } ” ’ . , ; : ! ? % । ॥ n't 's 're 've 'll 'd 'm n’t ’s ’re ’ve ’ll ’d ’m")
)

// next returns a token as prose spells it, and whether a space comes before it.
func (s *spacing) next(token string, startsSentence bool) (form string, spaced bool) {
	if form = treebankEscapes[token]; form == "" {
		form = token
	}
	opens, closes := slices.Contains(openers, form), slices.Contains(closers, strings.ToLower(form))
	if form == `"` {
		s.inQuote = !s.inQuote || startsSentence
		opens, closes = s.inQuote, !s.inQuote
	}
	spaced = startsSentence || !s.afterOpener && !closes
	s.afterOpener = opens
	return form, spaced
}
