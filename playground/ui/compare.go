package main

import (
	"cmp"
	"slices"

	"github.com/kadi/kadi/playground/internal/layout"
)

const rowsPerPage = 20

// comparison is what each algorithm makes of each pronoun that any of them links.
type comparison struct {
	// results are in the order of algorithms.
	results         []*links
	all, kept       []pronounRow
	onlyDifferences bool
	pages           pager
}

type pronounRow struct {
	start, end int
	// verdicts are in the order of algorithms.
	verdicts []verdict
}

type verdict struct {
	// antecedent is the nearest earlier name or noun phrase in the pronoun's chain, failing
	// that its first mention, or none.
	antecedent int
	// differs is set where LIMERIC has the pronoun and this antecedent in different chains, or only one of the two links it.
	differs bool
}

func compare(n *analysis) (comparison, error) {
	var c comparison
	for _, algorithm := range algorithms {
		result := n.links
		if algorithm.value != n.job.settings.algorithm {
			var err error
			if result, err = n.job.resolve(algorithm.value); err != nil {
				return c, err
			}
		}
		c.results = append(c.results, result)
	}
	c.all = pronounRows(c.results)
	c.filter(false)
	return c, nil
}

func pronounRows(results []*links) []pronounRow {
	var rows []pronounRow
	rowAt := map[int]int{}
	for column, result := range results {
		// latest[chain] is the antecedent for the chain's next pronoun.
		latest := make([]int, len(result.members))
		for i, mark := range result.marks {
			if place := result.places[i]; !place.pronoun || place.nth == 0 {
				latest[mark.Chain] = i
				continue
			}
			row, known := rowAt[mark.Start]
			if !known {
				row, rowAt[mark.Start] = len(rows), len(rows)
				rows = append(rows, pronounRow{mark.Start, mark.End, slices.Repeat([]verdict{{antecedent: none}}, len(results))})
			}
			rows[row].verdicts[column].antecedent = latest[mark.Chain]
		}
	}
	slices.SortFunc(rows, func(a, b pronounRow) int { return a.start - b.start })
	for _, row := range rows {
		reference := results[0].chainOfMark(row.verdicts[0].antecedent)
		for column, v := range row.verdicts {
			if v.antecedent == none || reference == 0 {
				row.verdicts[column].differs = (v.antecedent == none) != (reference == 0)
			} else {
				row.verdicts[column].differs = results[0].chainAt(results[column].marks[v.antecedent]) != reference
			}
		}
	}
	return rows
}

func (l *links) chainOfMark(mark int) int {
	if mark == none {
		return 0
	}
	return l.marks[mark].Chain
}

// chainAt is the chain of the mention with a mark's span, or 0.
func (l *links) chainAt(span layout.Mark) int {
	i, found := slices.BinarySearchFunc(l.marks, span, func(a, b layout.Mark) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
	if !found {
		return 0
	}
	return l.marks[i].Chain
}

func (r pronounRow) disputed() bool {
	return slices.ContainsFunc(r.verdicts, func(v verdict) bool { return v.differs })
}

func (c *comparison) filter(onlyDifferences bool) {
	c.onlyDifferences, c.kept = onlyDifferences, c.all
	if onlyDifferences {
		c.kept = slices.DeleteFunc(slices.Clone(c.all), func(r pronounRow) bool { return !r.disputed() })
	}
	c.pages = pager{action: "compare-page", total: len(c.kept), size: rowsPerPage}
}

func (c *comparison) rows() []pronounRow { return c.kept[c.pages.first():c.pages.end()] }

func (c *comparison) summary() string {
	agreed := 0
	for _, row := range c.all {
		if !row.disputed() {
			agreed++
		}
	}
	return "The algorithms agree on " + grouped(agreed) + " of " + count(len(c.all), "pronoun") + "."
}

func (n *analysis) rowContext(row pronounRow) layout.Excerpt {
	return n.text.Excerpt(row.start, row.end, 32)
}

func (n *analysis) verdictText(column int, v verdict) string {
	if v.antecedent == none {
		return "no link"
	}
	mark := n.comparison.results[column].marks[v.antecedent]
	return shorten(n.text.Slice(mark.Start, mark.End))
}
