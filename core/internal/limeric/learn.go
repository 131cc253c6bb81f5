package limeric

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/text"
)

// Lesson is a document to learn from.
type Lesson struct {
	Doc      *text.Doc
	Mentions []mention.Mention
	// Entities numbers each mention's gold entity from 1; 0 is a mention with no label.
	Entities []int32
	Labelling
}

// Labelling is how much a document's labels say. What they do not say is unknown, and teaches nothing.
type Labelling uint8

const (
	// Complete labels leave out only singletons.
	Complete Labelling = iota
	// Partial labels relate the mentions that have them, and say nothing of the rest.
	// Only their pronouns are learned from, since corpora differ most on noun phrases.
	Partial
	// LinksOnly labels tie pronouns to their antecedents, so two of their chains may still be one entity.
	LinksOnly
)

// Rates are the sizes of updates, and of margins, for the paper's five kinds of error.
type Rates struct {
	FalselyNew, WrongLink, FalselyAnaphoric, ExtraMention, ExtraEntity float64
	// Shift scales the updates of a shift's features, which are fewer than a reduce's.
	Shift float64
}

// Path is which moves a learner follows through a document.
type Path uint8

const (
	// GoldPath follows the correct moves, as the paper does.
	GoldPath Path = iota
	// OwnPath follows the model's own moves, and learns the best move from wherever they lead.
	OwnPath
	// BeamPath does so for every stack of a beam.
	BeamPath
)

// Learner trains a model of moves.
type Learner struct {
	Model    *perceptron.Trainer
	Families FamilySet
	Rates
	Margin  int32
	Dropout float64
	Random  *rand.Rand
}

// verdict is what the labels say of a move.
type verdict uint8

const (
	unknown verdict = iota
	right
	wrong
)

// Learn makes one pass through a document: Figure 2 of the paper.
func (l *Learner) Learn(lesson *Lesson, path Path) {
	options := Options{Width: 1}
	if path == BeamPath {
		options = Options{Width: DefaultWidth, Threshold: DefaultThreshold}
	}
	r := newResolver(l.Model, l.Families, lesson.Doc, lesson.Mentions, options)
	seen := map[int32]bool{}
	for i, entity := range lesson.Entities {
		r.pop(int32(i))
		for k := range r.beam {
			s := &r.beam[k]
			moves := r.listMoves(s)
			gold, rival, rate := l.judge(r, s, lesson, moves, seen[entity] && entity != 0)
			if gold != nil && rival != nil && rival.score+int32(rate*float64(l.Margin)) > gold.score && (lesson.Labelling == Complete || r.active.Kind == mention.Pronoun) {
				l.update(r, gold, rate/float64(len(r.beam)))
				l.update(r, rival, -rate/float64(len(r.beam)))
			}
			if gold != nil && (path == GoldPath || lesson.Labelling != Complete) {
				moves[0], moves = *gold, moves[:1]
			}
			r.extend(s, moves)
		}
		r.prune()
		seen[entity] = true
		l.Model.Tick()
	}
}

// judge returns the best right move, and the wrong one that most violates its margin, with the rate of that error.
func (l *Learner) judge(r *resolver, s *stack, lesson *Lesson, moves []move, anaphoric bool) (gold, rival *move, rate float64) {
	entity := lesson.Entities[r.index]
	if len(moves) < 2 || entity == 0 && lesson.Labelling != Complete {
		return nil, nil, 0
	}
	r.verdicts = append(r.verdicts[:0], unknown)
	for i := range moves[1:] {
		mv := &moves[i+1]
		v := lesson.verdict(r, s, mv.into)
		if r.verdicts = append(r.verdicts, v); v == right && (gold == nil || mv.score > gold.score) {
			gold = mv
		}
	}
	switch {
	case gold != nil:
		r.verdicts[0] = wrong
	case lesson.Labelling != Complete || anaphoric && Knob.SkipLost == 1:
		return nil, nil, 0
	default:
		gold = &moves[0]
	}
	worst := int32(math.MinInt32)
	for i := range moves {
		mv := &moves[i]
		var cost float64
		switch {
		case r.verdicts[i] != wrong:
			continue
		case mv.into == nil:
			cost = l.FalselyNew
		case gold.into != nil:
			cost = l.WrongLink
		case entity != 0:
			cost = l.FalselyAnaphoric
		case lesson.Entities[mv.into.latest] != 0:
			cost = l.ExtraMention
		default:
			cost = l.ExtraEntity
		}
		if augmented := mv.score + int32(cost*float64(l.Margin)); augmented > worst {
			worst, rival, rate = augmented, mv, cost
		}
	}
	return gold, rival, rate
}

// verdict judges a reduce by the cluster's latest mentions, which on the model's own path may be of several entities.
func (lesson *Lesson) verdict(r *resolver, s *stack, n *node) verdict {
	const lookBack = 8
	entity := lesson.Entities[r.index]
	var same, other, unlabelled int
	for at := n.latest; at != mention.None && same+other+unlabelled < lookBack; at = r.move(s, at).previous {
		switch e := lesson.Entities[at]; e {
		case 0:
			unlabelled++
		case entity:
			same++
		default:
			other++
		}
	}
	switch {
	case same > 0 && same >= other:
		return right
	case same > 0:
		return unknown
	case lesson.Labelling == Complete:
		return wrong
	case lesson.Labelling == Partial && other > 0:
		return wrong
	case Knob.Strict == 0 && n.nounCount > 0 && lesson.namesAnother(r, n):
		return wrong
	}
	return unknown
}

// namesAnother reports whether a cluster with no label is surely not the active pronoun's entity:
// a pronoun has one referent, and none of the cluster's nouns is worded like any of that referent's.
func (lesson *Lesson) namesAnother(r *resolver, n *node) bool {
	entity, compared := lesson.Entities[r.index], 0
	for i := r.index - 1; i >= 0 && compared < maxNouns; i-- {
		if own := &r.mentions[i]; lesson.Entities[i] == entity && own.Kind != mention.Pronoun {
			compared++
			for _, j := range n.nouns[:n.nounCount] {
				if r.comparePair(own, &r.mentions[j]).likeness != unlike {
					return false
				}
			}
		}
	}
	return compared > 0
}

func (l *Learner) update(r *resolver, mv *move, rate float64) {
	if mv.into == nil {
		rate *= l.Shift
	}
	keys := slices.DeleteFunc(r.extract(mv), func(uint64) bool { return l.Random.Float64() < l.Dropout })
	l.Model.Update(keys, 0, rate)
}
