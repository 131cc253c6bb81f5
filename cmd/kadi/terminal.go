package main

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/kadi/kadi/internal/render"
)

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// wantsColour follows no-color.org: the flag wins over NO_COLOR, which counts unless it is empty.
func wantsColour(when string, terminal bool) bool {
	return when == "always" || when == "auto" && terminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// harmlessWriter takes whole characters in each Write.
type harmlessWriter struct{ terminal io.Writer }

func (w harmlessWriter) Write(p []byte) (int, error) {
	if _, err := io.WriteString(w.terminal, render.Harmless(string(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}

// guarded passes bytes to a file or pipe as they are, and keeps control characters from a terminal.
func guarded(w io.Writer) io.Writer {
	if isTerminal(w) {
		return harmlessWriter{w}
	}
	return w
}

// progress is a bar on a terminal. A nil one shows nothing.
type progress struct{ bar *progressbar.ProgressBar }

const unknownTotal = -1

// newProgress returns nil unless stderr is a terminal. With unknownTotal it shows a spinner.
func newProgress(stderr io.Writer, total int64) *progress {
	if !isTerminal(stderr) || total == 0 {
		return nil
	}
	return &progress{progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(stderr),
		progressbar.OptionSetWidth(30),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionClearOnFinish(),
	)}
}

// show ignores errors, as clear does: a broken bar is no reason to stop the work.
func (p *progress) show(done int64, description string) {
	if p != nil {
		p.bar.Describe(description)
		if total := p.bar.GetMax64(); total > 0 {
			// A full bar would vanish, and the input is read ahead of the work.
			done = min(done, total-1)
		}
		_ = p.bar.Set64(done)
	}
}

func (p *progress) clear() {
	if p != nil {
		_ = p.bar.Clear()
	}
}

// totalSize is the bytes in all the files, or unknownTotal if one of them is a stream.
func totalSize(names []string) int64 {
	var total int64
	for _, name := range names {
		info, err := os.Stat(name)
		if name == standardInput || err == nil && !info.Mode().IsRegular() {
			return unknownTotal
		}
		if err == nil {
			total += info.Size()
		}
	}
	return total
}
