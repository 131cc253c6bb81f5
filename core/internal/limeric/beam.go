package limeric

import (
	"context"
	"math"
	"slices"

	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/text"
)

// resolver is the work on one document.
type resolver struct {
	extractor
	memory
	Options
	model perceptron.Scorer

	earlier    index
	hits       []int32
	shiftScore int32
	beam       []stack
	// The rest is scratch space. Listed numbers the calls of listMoves, which mark entities with it.
	walk           []*node
	moves          []move
	successors     []successor
	listed         int32
	hitIn, triedIn []int32
	trace          *tracer
}

// successor is a stack that one more move leads to.
type successor struct {
	stack
	into *node
	rank int32
	link Link
}

func newResolver(model perceptron.Scorer, families FamilySet, doc *text.Doc, mentions []mention.Mention, options Options) *resolver {
	return &resolver{
		extractor: extractor{doc: doc, mentions: mentions, families: families},
		memory:    newMemory(len(mentions), options.Width),
		Options:   options, model: model,
		earlier: index{newest: make(map[uint64]int32, len(mentions)/2), entries: make([]indexEntry, 0, 3*len(mentions))},
		beam:    make([]stack, 1, options.Width),
		hitIn:   make([]int32, len(mentions)), triedIn: make([]int32, len(mentions)),
	}
}

// Resolve links a queue of mentions. It returns steps only if asked to explain.
func (m *Model) Resolve(ctx context.Context, doc *text.Doc, mentions []mention.Mention, options Options) ([]Link, []Step, error) {
	r := newResolver(m.Moves, m.Families, doc, mentions, options)
	if options.Explain {
		r.trace = newTracer(r)
	}
	for i := range mentions {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		r.pop(int32(i))
		for k := range r.beam {
			r.extend(&r.beam[k], r.listMoves(&r.beam[k]))
		}
		r.prune()
	}
	links := r.finish()
	if m.Confidence != nil {
		m.calibrate(mentions, links)
	}
	if r.trace != nil {
		return links, r.trace.steps, nil
	}
	return links, nil, nil
}

// pop makes a mention the active one, after settling the move that leaves the window.
func (r *resolver) pop(i int32) {
	if i-int32(len(r.settled)) == window-1 {
		r.settleOldest()
	}
	r.index, r.active = i, &r.mentions[i]
	if r.hits = r.hits[:0]; r.Depth == 0 {
		r.hits = r.earlier.visit(r.hits, r.doc, r.active, i)
		for _, anchor := range r.active.Anchors[mention.Speaker:] {
			if anchor != mention.None && r.active.Kind == mention.Pronoun {
				r.hits = append(r.hits, anchor)
			}
		}
	}
	if r.Advice != nil {
		r.hits = r.Advice.appendHits(r.hits, i)
	}
	r.aimAt(&move{})
	r.own()
	r.shiftScore = r.model.Sum(r.keys)
	r.successors = r.successors[:0]
}

func (r *resolver) settleOldest() {
	best := r.beam[0]
	slot := len(r.settled) % window
	if r.trace != nil {
		r.trace.settle(len(r.settled), int(best.choices[slot]))
	}
	r.settle(&best)
	r.beam = slices.DeleteFunc(r.beam, func(s stack) bool { return s.choices[slot] != best.choices[slot] })
}

// extend offers each move of a stack that is within the threshold of its best one.
func (r *resolver) extend(s *stack, moves []move) {
	first, second := int32(math.MinInt32/2), int32(math.MinInt32/2)
	for i := range moves {
		first, second = max(first, moves[i].score), max(second, min(first, moves[i].score))
	}
	for i := range moves {
		mv := &moves[i]
		if first-mv.score > r.Threshold {
			continue
		}
		next := successor{stack: *s, into: mv.into, link: Link{Previous: mention.None, Via: mention.None}}
		// Raw scores favour stacks whose big clusters draw every later mention, and scores relative to
		// each stack's best move would make the beam greedy. Halfway between works best.
		next.score += mv.score - (first+r.shiftScore)/2
		next.rank = next.score
		if n := mv.into; n != nil {
			rival := first
			if mv.score == first {
				rival = second
			}
			next.link = Link{Previous: n.latest, Via: n.latest, Evidence: Evidence{Lead: mv.score - rival, OverShift: mv.score - moves[0].score, likeness: n.match.likeness, size: uint8(min(n.size, 255))}}
			if r.active.Rule != mention.NoRule {
				next.link.Via = r.active.Anchors[mention.Bound]
			} else if n.match.likeness != unlike {
				next.link.Via = n.match.with
			}
		}
		if r.ByLikelihood {
			if next.score = s.score; mv.into != nil {
				next.score += r.likelihoodGain(&mv.into.cluster) * perceptron.Unit
			}
			next.rank = next.score + (mv.score-first)/perceptron.Unit
		}
		r.offer(next)
	}
}

func (r *resolver) offer(next successor) {
	at := len(r.successors)
	for at > 0 && r.successors[at-1].rank < next.rank {
		at--
	}
	if at < r.Width {
		r.successors = slices.Insert(r.successors[:min(len(r.successors), r.Width-1)], at, next)
	}
}

// prune makes the best successors the beam.
func (r *resolver) prune() {
	best := r.successors[0]
	r.successors = slices.DeleteFunc(r.successors, func(s successor) bool { return best.rank-s.rank > r.Threshold })
	if r.trace != nil {
		r.trace.record(r.successors)
	}
	r.beam = r.beam[:0]
	slot := int(r.index % window)
	for k, next := range r.successors {
		var into *cluster
		if next.into != nil {
			into = &next.into.cluster
		}
		r.open[slot*r.width+k] = node{cluster: join(r.mentions, into, r.index), link: next.link}
		next.choices[slot], next.score = uint8(k), next.score-best.score
		r.beam = append(r.beam, next.stack)
	}
}

func (r *resolver) finish() []Link {
	for len(r.settled) < len(r.mentions) {
		r.settleOldest()
	}
	links := make([]Link, len(r.settled))
	for i := range links {
		links[i] = r.settled[i].link
	}
	return links
}
