package limeric

import (
	"cmp"
	"slices"

	"github.com/kadi/kadi/core/internal/mention"
)

// Step is what the stack that won saw and did for one mention.
type Step struct {
	Stack     []Entity
	StackSize int
	Moves     []Move
	Beam      []Hypothesis
}

// Entity is a cluster of the stack.
type Entity struct {
	// Latest is its last mention, and Namer the one that names it best.
	Latest, Namer int32
	// Depth is -1 where it was not counted.
	Size, Depth int
}

// Move is a reduce with Entity, or a shift if that is nil. Its score is relative to the shift's, if that was open.
type Move struct {
	Entity  *Entity
	Score   int32
	Rule    string
	Reasons []Reason
}

// Reason is a feature in words, with its weight under all its prefixes.
type Reason struct {
	Family, Text string
	Weight       int32
}

// Hypothesis is one stack of the beam.
type Hypothesis struct {
	Entity *Entity
	Behind int32
	Chosen bool
}

const (
	shownClusters = 8
	shownMoves    = 4
	shownReasons  = 6
)

var ruleWording = [...]string{
	mention.ByReflexive:   "a reflexive refers to the subject of its clause",
	mention.ByCorrelative: "a correlative refers to the relative phrase before it",
	mention.BySpeaker:     "it refers to a known speaker",
	mention.ByAddressee:   "it refers to the person addressed",
	mention.ByHint:        "a hint says that these names are one entity",
	mention.ByAcronym:     "an acronym in brackets names the phrase before it",
}

// tracer explains every move in the window, and keeps the ones that are settled.
type tracer struct {
	r        *resolver
	words    map[uint64]string
	open     [window][]Step
	shifts   [window][]bool
	steps    []Step
	entities int
}

func newTracer(r *resolver) *tracer {
	t := &tracer{r: r, words: map[uint64]string{}, steps: make([]Step, 0, len(r.mentions))}
	for i := range r.doc.Tokens {
		w := r.doc.Tokens[i].Word
		if _, ok := t.words[w.Stem]; !ok {
			t.words[w.Stem] = w.Norm
		}
		t.words[w.Key] = w.Norm
	}
	return t
}

func (t *tracer) entity(n *node, depth int) *Entity {
	if n == nil {
		return nil
	}
	e := &Entity{Latest: n.latest, Namer: n.entity, Size: int(n.size), Depth: depth}
	if depth == farDown {
		e.Depth = -1
	}
	for _, i := range n.nouns[:n.nounCount] {
		if t.r.mentions[i].Kind < t.r.mentions[e.Namer].Kind {
			e.Namer = i
		}
	}
	return e
}

func (t *tracer) record(successors []successor) {
	r := t.r
	slot := r.index % window
	t.shifts[slot] = t.shifts[slot][:0]
	for k := range successors {
		t.shifts[slot] = append(t.shifts[slot], successors[k].into == nil)
	}
	span, _ := r.mentions[r.index].Bytes(r.doc)
	if start := int(span.Start); r.ExplainFrom|r.ExplainTo != 0 && (start < r.ExplainFrom || start >= r.ExplainTo) {
		t.open[slot] = nil
		return
	}
	steps, beam := make([]Step, len(successors)), make([]Hypothesis, len(successors))
	for k := range successors {
		next, step := &successors[k], &steps[k]
		moves := r.listMoves(&next.stack)
		made := slices.IndexFunc(moves, func(mv move) bool { return mv.into == next.into })
		shift := moves[0].score
		moves[0], moves[made] = moves[made], moves[0]
		slices.SortStableFunc(moves[1:], func(a, b move) int { return cmp.Compare(b.score, a.score) })
		for i := range moves[:min(len(moves), shownMoves)] {
			step.Moves = append(step.Moves, t.move(&next.stack, &moves[i], shift))
		}
		for depth, n := range r.walk[:min(len(r.walk), shownClusters)] {
			step.Stack = append(step.Stack, *t.entity(n, depth))
		}
		beam[k] = Hypothesis{Entity: step.Moves[0].Entity, Behind: successors[0].rank - next.rank}
		step.Beam = beam
	}
	t.open[slot] = steps
}

func (t *tracer) move(s *stack, mv *move, shift int32) Move {
	r := t.r
	explained := Move{Entity: t.entity(mv.into, int(mv.raw)), Score: mv.score - shift, Rule: ruleWording[r.active.Rule]}
	if explained.Rule != "" {
		return explained
	}
	r.record = true
	keys := r.extract(mv)
	r.record = false
	share := float32(1)
	if r.Advice != nil {
		if share = r.Advice.Features; mv.into != nil {
			explained.Reasons = []Reason{{"encoder", "how the two read in their contexts", r.advised(s, mv.into)}}
		}
	}
	weight := func(a atom) int32 { return weighted(share, r.model.Sum(keys[a.from:a.to])) }
	size := func(a atom) int32 { return max(weight(a), -weight(a)) }
	slices.SortStableFunc(r.atoms, func(a, b atom) int { return cmp.Compare(size(b), size(a)) })
	for _, a := range r.atoms[:min(len(r.atoms), shownReasons-len(explained.Reasons))] {
		if w := weight(a); w != 0 {
			explained.Reasons = append(explained.Reasons, Reason{FamilyNames[a.family], a.describe(t.words), w})
		}
	}
	return explained
}

func (t *tracer) settle(index, choice int) {
	var step Step
	if open := t.open[index%window]; open != nil {
		step = open[choice]
		step.Beam[choice].Chosen, step.StackSize = true, t.entities
	}
	if t.shifts[index%window][choice] {
		t.entities++
	}
	t.steps = append(t.steps, step)
}
