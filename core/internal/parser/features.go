package parser

import "github.com/kadi/kadi/core/internal/hash"

// The features come in three groups, by what they look at. States of a beam mostly
// agree on some of that, and then share the group's score.

// topFeatures look at the top tree and the queue.
func (p *Parser) topFeatures(f []uint64, a *tree, next int16) []uint64 {
	w := p.words
	s0, b0, b1, b2 := p.headOf(a), &w[next], &w[next+1], &w[next+2]
	marker := w[a.marker].form
	return append(f,
		hash.Of3(1, s0.form, s0.tag),
		hash.Of3(2, s0.tag, s0.rival),
		hash.Of3(3, b0.form, b0.tag),
		hash.Of4(4, s0.tag, b0.tag, b0.rival),
		hash.Of3(5, s0.form, b0.form),
		hash.Of3(6, s0.form, b0.tag),
		hash.Of3(7, s0.tag, b0.form),
		hash.Of3(8, s0.cluster, b0.cluster),
		hash.Of4(9, s0.tag, b0.tag, b1.tag),
		hash.Of4(10, s0.tag, b0.form, b1.tag),
		hash.Of4(11, s0.tag, b0.tag, b1.cluster),
		hash.Of4(12, s0.tag<<8|b0.tag, b1.tag, b2.tag),
		hash.Of3(13, b0.form, b1.form),
		hash.Of4(14, s0.tag, uint64(a.leftSet), b0.tag),
		hash.Of4(15, s0.tag, uint64(a.rightSet), b0.tag),
		hash.Of3(16, s0.cluster, uint64(a.rightSet)),
		hash.Of4(17, s0.tag, marker, b0.form),
		hash.Of4(18, s0.tag, w[a.left1].tag, w[a.left2].tag),
		hash.Of4(19, s0.tag, w[a.right1].tag, w[a.right2].tag),
		hash.Of4(20, s0.tag, w[a.right1].form, b0.tag),
		hash.Of4(21, s0.tag, b0.tag, b0.nextVerb),
		hash.Of3(22, s0.cluster, b0.form),
		hash.Of4(24, uint64(s0.pos)<<8|uint64(b0.pos), w[next-1].shape<<8|b0.shape, b1.shape),
		hash.Of4(25, s0.level-b0.level, s0.level-w[max(a.first-1, 0)].level, uint64(b0.pos)),
		hash.Of4(26, uint64(s0.pos), b0.form, b1.form),
		hash.Of4(27, s0.tag, b0.form, b1.cluster),
		hash.Of(28, b0.lead),
		hash.Of4(29, b0.tag, b0.rival, b0.lead/2),
		hash.Of3(23, s0.form, uint64(a.leftSet)),
	)
}

// pairFeatures look at the two trees that an arc would join.
func (p *Parser) pairFeatures(f []uint64, a, b *tree) []uint64 {
	w := p.words
	s0, s1 := p.headOf(a), p.headOf(b)
	tags := s0.tag<<8 | s1.tag
	distance := hash.Bin(int(a.head - b.head))
	marker0, marker1 := w[a.marker].form, w[b.marker].form
	between := uint64(min(s0.verbs-w[b.head+1].verbs, 2)&3)<<2 | uint64(min(s0.commas-s1.commas, 3))
	first, beforeFirst := &w[a.first], &w[max(a.first-1, 0)]
	return append(f,
		hash.Of3(31, s1.form, s1.tag),
		hash.Of4(32, tags, s0.rival, s1.rival),
		hash.Of3(33, s0.form, s1.form),
		hash.Of3(34, tags, s0.form),
		hash.Of3(35, tags, s1.form),
		hash.Of3(36, s0.cluster, s1.cluster),
		hash.Of3(37, s0.cluster, s1.tag),
		hash.Of3(38, s0.tag, s1.cluster),
		hash.Of3(39, tags, distance),
		hash.Of3(40, s1.form, distance),
		hash.Of3(41, tags, between),
		hash.Of3(42, tags, marker0),
		hash.Of3(43, s1.form, marker0),
		hash.Of4(44, s1.cluster, marker0, uint64(s0.pos)),
		hash.Of4(45, s1.tag, marker0, s0.cluster),
		hash.Of4(46, uint64(s0.pos)<<8|uint64(s1.pos), marker0, marker1),
		hash.Of4(47, s0.cluster, marker1, uint64(s1.pos)),
		hash.Of3(48, tags, uint64(a.leftSet)),
		hash.Of3(49, tags, uint64(b.leftSet)),
		hash.Of3(50, tags, uint64(b.rightSet)),
		hash.Of3(51, tags, uint64(a.rightSet)),
		hash.Of4(52, uint64(s0.pos)<<8|uint64(s1.pos), uint64(a.leftSet), uint64(b.leftSet)),
		hash.Of3(53, tags, w[a.left1].form),
		hash.Of4(54, tags, w[a.left1].tag, w[b.right1].tag),
		hash.Of4(55, tags, w[a.left1].tag, w[b.left1].tag),
		hash.Of3(56, tags, w[b.right1].form),
		hash.Of3(57, tags, w[b.left1].form),
		hash.Of4(58, tags, first.tag, beforeFirst.tag),
		hash.Of4(59, s1.form, uint64(b.rightSet), uint64(s0.pos)),
		hash.Of4(60, tags, w[b.head+1].tag, w[max(a.head-1, 0)].tag),
		hash.Of4(61, tags, uint64(b.rightSize)<<8|uint64(a.leftCount), hash.Bool(b.first == 1)),
		hash.Of4(62, marker0, distance, uint64(s1.pos)),
		hash.Of4(63, marker0, hash.Bool(s0.cluster == s1.cluster)<<1|hash.Bool(s0.suffix == s1.suffix), hash.Bool(s0.tag == s1.tag)),
		hash.Of4(65, uint64(s0.pos)<<8|uint64(s1.pos), s0.shape<<8|s1.shape, min(distance, 3)),
		hash.Of4(66, s0.level-s1.level, uint64(s0.pos), uint64(s1.pos)),
		hash.Of4(67, tags, first.form, w[a.first+1].form),
		hash.Of4(68, s1.cluster, first.form, s0.tag),
		hash.Of4(69, marker0, s0.form, uint64(s1.pos)),
		hash.Of4(70, marker0, s0.form, s1.form),
		hash.Of4(64, marker1, s0.form, uint64(s1.pos)),
	)
}

// contextFeatures look at the pair together with the queue and the third tree.
func (p *Parser) contextFeatures(f []uint64, a, b, c *tree, next int16) []uint64 {
	w := p.words
	s0, s1, s2, b0, b1 := p.headOf(a), p.headOf(b), p.headOf(c), &w[next], &w[next+1]
	tags := s0.tag<<8 | s1.tag
	return append(f,
		hash.Of3(71, tags, b0.tag),
		hash.Of3(72, tags, b0.form),
		hash.Of4(73, tags, b0.tag, b1.tag),
		hash.Of3(74, tags, s2.tag),
		hash.Of4(75, tags, s2.tag, b0.tag),
		hash.Of4(76, s0.form, s1.tag, b0.tag),
		hash.Of4(77, s0.tag, s1.form, b0.tag),
		hash.Of4(78, s0.tag, s1.form, s2.tag),
		hash.Of4(79, s2.form, w[a.marker].form, uint64(s1.pos)),
		hash.Of4(80, tags, uint64(c.leftSet), uint64(s2.pos)),
		hash.Of4(81, tags, w[a.marker].form, uint64(s2.pos)),
		hash.Of4(82, tags, s2.tag, w[p.trees[c.below].head].tag),
	)
}
