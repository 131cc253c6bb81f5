package classic

// Recency takes the nearest earlier candidate.
func Recency(r *reading) {
	for _, i := range r.sentence {
		if r.isAnaphor(i) {
			r.join(i, r.nearest(i))
		}
	}
	r.bind(func(pronoun, binder int32) int32 { return -r.distance(pronoun, binder) })
}

func (r *reading) nearest(pronoun int32) int32 {
	for c := range r.candidates(pronoun, false) {
		return c
	}
	return none
}

func (r *reading) distance(a, b int32) int32 {
	return max(r.place[a]-r.place[b], r.place[b]-r.place[a])
}
