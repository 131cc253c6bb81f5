package limeric

import (
	"context"
	"math"
	"slices"

	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// A mention is paired with the latest ones before it, and with some older ones that the index finds.
const (
	recentPairs = 40
	// MaxPairs is the most pairs of one mention, and PairReach how many mentions back one may lie.
	MaxPairs  = 56
	PairReach = 4096
)

// Pair is an earlier mention that the active one may corefer with, and what LIMERIC's features say of the two.
type Pair struct {
	Earlier int32
	Facts   [len(PairFactSizes)]uint8
}

// PairFactSizes is how many values each fact of a pair has. It is part of the weight format.
var PairFactSizes = [...]uint8{15, 10, 11, 16, 2, 4, 4, 10, 10, 5, 7, 10, 10, 7, 7, 7, 36, 4, 3, 5, 3}

// Opinions is how many of a pair's first facts come from this model's own moves. They are never 0,
// so that a learner can withhold them.
const Opinions = 3

// Survey resolves a document greedily, and shows visit the pairs of each mention, nearest first.
func (m *Model) Survey(ctx context.Context, doc *text.Doc, mentions []mention.Mention, visit func(active int32, pairs []Pair)) error {
	r := newResolver(m.Moves, m.Families, doc, mentions, Options{Width: 1})
	var older []int32
	var pairs []Pair
	for i := range int32(len(mentions)) {
		if err := ctx.Err(); err != nil {
			return err
		}
		r.pop(i)
		s := &r.beam[0]
		moves := r.listMoves(s)
		older = append(older[:0], r.hits...)
		for _, mv := range moves {
			if mv.into != nil {
				older = append(older, mv.into.latest)
			}
		}
		older = slices.DeleteFunc(older, func(j int32) bool { return j >= i-recentPairs || j <= i-PairReach })
		slices.Sort(older)
		older = slices.Compact(older)
		older = older[max(len(older)-(MaxPairs-recentPairs), 0):]
		for j := max(i-recentPairs, 0); j < i; j++ {
			older = append(older, j)
		}
		pairs = pairs[:0]
		var alike uint64
		for _, j := range slices.Backward(older) {
			pairs = append(pairs, r.pair(s, moves, j, &alike))
		}
		visit(i, pairs)
		r.extend(s, moves)
		r.prune()
	}
	return nil
}

// pair describes the active mention with an earlier one. Alike counts the nearer ones with the same noun or pronoun.
func (r *resolver) pair(s *stack, moves []move, earlier int32, alike *uint64) Pair {
	m, other, n := r.active, &r.mentions[earlier], r.clusterOf(s, earlier)
	overShift, lead := r.opinion(moves, n)
	var words match
	if m.Kind != mention.Pronoun && other.Kind != mention.Pronoun {
		words = r.comparePair(m, other)
	} else if m.Citation() == other.Citation() {
		words.likeness = sameWords + 1
	}
	var rank, tie, party, nesting uint64
	if words.likeness >= otherNumber {
		*alike++
		rank = *alike
	}
	if at := slices.Index(m.Anchors[:], earlier); at >= 0 {
		tie = 1 + uint64(at)
	}
	if m.Party != 0 && other.Party != 0 {
		party = 1 + hash.Bool(m.Party == other.Party)
	}
	var ruled uint64
	if m.Sentence == other.Sentence {
		ruled = uint64(r.pairVeto(other))
		nesting = hash.Bool(m.Covers(other.Range)) + 2*hash.Bool(other.Covers(m.Range))
	}
	p := Pair{Earlier: earlier}
	for f, value := range [len(p.Facts)]uint64{
		overShift, lead, 1 + 2*min(hash.Bin(int(n.size-1)), 4) + hash.Bool(n.latest == earlier),
		uint64(words.likeness), hash.Bool(words.contrasts), uint64(words.novel), uint64(words.dropped),
		hash.Bin(int(m.Sentence - other.Sentence)), hash.Bin(int(r.index - earlier - 1)), r.paragraphsBack(earlier),
		voiceOf(m, other), ruled, tie,
		uint64(fit(m.Gender, pooled(other.Gender, other.SureGender))),
		uint64(fit(m.Number, pooled(other.Number, other.SureNumber))),
		uint64(fit(m.Animacy, pooled(other.Animacy, other.SureAnimacy))),
		6*classOf(m) + classOf(other), 2*hash.Bool(m.Type == other.Type) + hash.Bool(m.Role == other.Role), party, rank, nesting,
	} {
		p.Facts[f] = uint8(min(value, uint64(PairFactSizes[f]-1)))
	}
	return p
}

// opinion grades the reduce with a cluster against the shift, and against the best other move.
func (r *resolver) opinion(moves []move, n *node) (overShift, lead uint64) {
	const untried, vetoed, graded = 1, 2, 3
	at := slices.IndexFunc(moves, func(mv move) bool { return mv.into == n })
	switch {
	case at < 0 && n.scoredFor == r.index+1 && n.vetoed:
		return vetoed, untried
	case at < 0:
		return untried, untried
	case len(moves) == 1:
		return math.MaxUint8, math.MaxUint8
	}
	rival := int32(math.MinInt32)
	for i := range moves {
		if i != at {
			rival = max(rival, moves[i].score)
		}
	}
	grade := func(score, lowest int32) uint64 { return uint64(max(score-lowest, 0) / (Point * 3 / 4)) }
	return graded + grade(moves[at].score-moves[0].score, -Point*21/4), vetoed + grade(moves[at].score-rival, -Point*15/4)
}
