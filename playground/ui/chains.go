package main

import (
	"slices"

	"github.com/vugu/vugu/js"
)

const entitiesPerPage = 30

// orderEntities lists chains in reading order or, when they fill several pages, the longest first.
func (n *analysis) orderEntities() {
	for chain := 1; chain <= n.chainCount(); chain++ {
		n.entityOrder = append(n.entityOrder, chain)
	}
	if n.chainCount() > entitiesPerPage {
		slices.SortStableFunc(n.entityOrder, func(a, b int) int { return len(n.members[b]) - len(n.members[a]) })
	}
	n.entityPages = pager{action: "entity-page", total: n.chainCount(), size: entitiesPerPage}
}

func (n *analysis) entities() []int {
	return n.entityOrder[n.entityPages.first():n.entityPages.end()]
}

// pinned is the chain of the selected mention, or 0.
func (n *analysis) pinned() int {
	if n.selected == none {
		return 0
	}
	return n.marks[n.selected].Chain
}

func (n *analysis) phrase(mark int) string {
	return shorten(n.text.Slice(n.marks[mark].Start, n.marks[mark].End))
}

// position counts the selected mention within its chain.
func (n *analysis) position() string {
	return grouped(n.places[n.selected].nth+1) + " of " + grouped(len(n.members[n.pinned()]))
}

// antecedent is the mention before the selected one in its chain, or "".
func (n *analysis) antecedent() string {
	nth := n.places[n.selected].nth
	if nth == 0 {
		return ""
	}
	return n.phrase(n.members[n.pinned()][nth-1])
}

// confidence is that of the selected mention, or 0.
func (n *analysis) confidence() float64 {
	mention := n.chains.Index(n.pinned() - 1).Get("mentions").Index(n.places[n.selected].nth)
	if confidence := mention.Get("confidence"); confidence.Type() == js.TypeNumber {
		return confidence.Float()
	}
	return 0
}

func (n *analysis) explainable() bool { return n.job.settings.algorithm == limeric }

func (a *app) selectMention(mark int) {
	n := a.shown
	n.selected, n.reason = mark, nil
	if mark == none {
		return
	}
	a.reveal(mark, false)
	if !n.explainable() {
		return
	}
	span := fields{"start": n.marks[mark].Start, "end": n.marks[mark].End}
	a.background(func() (func(), error) {
		explained, err := n.job.explain(fields{"mention": span})
		return func() {
			if n.selected == mark && len(explained.steps) > 0 {
				n.reason = &explained.steps[0]
			}
		}, err
	})
}

// jump selects a chain's first mention or, in the pinned chain, the next or the previous one.
func (a *app) jump(chain, by int) {
	n := a.shown
	if chain < 1 || chain > n.chainCount() {
		return
	}
	members, nth := n.members[chain], 0
	if chain == n.pinned() {
		nth = (n.places[n.selected].nth + by + len(members)) % len(members)
	}
	a.selectMention(members[nth])
}

// reveal scrolls to a mention.
func (a *app) reveal(mark int, focus bool) {
	a.shown.sheet.drawMark(mark)
	a.shown.sheet.cursor = mark
	a.afterRender = append(a.afterRender, func() {
		badge := element(badgeID(mark))
		if !badge.Truthy() {
			return
		}
		badge.Call("scrollIntoView", fields{"block": "nearest"})
		if focus {
			badge.Call("focus")
		}
	})
}
