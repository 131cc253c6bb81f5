package main

import (
	"io"
	"strings"
	"testing"
)

// BenchmarkFirstResult is the wait for one short text, loading of the weights included.
func BenchmarkFirstResult(b *testing.B) {
	for lang, text := range map[string]string{"en": easy, "hi": "सीता आई। वह हँसी।"} {
		b.Run(lang, func(b *testing.B) {
			for b.Loop() {
				if status := run(b.Context(), []string{"resolve"}, strings.NewReader(text), io.Discard, io.Discard); status != exitOK {
					b.Fatalf("exit status %d", status)
				}
			}
		})
	}
}
