package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
)

const (
	standardInput = "-"
	byteOrderMark = "\ufeff"
	// plainText is the one input format that is not a corpus's.
	plainText corpus.Format = "text"
)

// input is an open file, as UTF-8.
type input struct {
	io.Reader
	file io.ReadCloser
	// consumed counts bytes of the file itself, for the progress bar.
	consumed int64
}

// openInput opens a file, or standard input for "-". It undoes gzip, and UTF-16 that has a
// byte order mark. A UTF-8 mark stays, so that offsets slice the file as it is.
func openInput(name string, stdin io.Reader) (*input, error) {
	in := &input{file: io.NopCloser(stdin)}
	if name != standardInput {
		file, err := os.Open(name)
		if err != nil {
			return nil, withoutPath(err)
		}
		in.file = file
	}
	var failed error
	buffered := bufio.NewReader(readerFunc(func(p []byte) (n int, _ error) {
		// Peeking swallows an error, and a terminal gives its end of input only once.
		if failed == nil {
			n, failed = in.file.Read(p)
			in.consumed += int64(n)
		}
		return n, withoutPath(failed)
	}))
	if startsWith(buffered, "\x1f\x8b") {
		unzipped, err := gzip.NewReader(buffered)
		if err != nil {
			in.close()
			return nil, fmt.Errorf("damaged gzip file: %w", err)
		}
		buffered = bufio.NewReader(readerFunc(func(p []byte) (int, error) {
			n, err := unzipped.Read(p)
			if err != nil && !errors.Is(err, io.EOF) {
				err = fmt.Errorf("damaged gzip file: %w", err)
			}
			return n, err
		}))
	}
	in.Reader = buffered
	if startsWith(buffered, "\xff\xfe") || startsWith(buffered, "\xfe\xff") {
		in.Reader = unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM).NewDecoder().Reader(buffered)
	}
	return in, nil
}

func (in *input) close() { _ = in.file.Close() }

type readerFunc func(p []byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func startsWith(r *bufio.Reader, prefix string) bool {
	start, _ := r.Peek(len(prefix))
	return string(start) == prefix
}

// withoutPath drops the file's name from an error, for callers that name the file in every error.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*os.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func displayName(name string) string {
	if name == standardInput {
		return "standard input"
	}
	return name
}

func orStandardInput(names []string) []string {
	if len(names) == 0 {
		return []string{standardInput}
	}
	return names
}

// formatOf returns the format that --input gave, else that of the name's ending, else fallback.
func formatOf(name string, given, fallback corpus.Format) corpus.Format {
	switch name = strings.TrimSuffix(strings.ToLower(name), ".gz"); {
	case given != "":
		return given
	case strings.HasSuffix(name, ".jsonl"), strings.HasSuffix(name, ".ndjson"):
		return corpus.JSONL
	case strings.HasSuffix(name, ".conllu"):
		return corpus.CoNLLU
	case strings.HasSuffix(name, ".conll"), strings.HasSuffix(name, "_conll"):
		return corpus.CoNLL2012
	}
	return fallback
}

// readText reads a whole text, and no more of one that is too long than it takes to tell.
func readText(r io.Reader) (string, error) {
	var text strings.Builder
	if _, err := io.Copy(&text, io.LimitReader(r, core.MaxTextBytes+1)); err != nil {
		return "", err
	}
	if text.Len() > core.MaxTextBytes {
		return "", fmt.Errorf("%w: the limit is %d MiB; split it into several files", core.ErrTooLarge, core.MaxTextBytes>>20)
	}
	return text.String(), checkEncoding(text.String())
}

func checkEncoding(text string) error {
	const advice = "save it as UTF-8, or convert it with iconv"
	// Wide encodings can pass for UTF-8, but spend a zero byte on every space and Latin letter.
	if zeros := strings.Count(text, "\x00"); zeros > 3 && zeros*16 > len(text) {
		return fmt.Errorf("not UTF-8: its many zero bytes suggest UTF-16 without a byte order mark, UTF-32 or a binary file; %s", advice)
	}
	for at, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[at:], "\ufffd") {
			return fmt.Errorf("not UTF-8: line %d has the byte 0x%02X, perhaps of Windows-1252 or another old encoding; %s",
				1+strings.Count(text[:at], "\n"), text[at], advice)
		}
	}
	return nil
}

// maxRecordBytes leaves room for the longest text with every character escaped.
const maxRecordBytes = 7 * core.MaxTextBytes

var errRecordTooLarge = fmt.Errorf("%w: a line may have %d MiB", core.ErrTooLarge, maxRecordBytes>>20)

// readRecord returns the next line without its surrounding space, or io.EOF after the last.
// A line of more than limit bytes is passed over with errRecordTooLarge, so that the next can be read.
func readRecord(r *bufio.Reader, limit int) ([]byte, error) {
	var line []byte
	size := 0
	for {
		part, err := r.ReadSlice('\n')
		if size += len(part); size <= limit {
			line = append(line, part...)
		}
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
		case err != nil && (size == 0 || !errors.Is(err, io.EOF)):
			return nil, err
		case size > limit:
			return nil, errRecordTooLarge
		default:
			return bytes.TrimSpace(bytes.TrimPrefix(line, []byte(byteOrderMark))), nil
		}
	}
}
