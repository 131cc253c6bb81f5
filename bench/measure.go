//go:build unix

package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/kadi/kadi/core/corpus"
)

// measurement is what is cached for a system and a corpus.
type measurement struct {
	// Start is a run on one short text, and Whole one on that text and then the corpus, Passes times.
	Start, Whole  usage
	Passes        int
	DownloadBytes int64
	// Answers are the lines printed for the first pass.
	Answers []json.RawMessage
}

// usage is what one process took. FirstLine is the time until it printed a line.
type usage struct {
	FirstLine, Wall, CPU time.Duration
	PeakBytes            int64
}

var shortTexts = map[string]string{"en": "Anna missed the train. She was late.", "hi": "सीता मेले में गई। उसने फल खाए।"}

func measure(s system, docs []*corpus.Document, folder string) (*measurement, error) {
	m := &measurement{Passes: s.passes}
	var err error
	if m.DownloadBytes, err = downloadSize(s.product.download); err != nil {
		return nil, err
	}
	if m.Start, _, err = fastestRun(s, requests(docs, 0), folder); err != nil {
		return nil, err
	}
	var lines [][]byte
	if m.Whole, lines, err = fastestRun(s, requests(docs, s.passes), folder); err != nil {
		return nil, err
	}
	for _, line := range lines[1 : 1+len(docs)] {
		m.Answers = append(m.Answers, line)
	}
	return m, nil
}

// requests holds the short text and the corpus's texts, without their labels.
func requests(docs []*corpus.Document, passes int) []byte {
	var out bytes.Buffer
	lang := docs[0].Lang
	add := func(text string) { _ = json.NewEncoder(&out).Encode(map[string]string{"lang": lang, "text": text}) }
	add(shortTexts[lang])
	for range passes {
		for _, doc := range docs {
			add(doc.Text)
		}
	}
	return out.Bytes()
}

func fastestRun(s system, input []byte, folder string) (best usage, lines [][]byte, err error) {
	path := filepath.Join(folder, s.name+".input.jsonl")
	if err := os.WriteFile(path, input, 0o644); err != nil {
		return best, nil, err
	}
	defer os.Remove(path)
	for n := range s.runs {
		used, output, err := run(append(s.command, path))
		if err != nil {
			return best, nil, err
		}
		lines = bytes.Split(bytes.TrimSpace(output), []byte("\n"))
		if want := bytes.Count(input, []byte("\n")); len(lines) != want {
			return best, nil, fmt.Errorf("it printed %d lines for %d texts", len(lines), want)
		}
		if n == 0 || used.Wall < best.Wall {
			best = used
		}
	}
	return best, lines, nil
}

// timedOutput notes when its first line ended.
type timedOutput struct {
	data      []byte
	firstLine time.Time
}

func (o *timedOutput) Write(p []byte) (int, error) {
	if o.firstLine.IsZero() && bytes.IndexByte(p, '\n') >= 0 {
		o.firstLine = time.Now()
	}
	o.data = append(o.data, p...)
	return len(p), nil
}

func run(command []string) (usage, []byte, error) {
	var output timedOutput
	var messages bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = &output, &messages
	began := time.Now()
	if err := cmd.Run(); err != nil {
		return usage{}, nil, fmt.Errorf("%s: %w\n%s%s", strings.Join(command, " "), err, messages.Bytes(), output.data[max(len(output.data)-1000, 0):])
	}
	state := cmd.ProcessState
	peak := state.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	return usage{output.firstLine.Sub(began), time.Since(began), state.UserTime() + state.SystemTime(), peak}, output.data, nil
}

func downloadSize(patterns []string) (total int64, err error) {
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			return 0, fmt.Errorf("no file matches %s", pattern)
		}
		for _, path := range paths {
			size, err := compressedSize(path)
			if err != nil {
				return 0, err
			}
			total += size
		}
	}
	return total, nil
}

type byteCounter int64

func (c *byteCounter) Write(p []byte) (int, error) {
	*c += byteCounter(len(p))
	return len(p), nil
}

func compressedSize(path string) (int64, error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	if ending := filepath.Ext(path); ending == ".jar" || ending == ".zst" {
		return file.Seek(0, io.SeekEnd)
	}
	var size byteCounter
	compressor, _ := gzip.NewWriterLevel(&size, gzip.BestCompression)
	if _, err := io.Copy(compressor, file); err != nil {
		return 0, err
	}
	err = compressor.Close()
	return int64(size), err
}
