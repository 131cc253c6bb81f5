package limeric

import (
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

var (
	headWord       = define(Lexical, "head", "its head is {}", word)
	firstWord      = define(Lexical, "first", "it starts with {}", word)
	wordBefore     = define(Lexical, "before", "it follows {} (it is {})", word, forms)
	wordAfter      = define(Lexical, "after", "it comes before {} (it is {})", word, forms)
	lastShape      = define(Lexical, "shape", "its last word is {}, and its first is tagged {}", shapes, partOfSpeech)
	governorWord   = define(Lexical, "governor", "it is {} and depends on {}", forms, word)
	clusterNoun    = define(Lexical, "noun", "{} for {}", forms, word)
	clusterWords   = define(Lexical, "noun-cluster", "{} for a word of cluster {}", forms, number)
	clusterFirst   = define(Lexical, "noun-first", "the cluster's noun phrase starts with {}", word)
	clusterVerb    = define(Lexical, "latest-governor", "its latest mention is {} of {}", roles, word)
	clusterMarker  = define(Lexical, "latest-marker", "its latest mention is marked by {}", word)
	clusterAfter   = define(Lexical, "latest-after", "its latest mention comes before {}", word)
	connective     = define(Lexical, "connective", "after {}, the cluster was last {} {}", word, roles, sentences)
	governorOfType = define(Lexical, "governor-type", "{} as {} of a word of cluster {}", types, roles, number)
	headPair       = define(Lexical, "head-pair", "{} after {}", word, word)
	repeatedHead   = define(Lexical, "repeated-head", "{} is repeated", word)
)

// lexical is the surface features of Durrett and Klein (2013).
func lexical(x *extractor) {
	m, doc := x.active, x.doc
	s, form := doc.Sentences[m.Sentence], uint64(m.Form)
	switch {
	case x.cluster == nil:
		x.addRare(headWord, x.head(m).Key, 0, 0)
		x.addRare(firstWord, doc.Tokens[m.Start].Key, 0, 0)
		x.addRare(wordBefore, doc.Within(s, m.Start-1).Key, form, 0)
		x.addRare(wordAfter, doc.Within(s, m.End).Key, form, 0)
		x.addRare(lastShape, uint64(doc.Tokens[m.End-1].Shape), uint64(doc.Tokens[m.Start].POS), 0)
		x.addRare(governorWord, form, doc.At(m.Governor).Stem, 0)
	case m.Kind == mention.Pronoun:
		latest := x.latest
		if x.noun != nil {
			x.addRare(clusterNoun, form, x.noun.Noun, 0)
			x.addRare(clusterWords, form, uint64(x.head(x.noun).Cluster), 0)
			x.addRare(clusterFirst, doc.Tokens[x.noun.Start].Key, 0, 0)
		}
		x.addRare(clusterVerb, uint64(latest.Role), doc.At(latest.Governor).Stem, 0)
		x.addRare(clusterMarker, doc.At(latest.Marker).Key, 0, 0)
		x.addRare(clusterAfter, doc.At(latest.End).Key, 0, 0)
		if before := doc.Within(s, m.Start-1); before.POS != text.Verb && !before.POS.IsNoun() {
			x.addRare(connective, before.Key, uint64(latest.Role), min(x.sentencesBack(), 2))
		}
		x.addRare(governorOfType, uint64(x.cluster.sort), uint64(m.Role), uint64(doc.At(m.Governor).Cluster))
	case x.noun == nil:
	case x.noun.Noun == m.Noun:
		x.addRare(repeatedHead, m.Noun, 0, 0)
		x.addRare(clusterFirst, doc.Tokens[x.noun.Start].Key, 0, 0)
	default:
		x.addRare(headPair, m.Noun, x.noun.Noun, 0)
		x.addRare(headWord, m.Noun, uint64(x.cluster.sort), uint64(x.noun.Kind))
	}
}
