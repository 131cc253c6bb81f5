package corpus

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/kadi/kadi/core"
)

// Format names a file format.
type Format string

// The formats.
const (
	// CoNLLU is Universal Dependencies' format, with CorefUD's Entity attribute.
	CoNLLU Format = "conllu"
	// CoNLL2012 is the format of OntoNotes and LitBank: the word in the fourth column, the chains in the last.
	CoNLL2012 Format = "conll"
	// JSONL is one {"id", "lang", "text", "clusters": [[[start, end, head?], ...], ...]} a line, in code points.
	JSONL Format = "jsonl"
)

func unknownFormat(format Format) error {
	return fmt.Errorf("%w: corpus format %q is not conllu, conll or jsonl", core.ErrOptions, string(format))
}

// maxLineBytes leaves room for the longest text with every character escaped as JSON.
const maxLineBytes = 7 * core.MaxTextBytes

// DocumentError is a fault in one document of a file. The documents after it can still be read.
type DocumentError struct {
	// ID is the document's, if it is known.
	ID string
	// Line counts from 1.
	Line int
	Err  error
}

// Error names the line and the fault.
func (e *DocumentError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns Err.
func (e *DocumentError) Unwrap() error { return e.Err }

// Read yields the documents of r, one at a time. The input is UTF-8, with or without a
// byte order mark and carriage returns.
//
// A malformed document yields nil and a [*DocumentError], and reading goes on. Any other
// error, such as r's, is the last thing yielded.
//
// Zeros (mentions of empty nodes only) are left out, and a discontinuous mention is the part that holds its head.
func Read(r io.Reader, format Format) iter.Seq2[*Document, error] {
	return func(yield func(*Document, error) bool) {
		syntax, ok := syntaxes[format]
		if !ok {
			yield(nil, unknownFormat(format))
			return
		}
		var current block
		flush := func() bool {
			done := current
			current = block{}
			return !done.hasContent || yield(done.parse(syntax))
		}
		lines := newLineScanner(r)
		number := 0
		for lines.Scan() {
			number++
			// Files joined by cat have a byte order mark at each seam.
			line := strings.TrimPrefix(lines.Text(), "\ufeff")
			if syntax.starts(line) && current.hasContent {
				comments := current.takeTrailingComments(syntax)
				if !flush() {
					return
				}
				current = comments
			}
			current.add(line, number, syntax)
			if syntax.ends(line) && !flush() {
				return
			}
		}
		switch err := lines.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			yield(nil, fmt.Errorf("line %d: %w: a line may have %d MiB", number+1, core.ErrTooLarge, maxLineBytes>>20))
		case err != nil:
			yield(nil, err)
		default:
			flush()
		}
	}
}

// newLineScanner ends lines at LF, CRLF or CR. It holds back a line that a failed read cut short.
func newLineScanner(r io.Reader) *bufio.Scanner {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxLineBytes)
	searched := 0
	lines.Split(func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		end := bytes.IndexAny(data[searched:], "\r\n")
		if end < 0 {
			if searched = len(data); !atEOF || len(data) == 0 || lines.Err() != nil {
				return 0, nil, nil
			}
			searched = 0
			return len(data), data, nil
		}
		end += searched
		if searched = end; string(data[end:]) == "\r" && !atEOF {
			return 0, nil, nil
		}
		if searched = 0; bytes.HasPrefix(data[end:], []byte("\r\n")) {
			return end + 2, data[:end], nil
		}
		return end + 1, data[:end], nil
	})
	return lines
}

// fileSyntax is how a format divides into documents, and how one is parsed.
type fileSyntax struct {
	starts, ends, isComment func(line string) bool
	// parse returns a *DocumentError whose Line is an index into lines.
	parse func(lines []string) (*Document, *DocumentError)
}

var syntaxes = map[Format]fileSyntax{
	CoNLLU:    {starts: startsCoNLLU, ends: never, isComment: isComment, parse: parseCoNLLU},
	CoNLL2012: {starts: startsCoNLL2012, ends: endsCoNLL2012, isComment: isComment, parse: parseCoNLL2012},
	JSONL:     {starts: never, ends: func(string) bool { return true }, isComment: never, parse: parseJSONL},
}

func never(string) bool          { return false }
func isComment(line string) bool { return strings.HasPrefix(line, "#") }
func isBlank(line string) bool   { return strings.TrimSpace(line) == "" }

// block is the lines of one document.
type block struct {
	lines     []string
	firstLine int
	// hasContent is false while there are only blank lines and stray comments.
	hasContent bool
}

func (b *block) add(line string, number int, syntax fileSyntax) {
	if len(b.lines) == 0 {
		if isBlank(line) {
			return
		}
		b.firstLine = number
	}
	b.lines = append(b.lines, line)
	b.hasContent = b.hasContent || syntax.starts(line) || !isBlank(line) && !syntax.isComment(line)
}

// takeTrailingComments removes the comments that stand right before the start of the next
// document and so belong to it, as when "# sent_id" comes before "# newdoc".
func (b *block) takeTrailingComments(syntax fileSyntax) block {
	cut := len(b.lines)
	for cut > 0 && syntax.isComment(b.lines[cut-1]) {
		if syntax.starts(b.lines[cut-1]) {
			return block{}
		}
		cut--
	}
	comments := block{lines: append([]string(nil), b.lines[cut:]...), firstLine: b.firstLine + cut}
	b.lines = b.lines[:cut]
	return comments
}

func (b *block) parse(syntax fileSyntax) (*Document, error) {
	doc, fault := syntax.parse(b.lines)
	for i, line := range b.lines {
		if utf8.ValidString(line) {
			continue
		}
		if fault == nil {
			fault = &DocumentError{ID: doc.ID}
		}
		fault.Line, fault.Err = i, errors.New("the text is not UTF-8; convert the file with iconv, or save it as UTF-8")
		break
	}
	if fault != nil {
		fault.Line += b.firstLine
		return nil, fault
	}
	return doc, nil
}
