//go:build unix

package core_test

import (
	"cmp"
	"fmt"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/kadi/kadi/core"
)

// used is the process's CPU time, which other programs disturb less than the clock, and its peak memory in MB.
func used(b *testing.B) (time.Duration, float64) {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	if runtime.GOOS != "darwin" {
		usage.Maxrss *= 1024
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), float64(usage.Maxrss) / 1e6
}

// measureGrowth resolves a text of some size and one of a tenth of it. Linear time makes "times-a-tenth" about 10.
func measureGrowth(b *testing.B, r *core.Resolver, opts core.Options, size int, build func(size int) string) (text string, result *core.Result) {
	timed := func(text string) time.Duration {
		result = nil
		runtime.GC()
		before, _ := used(b)
		var err error
		if result, err = r.Resolve(b.Context(), core.Document{Text: text}, opts); err != nil {
			b.Fatal(err)
		}
		after, _ := used(b)
		return after - before
	}
	tenth, text := build(size/10), build(size)
	var short, long time.Duration
	for b.Loop() {
		short += timed(tenth)
		long += timed(text)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(long.Seconds()/float64(b.N), "cpu-s")
	b.ReportMetric(float64(long)/float64(short), "times-a-tenth")
	return text, result
}

// BenchmarkBook must run alone for its peak memory, which is that of the whole process.
func BenchmarkBook(b *testing.B) {
	text, result := measureGrowth(b, resolver(), core.Options{}, 1_000_000, book)
	_, peak := used(b)
	b.ReportMetric(peak, "peak-MB")
	b.ReportMetric(checkMainCharacters(b, text, result), "%-in-main-chain")
}

// BenchmarkLargeModelOnALongText must run alone too.
func BenchmarkLargeModelOnALongText(b *testing.B) {
	measureGrowth(b, largeResolver(), core.Options{}, 50_000, book)
	_, peak := used(b)
	b.ReportMetric(peak, "peak-MB")
}

func BenchmarkAwkwardText(b *testing.B) {
	for _, awkward := range []struct {
		name, piece string
		repeats     int
		algorithm   core.Algorithm
	}{
		{"5 MB line", "the old man told Anna that she had lost his boat ", 100_000, ""},
		{"5 MB Hindi line", "सीता ने राम को अपनी नाव दी ", 75_000, ""},
		{"pronouns", "he ", 1_000_000, ""},
		{"pronouns", "he ", 1_000_000, core.LappinLeass},
		{"pronouns", "he ", 1_000_000, core.Centering},
		{"pronouns", "he ", 1_000_000, core.Recency},
		{"open brackets", "( [ ", 100_000, ""},
		{"open brackets with words", "(Anna [she ", 50_000, ""},
		{"open quotes", "“I said 'you ", 50_000, ""},
		{"open links", "[a](", 100_000, ""},
		{"one word", "a", 5_000_000, ""},
		{"one Hindi word", "क्षि", 500_000, ""},
		{"one letter with accents", "\u0301", 2_000_000, ""},
		{"speaker labels", "Anna: I see you\nBob: you do\n", 30_000, ""},
	} {
		b.Run(fmt.Sprintf("%s/%s", awkward.name, cmp.Or(awkward.algorithm, core.Limeric)), func(b *testing.B) {
			measureGrowth(b, resolver(), core.Options{Algorithm: awkward.algorithm}, awkward.repeats, func(n int) string { return strings.Repeat(awkward.piece, n) })
		})
	}
}
