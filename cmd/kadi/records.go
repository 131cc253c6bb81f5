package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/internal/offsets"
	"github.com/kadi/kadi/internal/request"
)

// record is one document of the input, or the reason why it is not one.
type record struct {
	*request.Request
	// columns is set for CoNLL input.
	columns *corpus.Document
	err     error

	file string
	// line is 0 where the record is a whole file, or its place is not known.
	line int
	// consumed is how many bytes of all the files had been read by the record's end.
	consumed int64
}

// failure is how JSON output reports a record that could not be done.
type failure struct {
	ID    json.RawMessage `json:"id"`
	Error string          `json:"error"`
	File  string          `json:"file,omitempty"`
	Line  int             `json:"line,omitempty"`
	Meta  json.RawMessage `json:"meta,omitempty"`
}

func (r *record) failure() failure {
	f := failure{ID: r.ID, Error: r.err.Error(), Line: r.line, Meta: r.Meta}
	if r.line > 0 {
		f.Error = fmt.Sprintf("line %d: %s", r.line, f.Error)
	}
	if r.file != standardInput {
		f.File = r.file
	}
	return f
}

// warning is the failure for people.
func (r *record) warning() error {
	place := displayName(r.file)
	if name := r.Name(); name != "" && name != r.file {
		place += fmt.Sprintf(", document %q", name)
	}
	return fmt.Errorf("%s: %s", place, r.failure().Error)
}

// recordReader reads the input of resolve and rewrite.
type recordReader struct {
	stdin  io.Reader
	format corpus.Format
	unit   offsets.Unit
}

// read yields the records of each file. A file that cannot be read is one bad record.
func (rr recordReader) read(names []string) iter.Seq[*record] {
	return func(yield func(*record) bool) {
		var consumed int64
		for _, name := range names {
			in, err := openInput(name, rr.stdin)
			if err != nil {
				if !yield(&record{Request: rr.wholeFile(name, ""), err: err, file: name, consumed: consumed}) {
					return
				}
				continue
			}
			for r := range rr.readFile(name, in) {
				r.file, r.consumed = name, consumed+in.consumed
				if !yield(r) {
					in.close()
					return
				}
			}
			consumed += in.consumed
			in.close()
		}
	}
}

func (rr recordReader) wholeFile(name, text string) *request.Request {
	if name == standardInput {
		name = ""
	}
	return request.New(core.Document{ID: name, Text: text}, rr.unit)
}

func (rr recordReader) readFile(name string, in io.Reader) iter.Seq[*record] {
	switch format := formatOf(name, rr.format, plainText); format {
	case plainText:
		return func(yield func(*record) bool) {
			text, err := readText(in)
			yield(&record{Request: rr.wholeFile(name, text), err: err})
		}
	case corpus.JSONL:
		return rr.readRequests(bufio.NewReader(in))
	default:
		return rr.readColumns(in, format)
	}
}

func (rr recordReader) readRequests(in *bufio.Reader) iter.Seq[*record] {
	return func(yield func(*record) bool) {
		for number := 1; ; number++ {
			line, err := readRecord(in, maxRecordBytes)
			if errors.Is(err, io.EOF) {
				return
			}
			r := &record{Request: &request.Request{}, err: err, line: number}
			if err == nil {
				if len(line) == 0 {
					continue
				}
				r.Request, r.err = request.Decode(line, rr.unit)
				if number == 1 && line[0] == '[' {
					r.err = errors.New("this is a JSON array, and JSON Lines has one object on each line; convert it with jq -c '.[]'")
				}
			}
			if !yield(r) || err != nil && !errors.Is(err, errRecordTooLarge) {
				return
			}
		}
	}
}

func (rr recordReader) readColumns(in io.Reader, format corpus.Format) iter.Seq[*record] {
	return func(yield func(*record) bool) {
		for doc, err := range corpus.Read(in, format) {
			r := &record{columns: doc, err: err}
			if fault, ok := errors.AsType[*corpus.DocumentError](err); ok {
				doc = &corpus.Document{Document: core.Document{ID: fault.ID}}
				r.line, r.err = fault.Line, fault.Err
			}
			r.Request = request.New(cmp.Or(doc, &corpus.Document{}).Document, rr.unit)
			if !yield(r) {
				return
			}
		}
	}
}
