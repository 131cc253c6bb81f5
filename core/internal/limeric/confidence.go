package limeric

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/perceptron"
)

// Evidence is what the search knew of a link when it made it.
type Evidence struct {
	// Lead is its score over the best other move's, and OverShift over the shift's.
	Lead, OverShift int32
	likeness        likeness
	size            uint8
}

// ConfidenceFeatures describes link i for the logistic model of confidence, whose weights are log-odds in perceptron units.
func ConfidenceFeatures(f []uint64, mentions []mention.Mention, links []Link, i int) []uint64 {
	m, link := &mentions[i], &links[i]
	previous, before := &mentions[link.Previous], &links[link.Previous]
	kind := uint64(m.Kind)
	f = append(f,
		hash.Of(1, uint64(m.Form)),
		hash.Of3(2, kind, uint64(previous.Form)),
		hash.Of3(3, kind, uint64(link.likeness)),
		hash.Of3(4, kind, uint64(m.Likelihood)),
		hash.Of3(5, kind, hash.Bin(int(m.Sentence-previous.Sentence))),
		hash.Of3(6, kind, hash.Bin(int(link.size))),
		hash.Of3(7, uint64(m.Rule), hash.Bool(link.Via == link.Previous)),
		hash.Of3(8, hash.Bool(m.Form == previous.Form), uint64(previous.Likelihood)),
		hash.Of3(9, kind, hash.Bin(len(mentions)/16)),
	)
	// Scores are coded like a thermometer, so that each step of them adds a little.
	rise := func(id uint64, score int32) {
		for step, at := uint64(0), int32(0); at <= score && step < 14; step, at = step+1, at+int32(step+3)*Point/16 {
			f = append(f, hash.Of3(id, kind, step))
		}
	}
	if m.Rule == mention.NoRule {
		rise(10, link.Lead)
		rise(11, link.OverShift)
	}
	// A link to the cluster as a whole holds for its last mention only if that one belongs there.
	if before.Previous != mention.None && previous.Rule == mention.NoRule {
		f = append(f, hash.Of3(12, kind, hash.Bool(m.Form == previous.Form)))
		rise(13+hash.Bool(m.Form == previous.Form), before.Lead)
	}
	return f
}

// Logistic maps log-odds to a probability. It needs only exactly rounded arithmetic, so it agrees on every platform.
func Logistic(logOdds float64) float64 {
	const squarings = 12
	odds := 1 + min(max(logOdds, -20), 20)/(1<<squarings)
	for range squarings {
		odds = float64(odds * odds)
	}
	return odds / (1 + odds)
}

func (m *Model) calibrate(mentions []mention.Mention, links []Link) {
	var features []uint64
	for i := range links {
		switch link := &links[i]; {
		case link.Previous == mention.None:
		case mentions[i].Rule == mention.ByHint:
			link.Confidence = 1000
		default:
			features = ConfidenceFeatures(features[:0], mentions, links, i)
			link.Confidence = int16(min(max(1000*Logistic(float64(m.Confidence.Sum(features))/perceptron.Unit), 1), 999))
		}
	}
}
