//go:build unix

package main

import (
	"cmp"
	"fmt"
	"html"
	"math"
	"slices"
	"strings"
)

// The plot's frame, in pixels. Size runs over powers of ten of megabytes.
const (
	plotWidth, plotHeight        = 720, 420
	left, right, top, bottom     = 60.0, 696.0, 20.0, 364.0
	smallestPower, largestPower  = -1, 3
	gridStep, lineHeight, margin = 10.0, 15.0, 10.0
)

// accuracyAgainstSize draws a labelled point for each system.
func accuracyAgainstSize(rows []row) string {
	// More jobs change neither size nor accuracy.
	rows = slices.CompactFunc(slices.Clone(rows), func(a, b row) bool { return a.product == b.product && a.conll == b.conll })
	slices.SortStableFunc(rows, func(a, b row) int { return cmp.Compare(b.conll, a.conll) })
	ceiling := gridStep * math.Ceil(rows[0].conll/gridStep+0.5)
	x := func(megabytes float64) float64 {
		return left + (right-left)*(math.Log10(megabytes)-smallestPower)/(largestPower-smallestPower)
	}
	y := func(conll float64) float64 { return bottom - (bottom-top)*conll/ceiling }

	var svg strings.Builder
	add := func(format string, args ...any) { fmt.Fprintf(&svg, format+"\n", args...) }
	label := func(x, y float64, anchor, text string) {
		add(`<text x="%.0f" y="%.0f" text-anchor="%s">%s</text>`, x, y+4, anchor, html.EscapeString(text))
	}
	add(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" role="img" font-family="sans-serif" font-size="13" fill="#222">`, plotWidth, plotHeight)
	add(`<title>CoNLL F1 against download size</title><rect width="100%%" height="100%%" fill="#fff"/>`)
	for conll := 0.0; conll <= ceiling; conll += gridStep {
		add(`<path d="M%.0f %.0fH%.0f" stroke="#ddd"/>`, left, y(conll), right)
		label(left-margin, y(conll), "end", figure(conll))
	}
	for power := smallestPower; power <= largestPower; power++ {
		size := math.Pow10(power)
		add(`<path d="M%.0f %.0fV%.0f" stroke="#ddd"/>`, x(size), top, bottom)
		label(x(size), bottom+lineHeight, "middle", figure(size))
	}
	label((left+right)/2, plotHeight-lineHeight, "middle", "Download, MB (log scale)")
	add(`<text transform="translate(18 %.0f) rotate(-90)" text-anchor="middle">CoNLL F1</text>`, (top+bottom)/2)

	// Labels stand on the side that has room, and step down where they would overlap.
	free := map[string]float64{}
	for _, r := range rows {
		px, py, colour := x(r.downloadMegabytes()), y(r.conll), "#666"
		if strings.HasPrefix(r.name, "kadi") {
			colour = "#0b62d6"
		}
		add(`<circle cx="%.0f" cy="%.0f" r="5" fill="%s"/>`, px, py, colour)
		anchor, offset := "end", -margin
		if r.downloadMegabytes() < 1 || r.name == "kadi" || r.name == "kadi-large" {
			anchor, offset = "start", margin
		}
		column := fmt.Sprint(anchor, math.Round(px/100))
		py = max(py, free[column])
		free[column] = py + lineHeight
		name, _, _ := strings.Cut(r.title, ",")
		label(px+offset, py, anchor, fmt.Sprintf("%s, %.1f", name, r.conll))
	}
	add("</svg>")
	return svg.String()
}
