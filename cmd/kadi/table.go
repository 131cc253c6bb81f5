package main

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/kadi/kadi/internal/render"
)

// table is rows of cells. The first column is set to the left and the others, being numbers, to the right.
type table [][]string

// add shows a float64 with two decimals, and any other cell as fmt does.
func (t *table) add(cells ...any) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		if number, ok := cell.(float64); ok {
			cell = fmt.Sprintf("%.2f", number)
		}
		row[i] = render.Harmless(fmt.Sprint(cell))
	}
	*t = append(*t, row)
}

func (t table) String() string {
	var widths []int
	for _, row := range t {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	var text strings.Builder
	for _, row := range t {
		line := fmt.Sprintf("%-*s", widths[0], row[0])
		for i, cell := range row[1:] {
			line += fmt.Sprintf("  %*s", widths[i+1], cell)
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}
