// Package parser builds dependency trees: an arc-standard beam search finds the
// heads, and a classifier then names the relations.
package parser

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/text"
)

// The moves. Left makes the second tree of the stack a child of the top one, and Right the reverse.
// Retag is a shift that takes the tagger's second choice, so that the tree can correct a tag.
const (
	shift = iota
	retag
	left
	right
	// Moves is the number of classes that the model of heads has.
	Moves
)

// word is a token as the features see it. Words count from 1; word 0 is empty.
type word struct {
	form, cluster, tag, rival, suffix uint64
	lead                              uint64
	pos                               text.POS
	function                          bool // marks the role of its head, as a preposition does
	// shape is its look and whether a space comes before it; level counts the brackets and quotes that are open around it.
	shape, level uint64
	// verbs and commas count those before this word.
	verbs, commas int16
	// nextVerb is the tag of the next verb and how far away it is.
	nextVerb uint64
}

// tree is a finished or growing subtree. Trees never change, so beam states share them.
type tree struct {
	below                int32 // the next tree down the stack; tree 0 is empty
	head, first          int16
	left1, left2         int16 // outermost children
	right1, right2       int16
	marker               int16 // the outermost function word among the children
	retagged             bool
	leftSet, rightSet    uint32
	leftCount, rightSize uint8
	// shape sums up all of the above but below, so that equal trees share their scores.
	shape uint64
}

type state struct {
	score    int32
	top      int32
	previous int32
	next     int16
	move     uint8
}

func (p *Parser) allowed(s *state, move int) bool {
	switch move {
	case shift:
		return int(s.next) <= p.length
	case retag:
		return int(s.next) <= p.length && p.words[s.next].tag != p.words[s.next].rival
	}
	return p.trees[s.top].below != 0
}

// apply makes a move, and returns the new state.
func (p *Parser) apply(from int32, move int, score int32) int32 {
	s := p.states[from]
	var t tree
	switch top := &p.trees[s.top]; move {
	case shift, retag:
		t = tree{below: s.top, head: s.next, first: s.next, retagged: move == retag, shape: hash.Of(uint64(s.next), uint64(move))}
		s.next++
	case left:
		child := &p.trees[top.below]
		t = *top
		t.below, t.first = child.below, child.first
		t.left1, t.left2, t.leftCount = child.head, t.left1, min(t.leftCount+1, 4)
		t.leftSet |= p.kind(child)
		p.adopt(&t, child)
	case right:
		t = p.trees[top.below]
		t.right1, t.right2, t.rightSize = top.head, t.right1, min(t.rightSize+1, 4)
		t.rightSet |= p.kind(top)
		p.adopt(&t, top)
	}
	p.trees = append(p.trees, t)
	p.states = append(p.states, state{score: score, top: int32(len(p.trees) - 1), previous: from, next: s.next, move: uint8(move)})
	return int32(len(p.states) - 1)
}

func (p *Parser) headOf(t *tree) *word {
	if t.retagged {
		return &p.rivals[t.head]
	}
	return &p.words[t.head]
}

// kind stands in for the relation, which is not known yet: a bare noun is an argument, a marked one is not.
func (p *Parser) kind(child *tree) uint32 {
	pos := p.headOf(child).pos
	if pos == text.Propn || pos == text.Pron {
		pos = text.Noun
	}
	const markedNoun, markedVerb = 20, 21
	switch {
	case child.marker != 0 && pos == text.Noun:
		return 1 << markedNoun
	case child.marker != 0 && pos == text.Verb:
		return 1 << markedVerb
	}
	return 1 << pos
}

func (p *Parser) adopt(t, child *tree) {
	if p.headOf(child).function {
		t.marker = child.head
	}
	t.shape = hash.Of4(t.shape, uint64(child.head)<<1|hash.Bool(child.retagged), uint64(child.first), uint64(child.marker))
}

// read follows a finished state back to the start, and sets the sentence's heads and corrected tags.
func (p *Parser) read(at int32, doc *text.Doc, s text.Sentence) {
	token := func(t *tree) int32 { return s.Start + int32(t.head) - 1 }
	doc.Tokens[token(&p.trees[p.states[at].top])].Head = text.None
	for ; at != 0; at = p.states[at].previous {
		top := &p.trees[p.states[p.states[at].previous].top]
		switch second := &p.trees[top.below]; p.states[at].move {
		case left:
			doc.Tokens[token(second)].Head = token(top)
		case right:
			doc.Tokens[token(top)].Head = token(second)
		case retag:
			t := &doc.Tokens[token(&p.trees[p.states[at].top])]
			t.Tag, t.Rival, t.POS, t.RivalPOS = t.Rival, t.Tag, t.RivalPOS, t.POS
		}
	}
}
