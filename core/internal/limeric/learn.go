package limeric

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/perceptron"
)

// Rates are the sizes of updates, and of margins, for the paper's five kinds of error.
type Rates struct {
	FalselyNew, WrongLink, FalselyAnaphoric, ExtraMention, ExtraEntity float64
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
	// Pronouns are the rates for personal pronouns, and Others for the rest.
	Pronouns, Others Rates
	// Shift scales the updates of a shift's features, which are fewer than a reduce's.
	Shift float64
	// Margin is how far a right move must beat a wrong one, times the rate of that error.
	Margin int32
	// Softness shares an update among all the wrong moves that come within about this much
	// of breaking their margin. At 0 only the worst one is updated, as in the paper.
	Softness float64
	Dropout  float64
	Random   *rand.Rand

	judged []judged
}

// judged is a move that the labels have a verdict on. Its rate is 0 if it is right.
type judged struct {
	*move
	rate, share float64
}

// Learn makes one pass through a document: Figure 2 of the paper.
func (l *Learner) Learn(lesson *Lesson, path Path) {
	options := Options{Width: 1}
	if path == BeamPath {
		options = Options{Width: DefaultWidth, Threshold: DefaultThreshold}
	}
	r := newResolver(l.Model, l.Families, lesson.Doc, lesson.Mentions, options)
	r.scheme = uint64(lesson.Labelling)
	for i := range lesson.Mentions {
		r.pop(int32(i))
		for k := range r.beam {
			s := &r.beam[k]
			moves := r.listMoves(s)
			gold := l.judge(r, s, lesson, moves)
			if gold != nil && (lesson.Labelling == Complete || r.active.Kind == mention.Pronoun) {
				l.correct(r, gold, 1/float64(len(r.beam)))
			}
			if gold != nil && (path == GoldPath || lesson.Labelling != Complete) {
				moves[0], moves = *gold, moves[:1]
			}
			r.extend(s, moves)
		}
		r.prune()
		l.Model.Tick()
	}
}

// judge lists the moves that are known to be right or wrong, and returns the best right one, if any.
func (l *Learner) judge(r *resolver, s *stack, lesson *Lesson, moves []move) (gold *move) {
	entity, complete := lesson.Entities[r.index], lesson.Labelling == Complete
	if len(moves) < 2 || entity == 0 && !complete {
		return nil
	}
	l.judged = l.judged[:0]
	for i := range moves[1:] {
		switch mv := &moves[i+1]; lesson.judge(r, s, mv.into) {
		case Right:
			if l.judged = append(l.judged, judged{move: mv}); gold == nil || mv.score > gold.score {
				gold = mv
			}
		case Wrong:
			l.judged = append(l.judged, judged{move: mv, rate: 1})
		}
	}
	rates := &l.Others
	if p := r.active.Pronoun; p != nil && (p.Personal || p.Person != 3) {
		rates = &l.Pronouns
	}
	for i := range l.judged {
		switch j := &l.judged[i]; {
		case j.rate == 0:
		case gold != nil:
			j.rate = rates.WrongLink
		case entity != 0:
			j.rate = rates.FalselyAnaphoric
		case lesson.Entities[j.into.latest] != 0:
			j.rate = rates.ExtraMention
		default:
			j.rate = rates.ExtraEntity
		}
	}
	switch {
	case complete && gold == nil:
		gold, l.judged = &moves[0], append(l.judged, judged{move: &moves[0]})
	case gold != nil:
		l.judged = append(l.judged, judged{move: &moves[0], rate: rates.FalselyNew})
	}
	return gold
}

// correct raises the gold move, and lowers the wrong ones that break their margins.
func (l *Learner) correct(r *resolver, gold *move, scale float64) {
	const negligible = 0.04
	breach := func(j *judged) float64 { return float64(j.score-gold.score) + float64(j.rate*float64(l.Margin)) }
	worst := 0.0
	for i := range l.judged {
		worst = max(worst, breach(&l.judged[i]))
	}
	var all, raise float64
	for i := range l.judged {
		j := &l.judged[i]
		j.share = math.Exp((breach(j) - worst) / max(l.Softness, 1))
		all += j.share
	}
	for _, j := range l.judged {
		if share := j.share / all; j.rate > 0 && share > negligible {
			l.update(r, j.move, -scale*share*j.rate)
			raise += scale * share * j.rate
		}
	}
	if raise > 0 {
		l.update(r, gold, raise)
	}
}

func (l *Learner) update(r *resolver, mv *move, rate float64) {
	if mv.into == nil {
		rate *= l.Shift
	}
	dropped := func(uint64) bool { return l.Random.Float64() < l.Dropout }
	l.Model.Update(slices.DeleteFunc(r.extract(mv), dropped), 0, rate)
}
