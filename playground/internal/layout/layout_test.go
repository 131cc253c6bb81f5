package layout

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

func textOf(s string) Text { return utf16.Encode([]rune(s)) }

func bracketed(pieces []Piece) string {
	var out strings.Builder
	for _, piece := range pieces {
		if piece.Inside == nil {
			out.WriteString(piece.Text)
		} else {
			fmt.Fprintf(&out, "[%s]%d", bracketed(piece.Inside), piece.Mark)
		}
	}
	return out.String()
}

func TestNest(t *testing.T) {
	for _, c := range []struct {
		name, text string
		marks      []Mark
		want       string
	}{
		{"nested", "her old  dog ran", []Mark{{0, 12, 1}, {0, 3, 2}}, "[[her]1 old  dog]0 ran"},
		{"crossing", "a b c", []Mark{{0, 3, 1}, {2, 5, 2}}, "[a [b]1]0[ c]1"},
		{"vowel sign", "सीता ने", []Mark{{0, 3, 1}}, "[सीता]0 ने"},
		{"conjunct", "कृष्णा", []Mark{{4, 6, 1}}, "कृ[ष्णा]0"},
		{"final virama", "जगत्।", []Mark{{0, 4, 1}}, "[जगत्]0।"},
		{"surrogates", "a😀b", []Mark{{0, 2, 1}}, "[a😀]0b"},
	} {
		text := textOf(c.text)
		if got := bracketed(Nest(text, c.marks, Split(text, c.marks, 100)[0])); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestBlocksEndAtLines(t *testing.T) {
	text := textOf("One two. Three\nfour five six seven eight nine ten eleven")
	if first := Split(text, nil, 8)[0]; text.Slice(first.Start, first.End) != "One two. Three\n" {
		t.Errorf("the first block is %q", text.Slice(first.Start, first.End))
	}
}

func TestBlocksKeepEveryCharacterAndMark(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	parts := []string{"कृष्णा", "she", " ", " ", ". ", "\n", "😀", "क्\u200dष"}
	for range 500 {
		var source strings.Builder
		for range 1 + random.IntN(80) {
			source.WriteString(parts[random.IntN(len(parts))])
		}
		text := textOf(source.String())
		marks := make([]Mark, random.IntN(20))
		for i := range marks {
			start := random.IntN(len(text))
			marks[i] = Mark{Start: start, End: min(start+1+random.IntN(12), len(text))}
		}
		slices.SortFunc(marks, func(a, b Mark) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })

		var shown strings.Builder
		ended := 0
		var walk func([]Piece)
		walk = func(pieces []Piece) {
			for _, piece := range pieces {
				shown.WriteString(piece.Text)
				if piece.Inside != nil && !piece.Continues {
					ended++
				}
				walk(piece.Inside)
			}
		}
		blocks := Split(text, marks, 16)
		for _, block := range blocks {
			walk(Nest(text, marks, block))
		}
		if shown.String() != source.String() || ended != len(marks) {
			t.Fatalf("%q with %v shows %q and %d marks", source.String(), marks, shown.String(), ended)
		}
		for i, mark := range marks {
			if block := blocks[BlockOf(blocks, i)]; mark.Start < block.Start || mark.End > block.End {
				t.Fatalf("%v leaves %v", mark, block)
			}
		}
	}
}

func TestExcerptKeepsWholeWords(t *testing.T) {
	got := textOf("alpha beta she gamma delta").Excerpt(11, 14, 8)
	if want := (Excerpt{"… beta ", "she", " gamma …"}); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
