// Package corpus reads and writes texts with coreference chains: CoNLL-U with
// CorefUD's Entity attribute, CoNLL-2012, and JSON Lines.
package corpus

import "github.com/kadi/kadi/core"

// Document is a text with its labelled chains. All offsets are in bytes of Text.
//
// From the CoNLL formats, Text is rebuilt so that every word is a slice of it, with a
// blank line between paragraphs, and Turns come from the speakers that the file names.
type Document struct {
	core.Document
	// Chains include singletons where the file has them. From the CoNLL formats they
	// are in reading order, and from JSON Lines in the file's.
	Chains [][]Mention
	// Misc is the MISC column of CoNLL-U, by sentence and word.
	Misc [][]string
	// Probe is set for a document in the manner of GAP, which labels one pronoun.
	Probe *Probe

	// source is the document as a CoNLL file had it, so that writing can keep its other columns.
	source *source
}

// source is the lines of one document of a CoNLL file.
type source struct {
	format Format
	lines  []string
	// wordLines has the index in lines of each word of the document.
	wordLines []int
}

// Mention is a labelled phrase.
type Mention struct {
	core.Span
	// Head is where the head word starts, or -1 if the file has neither heads nor trees.
	Head int
	// Type is the entity type, in the file's own terms, if it gives one.
	Type string
}

// Probe says which of some names a pronoun refers to.
type Probe struct {
	Pronoun core.Span
	Names   []ProbeName
	// Gender is "feminine", "masculine" or empty.
	Gender string
}

// ProbeName is one candidate of a [Probe].
type ProbeName struct {
	core.Span
	Corefers bool
}

// ChainsOf returns the chains of a result whose offsets are in bytes.
func ChainsOf(result *core.Result) [][]Mention {
	chains := make([][]Mention, len(result.Chains))
	for i, chain := range result.Chains {
		chains[i] = make([]Mention, len(chain.Mentions))
		for j, m := range chain.Mentions {
			chains[i][j] = Mention{Span: m.Span, Head: m.Head.Start}
		}
	}
	return chains
}

// HasTrees reports whether the document has sentences, and every word a dependency relation.
func (d *Document) HasTrees() bool {
	for _, sentence := range d.Sentences {
		for _, word := range sentence.Words {
			if word.Relation == "" {
				return false
			}
		}
	}
	return len(d.Sentences) > 0
}

// WithResult returns a copy of d with the chains of result in place of its own, ready for a [Writer].
// A document without trees also takes the result's sentences, which need [core.Options.Syntax].
func (d *Document) WithResult(result *core.Result) *Document {
	resolved := *d
	resolved.Lang, resolved.Chains, resolved.Probe = result.Lang, ChainsOf(result), nil
	if !d.HasTrees() && len(result.Sentences) > 0 {
		resolved.Sentences = result.Sentences
	}
	return &resolved
}
