package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/internal/request"
)

// filter is what resolve and rewrite share: documents in, and one piece of output for each, in order.
type filter struct {
	resolverFlags
	input  corpus.Format
	format string
}

func (f *filter) addInputFlag(cmd *cobra.Command) {
	choiceFlag(cmd, &f.input, "input", "text|jsonl|conllu|conll", "input format, by default from the file's ending")
}

// isOneText reports whether the command line alone shows that there is one document.
func (f *filter) isOneText(names []string) bool {
	return len(names) == 1 && formatOf(names[0], f.input, plainText) == plainText
}

// output writes one format. Its functions other than prepare are called in order, from one goroutine.
type output struct {
	// prepare does the costly part of formatting, on a worker, and returns what is left to do.
	prepare func(r *record, result *core.Result) (write func() error)
	// fail and end are optional.
	fail func(r *record) error
	end  func() error
}

func (f *filter) run(cmd *cobra.Command, names []string, resolver request.Resolver, out output) error {
	type outcome struct {
		*record
		write func() error
	}
	work := func(ctx context.Context, r *record) (o outcome) {
		o.record = r
		defer func() {
			if fault := recover(); fault != nil {
				r.err = fmt.Errorf("a bug in Kadi stopped this document: %v", fault)
			}
		}()
		if r.err != nil {
			return o
		}
		f.complete(&r.Document)
		var result *core.Result
		if result, r.err = resolver.Resolve(ctx, r.Document, f.options); r.err == nil {
			o.write = out.prepare(r, result)
		}
		return o
	}

	stderr := cmd.ErrOrStderr()
	if names[0] == standardInput && isTerminal(cmd.InOrStdin()) {
		_, _ = fmt.Fprintln(stderr, "Reading from the terminal. End the text with Ctrl-D on a line of its own.")
	}
	var bar *progress
	// Output on the terminal shows progress by itself, and a bar would be drawn through it.
	if !f.quiet && !isTerminal(cmd.OutOrStdout()) && !f.isOneText(names) {
		bar = newProgress(stderr, totalSize(names))
	}
	defer bar.clear()

	done, failed := 0, 0
	records := recordReader{cmd.InOrStdin(), f.input, f.offsets}.read(names)
	for o := range inOrder(cmd.Context(), f.jobs, records, work) {
		var err error
		if o.err == nil {
			err = o.write()
		} else {
			failed++
			bar.clear()
			warn(stderr, o.warning())
			if out.fail != nil {
				err = out.fail(o.record)
			}
		}
		if err != nil {
			return err
		}
		done++
		bar.show(o.consumed, fmt.Sprintf("%d documents", done))
	}
	if out.end != nil {
		if err := out.end(); err != nil {
			return err
		}
	}
	switch {
	case failed == 0:
		return cmd.Context().Err()
	case done == 1:
		return errReported
	}
	return fmt.Errorf("%d of %d documents failed", failed, done)
}

func writeString(w io.Writer, text string) error {
	_, err := io.WriteString(w, text)
	return err
}

// jsonOutput writes a line for each document. Indented, it writes one value: an array, unless there is one text.
func jsonOutput(w io.Writer, indented, oneText bool, respond func(*record, *core.Result) any) output {
	inArray, written := indented && !oneText, 0
	encode := func(response any) func() error {
		data, err := request.Marshal(response)
		if err == nil && indented {
			data, err = indent(data, inArray)
		}
		return func() error {
			if err != nil {
				return err
			}
			if written++; inArray && written == 1 {
				data = append([]byte("[\n  "), data...)
			} else if inArray {
				data = append([]byte(",\n  "), data...)
			}
			_, err = w.Write(data)
			return err
		}
	}
	return output{
		prepare: func(r *record, result *core.Result) func() error { return encode(respond(r, result)) },
		fail:    func(r *record) error { return encode(r.failure())() },
		end: func() error {
			switch {
			case !inArray:
				return nil
			case written == 0:
				return writeString(w, "[]\n")
			}
			return writeString(w, "\n]\n")
		},
	}
}

func indent(line []byte, inArray bool) ([]byte, error) {
	prefix := ""
	if inArray {
		prefix, line = "  ", bytes.TrimSpace(line)
	}
	var indented bytes.Buffer
	err := json.Indent(&indented, line, prefix, "  ")
	return indented.Bytes(), err
}

// printJSON writes a report.
func printJSON(w io.Writer, report any) error {
	data, err := request.Marshal(report)
	if err == nil {
		data, err = indent(data, false)
	}
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}
