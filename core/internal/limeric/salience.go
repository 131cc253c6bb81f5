package limeric

import (
	"github.com/kadi/kadi/core/internal/mention"
)

var salienceLevel = define(Salience, "level", "the cluster's Lappin-Leass salience is about {} hundred", oneOf("0", "0.3", "0.7", "1", "1.5", "2", "3", "4", "6", "8"))

var salienceSteps = [...]int32{15, 50, 90, 130, 180, 260, 350, 500, 700}

// weight is a mention's share of Lappin and Leass's (1994) salience.
func weight(m *mention.Mention) int32 {
	w := 100 + [mention.Other + 1]int32{mention.Subject: 80, mention.Existential: 70, mention.DirectObject: 50, mention.IndirectObject: 40, mention.Oblique: 40}[m.Role]
	if m.Nesting == 0 {
		w += 80
	}
	if m.Role != mention.Oblique {
		w += 50
	}
	return w
}

func decayed(salience, sentences int32) int32 { return salience >> min(max(sentences, 0), 30) }

func salience(x *extractor) {
	if x.cluster == nil {
		return
	}
	now := decayed(x.cluster.salience, x.active.Sentence-x.latest.Sentence)
	level := 0
	for level < len(salienceSteps) && now >= salienceSteps[level] {
		level++
	}
	x.add(salienceLevel, uint64(level), 0, 0)
}
