package main

import (
	"bytes"
	"fmt"
	"math"
	"slices"

	"github.com/kadi/kadi/core/internal/gold"
)

// correctDepths follows the gold moves, and returns the sorted depths of their reduces. The top is 1.
func correctDepths(docs []queued) (depths []int) {
	for _, q := range docs {
		var stack []int32
		for _, entity := range gold.Entities(gold.Place(q.source, q.doc), q.mentions, false) {
			if at := slices.Index(stack, entity); at >= 0 && entity != 0 {
				depths, stack = append(depths, len(stack)-at), slices.Delete(stack, at, at+1)
			}
			stack = append(stack, entity)
		}
	}
	slices.Sort(depths)
	return depths
}

func shareWithin(depths []int, depth int) float64 {
	n, _ := slices.BinarySearch(depths, depth+1)
	return 100 * float64(n) / float64(len(depths))
}

// plot draws the paper's Figure 5 as a cumulative curve, on a logarithmic axis for its long tail.
func plot(depths []int) []byte {
	const left, right, top, bottom, deepest = 60.0, 580.0, 20.0, 270.0, 400
	x := func(depth int) float64 { return left + (right-left)*math.Log(float64(depth))/math.Log(deepest) }
	y := func(share float64) float64 { return bottom - (bottom-top)*share/100 }
	var svg bytes.Buffer
	svg.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 320" font-family="sans-serif" font-size="13">` + "\n")
	svg.WriteString(`<rect width="600" height="320" fill="#fff"/>` + "\n")
	for share := 0.0; share <= 100; share += 20 {
		fmt.Fprintf(&svg, `<path d="M%g %gH%g" stroke="#ddd"/><text x="%g" y="%g" text-anchor="end">%g%%</text>`+"\n", left, y(share), right, left-6, y(share)+4, share)
	}
	for _, depth := range []int{1, 2, 5, 10, 20, 60, 200} {
		fmt.Fprintf(&svg, `<path d="M%.1f %gV%g" stroke="#ddd"/><text x="%.1f" y="%g" text-anchor="middle">%d</text>`+"\n", x(depth), top, bottom, x(depth), bottom+18, depth)
	}
	svg.WriteString(`<text x="320" y="310" text-anchor="middle">Depth in the stack</text>` + "\n")
	svg.WriteString(`<text transform="translate(14 145) rotate(-90)" text-anchor="middle">Correct reduces within that depth</text>` + "\n")
	svg.WriteString(`<polyline fill="none" stroke="#1d5fbf" stroke-width="2.5" points="`)
	for depth := 1; depth <= deepest; depth += 1 + depth/20 {
		fmt.Fprintf(&svg, "%.1f,%.1f ", x(depth), y(shareWithin(depths, depth)))
	}
	svg.WriteString("\"/>\n</svg>\n")
	return svg.Bytes()
}
