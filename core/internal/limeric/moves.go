package limeric

import (
	"cmp"
	"slices"

	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
)

// move is a shift (into no node) or a reduce, as one stack sees it.
type move struct {
	into *node
	position
	fits  bool
	score int32
}

// How far down the indexed search goes, in clusters and in sentences.
const (
	pronounDepth     = 20
	nounDepth        = 6
	nearbyPronouns   = 3
	singletonReach   = 2
	maxSentencePairs = 8
)

// listMoves returns the moves open to a stack, scored, with the shift first. A bound mention has only its one reduce.
func (r *resolver) listMoves(s *stack) []move {
	m := r.active
	limit := r.Depth
	if limit == 0 {
		if limit = nounDepth; m.Kind == mention.Pronoun {
			limit = pronounDepth
		}
	}
	r.walk = r.clusters(r.walk[:0], s, r.index, limit)
	moves := append(r.moves[:0], move{})
	far := position{raw: farDown, chains: farDown, names: farDown}
	if bound := m.Anchors[mention.Bound]; bound != mention.None {
		n := r.clusterOf(s, bound)
		r.prepare(s, n, true)
		if at := slices.Index(r.walk, n); at >= 0 {
			far.raw = uint8(min(at, farDown))
		}
		r.moves = append(moves[:0], move{into: n, position: far, score: r.shiftScore})
		return r.moves
	}

	r.listed++
	for _, i := range r.hits {
		r.hitIn[r.move(s, i).entity] = r.listed
	}
	try := func(n *node, p position) {
		if r.triedIn[n.entity] = r.listed; r.prepare(s, n, false) {
			moves = append(moves, move{into: n, position: p, fits: r.fits(&n.cluster, n.match)})
		}
	}
	var p position
	for _, n := range r.walk {
		if r.Depth != 0 || r.hitIn[n.entity] == r.listed || r.worthTrying(&n.cluster) {
			try(n, p)
		}
		p.raw = min(p.raw+1, farDown-1)
		p.chains = min(p.chains+uint8(hash.Bool(n.size > 1)), farDown-1)
		p.names = min(p.names+uint8(hash.Bool(n.named)), farDown-1)
	}
	near := len(moves)
	for _, i := range r.hits {
		if n := r.clusterOf(s, i); r.triedIn[n.entity] != r.listed {
			try(n, far)
		}
	}
	slices.SortFunc(moves[near:], func(a, b move) int { return int(b.into.latest - a.into.latest) })
	countRivals(moves)
	for i := range moves {
		r.score(&moves[i])
	}
	if r.Advice != nil {
		r.blend(s, moves)
	}
	r.moves = moves
	return moves
}

// worthTrying passes over recent clusters that all but never win, unless the index found them.
func (r *resolver) worthTrying(c *cluster) bool {
	m, latest := r.active, &r.mentions[c.latest]
	if m.Kind == mention.Pronoun {
		return c.size > 1 || m.Sentence-latest.Sentence <= singletonReach
	}
	return r.index-c.latest <= nearbyPronouns && latest.Kind == mention.Pronoun ||
		mayDescribe(m) && (c.sort == m.Type || c.sort == mention.Types || c.named && m.Animacy == lang.Inanimate) || m.Anchors[mention.Host] == c.latest
}

func countRivals(moves []move) {
	var fitting uint8
	var best, second likeness
	for i := range moves[1:] {
		mv := &moves[i+1]
		mv.rivals = fitting
		fitting = min(fitting+uint8(hash.Bool(mv.fits)), 100)
		like := mv.into.match.likeness
		best, second = max(best, like), max(second, min(best, like))
	}
	for i := range moves {
		mv := &moves[i]
		mv.others, mv.best = min(fitting-uint8(hash.Bool(mv.fits)), 2), best
		if mv.into != nil && mv.into.match.likeness == best {
			mv.best = second
		}
	}
}

// prepare works out, once for all stacks, whether the active mention may join a cluster and what the pair itself scores.
func (r *resolver) prepare(s *stack, n *node, required bool) bool {
	if n.scoredFor == r.index+1 {
		return !n.vetoed
	}
	n.scoredFor, n.ties = r.index+1, 0
	for a, to := range r.active.Anchors {
		if to != mention.None && r.move(s, to).entity == n.entity {
			n.ties |= 1 << a
		}
	}
	if n.vetoed = !required && r.veto(s, n) != allowed; n.vetoed {
		return false
	}
	if required {
		n.match = r.compare(&n.cluster)
		return true
	}
	r.reset()
	r.aim(&n.cluster, n.ties, n.match)
	r.own()
	n.score = r.model.Sum(r.keys)
	return true
}

func (r *resolver) veto(s *stack, n *node) veto {
	// Agreement rules out the most clusters, and cmp.Or would run the other checks regardless.
	if v := r.agreementVeto(&n.cluster); v != allowed {
		return v
	}
	v := cmp.Or(r.singletonVeto(&n.cluster), r.speechVeto(n.ties), r.subjectVeto(n.ties))
	for at, pairs := n.latest, 0; v == allowed && at != mention.None && r.mentions[at].Sentence == r.active.Sentence && pairs < maxSentencePairs; pairs++ {
		v, at = r.pairVeto(&r.mentions[at]), r.move(s, at).previous
	}
	if v == allowed {
		if n.match = r.compare(&n.cluster); n.match.contrasts {
			v = byContrast
		}
	}
	return v
}

func (r *resolver) aimAt(mv *move) {
	r.reset()
	if n := mv.into; n != nil {
		r.aim(&n.cluster, n.ties, n.match)
	} else {
		r.aim(nil, 0, match{with: mention.None})
	}
}

func (r *resolver) score(mv *move) {
	r.aimAt(mv)
	r.positional(mv.position)
	if mv.score = r.model.Sum(r.keys); mv.into != nil {
		mv.score += mv.into.score
	} else {
		mv.score += r.shiftScore
	}
}

// extract leaves all the features of a move in r.keys.
func (r *resolver) extract(mv *move) []uint64 {
	r.aimAt(mv)
	r.own()
	r.positional(mv.position)
	return r.keys
}
