package metric

import "slices"

// edge joins a row to a column.
type edge struct {
	column int
	weight float64
}

// bestAssignment returns the weight of the heaviest one-to-one matching of rows with columns.
//
// It is the Hungarian method by shortest augmenting paths. Few pairs of chains overlap,
// so it walks the edges and never builds the matrix, which for a book would be huge.
func bestAssignment(rows [][]edge, columns int) float64 {
	m := matching{rows: make([][]edge, len(rows)), matched: make([]edge, len(rows))}
	m.owner = slices.Repeat([]int{noRow}, columns+len(rows))
	m.price = make([]float64, len(m.owner))
	for row, edges := range rows {
		// A private column of no weight stands for leaving the row unmatched.
		m.rows[row] = append(slices.Clip(edges), edge{column: columns + row})
		m.augment(row)
	}
	total := 0.0
	for _, e := range m.matched {
		total += e.weight
	}
	return total
}

const noRow = -1

type matching struct {
	rows    [][]edge
	matched []edge
	// owner and price are indexed by column. Each matched row has its best weight less price.
	owner []int
	price []float64
}

// route is the cheapest known way to a column: by this edge of this row.
type route struct {
	edge
	row     int
	cost    float64
	settled bool
}

// augment matches one more row, moving others aside along the cheapest path to a free column.
func (m *matching) augment(start int) {
	var routes []*route
	to := map[int]*route{}
	var last *route
	for row, base := start, 0.0; ; {
		for _, e := range m.rows[row] {
			next := route{edge: e, row: row, cost: base + m.price[e.column] - e.weight}
			if old := to[e.column]; old == nil {
				to[e.column] = &next
				routes = append(routes, &next)
			} else if !old.settled && next.cost < old.cost {
				*old = next
			}
		}
		last = nil
		for _, r := range routes {
			if !r.settled && (last == nil || r.cost < last.cost) {
				last = r
			}
		}
		last.settled = true
		if row = m.owner[last.column]; row == noRow {
			break
		}
		base = last.cost - m.price[last.column] + m.matched[row].weight
	}
	for _, r := range routes {
		if r.settled {
			m.price[r.column] += last.cost - r.cost
		}
	}
	for r := last; ; {
		released := m.matched[r.row].column
		m.owner[r.column], m.matched[r.row] = r.row, r.edge
		if r.row == start {
			return
		}
		r = to[released]
	}
}
