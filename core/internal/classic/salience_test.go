package classic

import "testing"

func TestSalienceWeights(t *testing.T) {
	for factor, want := range map[factors]int32{
		sentenceRecency: 100, subject: 80, existential: 70, directObject: 50, indirectOrOblique: 40, headNoun: 80, nonAdverbial: 50,
	} {
		var s salience
		if s.add(0, factor); s.at(0) != want {
			t.Errorf("factor %07b weighs %d, want %d", factor, s.at(0), want)
		}
	}
}

func TestSalienceHalvesAndSums(t *testing.T) {
	const asSubject = sentenceRecency | subject | headNoun | nonAdverbial
	var s salience
	expect := func(what string, sentence, want int32) {
		t.Helper()
		if got := s.at(sentence); got != want {
			t.Errorf("%s: %d, want %d", what, got, want)
		}
	}
	s.add(0, asSubject)
	expect("a subject", 0, 310)
	expect("a sentence later", 1, 155)
	s.add(1, asSubject)
	expect("a subject again", 1, 465)
	s.add(1, sentenceRecency|directObject|headNoun|nonAdverbial)
	expect("also an object there", 1, 515)
	expect("long after", 100, 0)
}

func TestTransitions(t *testing.T) {
	const a, b, c = 0, 1, 2
	for _, test := range []struct {
		previous, backward, preferred int32
		want                          transition
	}{
		{a, a, a, continuing}, {none, a, a, continuing}, {a, a, b, retaining}, {none, a, b, retaining},
		{a, b, b, smoothShift}, {a, b, c, roughShift}, {a, none, b, noCentre},
	} {
		if got := classify(test.previous, test.backward, test.preferred); got != test.want {
			t.Errorf("%+v: got %d", test, got)
		}
	}
}
