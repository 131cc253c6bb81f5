package parser

import (
	"math"

	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/text"
)

// GoldMoves returns the moves that build a sentence's tree, with crossing arcs lifted
// until none cross, or nil if it is not one tree. The sentence has a tagger's tags, and gold the true ones.
func GoldMoves(doc *text.Doc, s text.Sentence, gold []text.Token) []uint8 {
	heads := make([]int, s.Len())
	for i, t := range doc.Sentence(s) {
		heads[i] = max(int(t.Head-s.Start), text.None)
	}
	projectivise(heads)
	waiting := make([]int, len(heads))
	for _, head := range heads {
		if head != text.None {
			waiting[head]++
		}
	}
	var moves []uint8
	var stack []int
	for next := 0; next < len(heads) || len(stack) > 1; {
		switch n := len(stack); {
		case n > 1 && heads[stack[n-2]] == stack[n-1]:
			waiting[stack[n-1]]--
			moves, stack = append(moves, left), append(stack[:n-2], stack[n-1])
		case n > 1 && heads[stack[n-1]] == stack[n-2] && waiting[stack[n-1]] == 0:
			waiting[stack[n-2]]--
			moves, stack = append(moves, right), stack[:n-1]
		case next < len(heads):
			move := uint8(shift)
			if t := &doc.Sentence(s)[next]; t.Tag != gold[next].Tag && t.Rival == gold[next].Tag {
				move = retag
			}
			moves, stack = append(moves, move), append(stack, next)
			next++
		default:
			return nil
		}
	}
	return moves
}

func projectivise(heads []int) {
	crosses := func(child int) bool {
		head := heads[child]
		for between := min(child, head) + 1; between < max(child, head); between++ {
			up := between
			for up != head && up != text.None {
				up = heads[up]
			}
			if up != head {
				return true
			}
		}
		return false
	}
	for lifted := true; lifted; {
		lifted = false
		for child, head := range heads {
			if head != text.None && heads[head] != text.None && crosses(child) {
				heads[child], lifted = heads[head], true
			}
		}
	}
}

// Learn parses a tagged sentence, and updates where the beam's best state most outscores
// the gold one (Huang, Fayong and Guo 2012). Each step off the gold path adds the margin.
func (p *Parser) Learn(model *perceptron.Trainer, tokens []text.Token, moves []uint8, width int, margin int32) {
	p.start(tokens)
	var gold, worstGold, worstBest int32
	violation := int32(-1)
	for _, move := range moves {
		from := gold
		score := p.states[from].score + p.score(model, &p.states[from])[move]
		p.advance(model, width, math.MaxInt32)
		gold = 0
		var rival int32
		for _, at := range p.beam {
			if s := &p.states[at]; s.previous == from && s.move == move {
				gold = at
			} else if rival == 0 {
				rival = at
			}
		}
		if gold == 0 {
			gold = p.apply(from, int(move), score)
		}
		if lead := p.states[rival].score + margin - score; rival != 0 && lead >= violation && lead >= 0 {
			violation, worstGold, worstBest = lead, gold, rival
		}
	}
	for ; worstGold != worstBest; worstGold, worstBest = p.states[worstGold].previous, p.states[worstBest].previous {
		p.update(model, worstGold, 1)
		p.update(model, worstBest, -1)
	}
	model.Tick()
}

func (p *Parser) update(model *perceptron.Trainer, at int32, rate float64) {
	s := &p.states[p.states[at].previous]
	a := &p.trees[s.top]
	b := &p.trees[a.below]
	p.features = p.contextFeatures(p.pairFeatures(p.topFeatures(p.features[:0], a, s.next), a, b), a, b, &p.trees[b.below], s.next)
	model.Update(p.features, int(p.states[at].move), rate)
}
