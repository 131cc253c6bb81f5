package limeric

import (
	"github.com/kadi/kadi/core/internal/mention"
)

// window is how many of the latest moves the stacks of a beam may disagree on. Older
// moves are settled and shared, so a stack is a few bytes and forking it costs nothing.
const window = 16

// stack is one hypothesis: the settled clusters, changed by its own latest moves.
type stack struct {
	score int32
	// choices picks, for each mention in the window, one of the moves made for it.
	choices [window]uint8
}

// node is a move that some stack made, with the cluster that it produced.
type node struct {
	cluster
	link Link
	// The rest caches what the stacks share about reducing mention scoredFor-1 with this cluster.
	scoredFor int32
	score     int32
	match     match
	ties      uint16
	vetoed    bool
}

// memory is the moves of one document.
type memory struct {
	width int
	// settled holds the move of each mention that has left the window; open those still in it, width for each.
	settled, open []node
	// latest is each entity's last settled mention. The settled stack is a list of entities, from top down.
	latest, above, below []int32
	top                  int32
	// current and currentFor hold the clusters that the stack in view has changed within its window.
	current    []*node
	currentFor []int32
	view       int32
}

func newMemory(mentions, width int) memory {
	ints := make([]int32, 4*mentions)
	return memory{
		width: width, settled: make([]node, 0, mentions), open: make([]node, window*width), top: mention.None, current: make([]*node, mentions),
		latest: ints[:mentions], above: ints[mentions : 2*mentions], below: ints[2*mentions : 3*mentions], currentFor: ints[3*mentions:],
	}
}

// move is what a stack did with a mention.
func (m *memory) move(s *stack, index int32) *node {
	if int(index) < len(m.settled) {
		return &m.settled[index]
	}
	return &m.open[int(index%window)*m.width+int(s.choices[index%window])]
}

// settle makes a stack's oldest open move final, and promotes its entity.
func (m *memory) settle(s *stack) {
	index := int32(len(m.settled))
	m.settled = append(m.settled, *m.move(s, index))
	entity := m.settled[index].entity
	m.latest[entity] = index
	if entity == m.top {
		return
	}
	if entity != index {
		if m.below[m.above[entity]] = m.below[entity]; m.below[entity] != mention.None {
			m.above[m.below[entity]] = m.above[entity]
		}
	}
	if m.below[entity] = m.top; m.top != mention.None {
		m.above[m.top] = entity
	}
	m.top = entity
}

// clusters appends the top of a stack as it stands before a mention, and puts that stack in view.
func (m *memory) clusters(out []*node, s *stack, before int32, limit int) []*node {
	m.view++
	for index := before - 1; int(index) >= len(m.settled); index-- {
		if n := m.move(s, index); m.currentFor[n.entity] != m.view {
			m.current[n.entity], m.currentFor[n.entity] = n, m.view
			out = append(out, n)
		}
	}
	for entity := m.top; entity != mention.None && len(out) < limit; entity = m.below[entity] {
		if m.currentFor[entity] != m.view {
			out = append(out, &m.settled[m.latest[entity]])
		}
	}
	return out[:min(len(out), limit)]
}

// clusterOf is the cluster that holds a mention, in the stack that is in view.
func (m *memory) clusterOf(s *stack, index int32) *node {
	entity := m.move(s, index).entity
	if m.currentFor[entity] == m.view {
		return m.current[entity]
	}
	return &m.settled[m.latest[entity]]
}
