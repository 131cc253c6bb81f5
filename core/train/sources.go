package train

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
)

// reader reads the public corpora. After a failure its methods return nothing, so callers check err once.
type reader struct {
	dir fs.FS
	err error
}

func (r *reader) fail(name string, err error) {
	if r.err == nil && err != nil {
		r.err = fmt.Errorf("%s: %w", name, err)
	}
}

func (r *reader) text(name string) string {
	data, err := fs.ReadFile(r.dir, name)
	if err == nil && strings.HasSuffix(name, ".gz") {
		var unzipped io.Reader
		if unzipped, err = gzip.NewReader(bytes.NewReader(data)); err == nil {
			data, err = io.ReadAll(unzipped)
		}
	}
	if r.fail(name, err); r.err != nil {
		return ""
	}
	return string(data)
}

func (r *reader) corpus(name string, format corpus.Format) []*corpus.Document {
	var docs []*corpus.Document
	for doc, err := range corpus.Read(strings.NewReader(r.text(name)), format) {
		if r.fail(name, err); r.err != nil {
			return nil
		}
		docs = append(docs, doc)
	}
	return docs
}

// entities reads lines that end in a word and its BIO tag. Each sentence becomes a document, and each name a chain.
func (r *reader) entities(name string) []*corpus.Document {
	var docs []*corpus.Document
	for block := range strings.SplitSeq(r.text(name), "\n\n") {
		var source strings.Builder
		doc, last := &corpus.Document{}, ""
		var words []core.Word
		for line := range strings.Lines(block) {
			fields := strings.Fields(line)
			if len(fields) < 2 {
				continue
			}
			word, tag := fields[len(fields)-2], fields[len(fields)-1]
			span := core.Span{Start: source.Len(), End: source.Len() + len(word)}
			source.WriteString(word + " ")
			words = append(words, core.Word{Span: span})
			position, kind, _ := strings.Cut(tag, "-")
			if position == "I" && kind == last {
				doc.Chains[len(doc.Chains)-1][0].End = span.End
			} else if kind != "" {
				doc.Chains = append(doc.Chains, []corpus.Mention{{Span: span, Head: -1, Type: kind}})
			}
			last = kind
		}
		if len(words) > 0 {
			doc.Text, doc.Sentences = source.String(), []core.Sentence{{Words: words}}
			docs = append(docs, doc)
		}
	}
	return docs
}

// gap reads GAP's table of one pronoun and two names a row.
func (r *reader) gap(name string) []*corpus.Document {
	var docs []*corpus.Document
	_, rows, _ := strings.Cut(r.text(name), "\n")
	for row := range strings.Lines(rows) {
		f := strings.Split(row, "\t")
		if len(f) < 10 {
			r.fail(name, fmt.Errorf("a row has %d columns", len(f)))
			return nil
		}
		span := func(phrase, offset string) core.Span {
			var start int
			_, err := fmt.Sscan(offset, &start)
			if err == nil && (start < 0 || start > len(f[1]) || !strings.HasPrefix(f[1][start:], phrase)) {
				err = fmt.Errorf("%s: %q is not at offset %d", f[0], phrase, start)
			}
			r.fail(name, err)
			return core.Span{Start: start, End: start + len(phrase)}
		}
		docs = append(docs, &corpus.Document{Document: core.Document{ID: f[0], Text: f[1]}, Probe: &corpus.Probe{
			Pronoun: span(f[2], f[3]),
			Names:   []corpus.ProbeName{{Span: span(f[4], f[5]), Corefers: f[6] == "TRUE"}, {Span: span(f[7], f[8]), Corefers: f[9] == "TRUE"}},
		}})
	}
	return docs
}
