package limeric

// Statistic is a row of the paper's Table 2.
type Statistic struct {
	// Seen counts the family's features that the lessons give rise to, NonZero those that have a weight, and Magnitude sums the sizes of those weights.
	Seen, NonZero int
	Magnitude     int64
}

// Statistics resolves documents, and sums up the weights of each family's features that come up.
func (m *Model) Statistics(lessons []*Lesson) (stats [families]Statistic) {
	seen := map[uint64]bool{}
	for _, lesson := range lessons {
		r := newResolver(m.Moves, m.Families, lesson.Doc, lesson.Mentions, Options{Width: 1})
		r.record = true
		for i := range lesson.Mentions {
			r.pop(int32(i))
			moves := r.listMoves(&r.beam[0])
			for k := range moves {
				keys := r.extract(&moves[k])
				for _, a := range r.atoms {
					for at := a.from; at < a.to; at++ {
						if !seen[keys[at]] {
							seen[keys[at]] = true
							stats[a.family].add(m.Moves.Sum(keys[at : at+1]))
						}
					}
				}
			}
			r.extend(&r.beam[0], moves)
			r.prune()
		}
	}
	return stats
}

func (s *Statistic) add(weight int32) {
	if s.Seen++; weight != 0 {
		s.NonZero++
		s.Magnitude += int64(max(weight, -weight))
	}
}
