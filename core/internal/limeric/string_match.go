package limeric

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

var (
	matchLevel     = define(StringMatch, "match", "compared with the cluster: {}", likenesses)
	matchForms     = define(StringMatch, "match-form", "{}, and the match is {}", likenesses, forms)
	matchType      = define(StringMatch, "match-type", "{}, for {} and {}", likenesses, types, types)
	matchWords     = define(StringMatch, "match-words", "{}, with {} words added and {} dropped", likenesses, number, number)
	matchShare     = define(StringMatch, "match-share", "{} of the cluster's {} names and nouns match", number, number)
	matchDistance  = define(StringMatch, "match-distance", "{}, {} sentences back", likenesses, binned)
	matchLength    = define(StringMatch, "match-length", "{}, in {} words against {}", likenesses, binned, binned)
	matchOwner     = define(StringMatch, "match-owner", "{}, and the possessors are {}", likenesses, oneOf("absent", "only the earlier one's", "only this one's", "different", "the same"))
	matchRoles     = define(StringMatch, "match-roles", "{}, as {} after {}", likenesses, roles, roles)
	matchRecurs    = define(StringMatch, "match-recurs", "{}, and the noun is used {} more times in the text", likenesses, number)
	matchOpenings  = define(StringMatch, "match-openings", "the words up to the head are the same: {}; this one starts with {} and that with {}", yesOrNo, word, word)
	matchMarker    = define(StringMatch, "match-marker", "{}, and both are marked by {}", likenesses, word)
	sameGovernance = define(StringMatch, "same-governor", "it depends on the same word as the cluster's latest mention, {}, in the same role: {}", sentences, yesOrNo)
)

// opener is a mention's first word if that is a determiner or pronoun, and else 0.
func (x *extractor) opener(m *mention.Mention) uint64 {
	first := &x.doc.Tokens[m.Start]
	return first.Key * hash.Bool(first.POS == text.Det || first.POS == text.Pron)
}

func stringMatch(x *extractor) {
	if x.cluster == nil {
		return
	}
	m := x.active
	if m.Governor != x.latest.Governor && x.doc.At(m.Governor).Stem == x.doc.At(x.latest.Governor).Stem {
		x.add(sameGovernance, x.sentencesBack(), hash.Bool(m.Role == x.latest.Role), 0)
	}
	if m.Kind == mention.Pronoun || x.noun == nil {
		return
	}
	like, other := uint64(x.match.likeness), x.noun
	x.add(matchLevel, like, 0, 0)
	x.add(matchForms, like, uint64(other.Form), 0)
	x.addRare(matchType, like, uint64(m.Type), uint64(other.Type))
	x.add(matchDistance, like, hash.Bin(int(m.Sentence-other.Sentence)), 0)
	if x.match.likeness == unlike {
		return
	}
	x.add(matchWords, like, uint64(min(x.match.novel, 3)), uint64(min(x.match.dropped, 3)))
	x.add(matchShare, uint64(min(x.match.alike, 3)), uint64(min(x.match.of, 3)), 0)
	x.addRare(matchLength, like, min(hash.Bin(m.Len()), 6), min(hash.Bin(other.Len()), 6))
	x.addRare(matchRoles, like, uint64(m.Role), uint64(other.Role))
	x.add(matchRecurs, like, uint64(m.Recurs), 0)
	x.addRare(matchOpenings, like/uint64(sameCore), x.opener(m), x.opener(other))
	if ours, theirs := x.doc.At(m.Marker), x.doc.At(other.Marker); m.Marker != mention.None && ours.Key == theirs.Key {
		x.addRare(matchMarker, like, ours.Key, 0)
	}
	ours, theirs := m.Anchors[mention.Owner], other.Anchors[mention.Owner]
	if owners := hash.Bool(ours != mention.None)<<1 | hash.Bool(theirs != mention.None); owners != 0 {
		if owners == 3 && x.mentions[ours].Noun == x.mentions[theirs].Noun {
			owners++
		}
		x.add(matchOwner, like, owners, 0)
	}
}
