package main

// pager shows a long list a page at a time, because Vugu redraws everything that is shown.
type pager struct {
	// action is what its buttons send.
	action            string
	total, size, page int
}

// Pager is the buttons of a pager.
type Pager struct{ *pager }

func (p *pager) first() int { return p.page * p.size }
func (p *pager) end() int   { return min(p.first()+p.size, p.total) }

func (p *pager) turn(by int) {
	if page := p.page + by; page >= 0 && page*p.size < p.total {
		p.page = page
	}
}

func (p *pager) label() string {
	return grouped(p.first()+1) + "–" + grouped(p.end()) + " of " + grouped(p.total)
}
