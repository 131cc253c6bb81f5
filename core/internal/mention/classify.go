package mention

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/text"
)

// TypeFeatures describes a name or nominal for the classifier of entity types.
func TypeFeatures(f []uint64, doc *text.Doc, m *Mention) []uint64 {
	head, governor := &doc.Tokens[m.Head], doc.At(m.Governor)
	first, last := head, head
	if m.Kind == Name && m.Name.Len() > 0 {
		first, last = &doc.Tokens[m.Name.Start], &doc.Tokens[m.Name.End-1]
	}
	kind, taxonomy := uint64(m.Kind), doc.Taxonomy
	descriptor := doc.At(m.Descriptor)
	marker := doc.At(m.Marker).Key
	if m.Pronoun != nil {
		marker = uint64(m.Pronoun.Marker)
	}
	several := hash.Bool(first != last)
	return append(f,
		hash.Of3(1, kind, uint64(m.Form)),
		hash.Of3(2, kind, last.Stem),
		hash.Of(3, last.Stem),
		hash.Of3(4, kind, uint64(last.Cluster)),
		hash.Of4(5, kind, uint64(taxonomy.Class(last.Sense)), uint64(last.Capital)),
		hash.Of(6, uint64(taxonomy.Ancestor(last.Sense, 48))),
		hash.Of(7, uint64(taxonomy.Ancestor(last.Sense, 72))),
		hash.Of4(8, kind, uint64(last.Usage), several),
		hash.Of4(9, kind, uint64(first.Given)<<1|hash.Bool(first.Common), several),
		hash.Of3(10, kind, uint64(last.Suffixes[2])),
		hash.Of3(11, kind, uint64(last.Suffixes[1])),
		hash.Of4(12, kind, uint64(last.Agent), uint64(last.Place)),
		hash.Of3(13, kind, marker),
		hash.Of3(14, uint64(m.Role), governor.Stem),
		hash.Of3(15, uint64(m.Role), uint64(governor.Cluster)),
		hash.Of3(16, kind, doc.Tokens[m.Start].Key),
		hash.Of4(17, kind, uint64(first.Cluster), several),
		hash.Of4(18, kind, uint64(last.Shape), uint64(m.Role)),
		hash.Of3(19, kind, uint64(taxonomy.Class(descriptor.Sense))),
		hash.Of3(20, kind, uint64(descriptor.Cluster)),
		hash.Of4(21, kind, uint64(first.Usage), hash.Bool(m.Honoured)<<1|hash.Bool(m.SureGender)),
		hash.Of3(22, kind, uint64(doc.At(m.Name.End).Class)*hash.Bool(m.Name.Len() > 0)),
	)
}

// Repeats is how a mention's words recur in the rest of the document.
type Repeats struct {
	nounBefore, nounAfter, coreBefore, coreAfter uint8
}

// CountRepeats counts, up to 3, the mentions before and after each one that have its noun or its core.
func CountRepeats(mentions []Mention) []Repeats {
	repeats := make([]Repeats, len(mentions))
	counts := make(map[uint64]uint8, len(mentions)/2)
	next := func(m *Mention, key uint64) uint8 {
		n := counts[key]
		// A word that only ever modifies one name (Penn in Penn State) is not mentioned again.
		if n < 3 && m.Form != Modifier {
			counts[key] = n + 1
		}
		return n
	}
	for i := range mentions {
		if m := &mentions[i]; m.Kind != Pronoun {
			repeats[i].nounBefore, repeats[i].coreBefore = next(m, m.Noun), next(m, m.Core)
		}
	}
	clear(counts)
	for i := len(mentions) - 1; i >= 0; i-- {
		if m := &mentions[i]; m.Kind != Pronoun {
			repeats[i].nounAfter, repeats[i].coreAfter = next(m, m.Noun), next(m, m.Core)
		}
	}
	return repeats
}

// likelihoodStep is the score between two grades of likelihood.
const likelihoodStep = 3 * perceptron.Unit

// LikelihoodFeatures describes a mention for the classifier that tells chains from
// singletons, after Recasens, de Marneffe and Potts (2013). It also catches empty "it".
func LikelihoodFeatures(f []uint64, doc *text.Doc, m *Mention, r Repeats) []uint64 {
	s := doc.Sentences[m.Sentence]
	head, governor := &doc.Tokens[m.Head], doc.At(m.Governor)
	before, after := doc.Within(s, m.Start-1), doc.Within(s, m.End)
	form, kind := uint64(m.Form), uint64(m.Kind)
	f = append(f,
		hash.Of(1, form),
		hash.Of3(2, form, uint64(head.Rel)),
		hash.Of3(3, form, uint64(m.Role)),
		hash.Of3(4, kind, head.Key),
		hash.Of3(5, form, before.Key),
		hash.Of3(6, form, after.Key),
		hash.Of4(7, form, uint64(before.Tag), uint64(after.Tag)),
	)
	if m.Kind == Pronoun {
		var complements uint64
		for c := governor.FirstChild; c != None; c = doc.Tokens[c].NextSibling {
			if t := &doc.Tokens[c]; c > m.Head && text.Clauses.Has(t.Rel) {
				complements = hash.Of(uint64(t.Rel), doc.At(doc.Child(c, 1<<text.Mark)).Key)
				break
			}
		}
		role := form<<8 | uint64(m.Role)
		return append(f,
			hash.Of3(8, role, governor.Stem),
			hash.Of3(9, role, uint64(governor.Cluster)),
			hash.Of4(10, role, uint64(governor.POS), complements),
			hash.Of3(11, role, uint64(doc.Taxonomy.Class(governor.Sense))*hash.Bool(governor.POS == text.Noun)),
			hash.Of4(12, form, after.Key, doc.Within(s, m.End+1).Key),
			hash.Of4(13, form, uint64(after.Tag), uint64(doc.Within(s, m.End+1).Tag)<<8|uint64(doc.Within(s, m.End+2).Tag)),
			hash.Of3(14, form, doc.At(m.Marker).Key),
		)
	}
	noun := uint64(min(r.nounBefore, 2))<<2 | uint64(min(r.nounAfter, 2))
	core := uint64(min(r.coreBefore, 2))<<2 | uint64(min(r.coreAfter, 2))
	return append(f,
		hash.Of3(20, form, noun),
		hash.Of3(21, form, core),
		hash.Of4(22, kind, noun, core),
		hash.Of3(23, form, uint64(m.Type)),
		hash.Of4(24, kind, uint64(m.Type), uint64(m.Role)),
		hash.Of3(25, kind, uint64(head.Cluster)),
		hash.Of3(26, form, hash.Bin(m.Len())),
		hash.Of3(27, form, hash.Bin(int(m.End-m.Head-1))),
		hash.Of3(28, kind, doc.Tokens[m.Start].Key),
		hash.Of3(29, doc.At(m.Marker).Key, head.Stem),
		hash.Of4(30, kind, uint64(min(m.Depth, 3)), uint64(min(m.Nesting, 3))<<1|hash.Bool(m.Conjunct)),
		hash.Of3(31, uint64(m.Role), uint64(governor.Cluster)),
		hash.Of4(32, form, uint64(governor.Tag), uint64(head.Tag)),
		hash.Of4(35, form, uint64(before.Shape), uint64(after.Shape)<<1|hash.Bool(head.Given != 0)),
		hash.Of4(36, form, uint64(governor.POS), noun),
		hash.Of3(33, kind, hash.Bin(int(m.Sentence))),
		hash.Of3(34, kind, uint64(doc.Taxonomy.Class(head.Sense))),
	)
}
