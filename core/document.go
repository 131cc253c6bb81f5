// Package core finds which words of an English or Hindi text refer to the same thing.
//
// [Load] reads one language's weights, [NewResolver] puts models together, and
// [Resolver.Resolve] returns a text's chains. The package opens no file and no
// connection. Every offset is in bytes of the caller's text, which is never altered.
package core

// MaxTextBytes is the longest text that Resolve accepts: about five million
// English words, or two million Hindi ones.
const MaxTextBytes = 32 << 20

// Span is the half-open range text[Start:End].
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Document is a text and what the caller already knows about it.
type Document struct {
	// ID is copied to the result.
	ID string `json:"id,omitempty"`
	// Text must be valid UTF-8.
	Text string `json:"text"`
	// Lang is "en" or "hi". Empty or "auto" goes by [DetectLanguage].
	Lang  string `json:"lang,omitempty"`
	Hints []Hint `json:"hints,omitempty"`
	Turns []Turn `json:"turns,omitempty"`
	// Sentences, if given, replace Kadi's own sentences and tokens. Their words
	// must be non-empty slices of Text, in order. Their tags and trees are used
	// only with [Options.UseTrees].
	Sentences []Sentence `json:"-"`
}

// Hint is a fact about a name, which the resolver obeys.
type Hint struct {
	Name string `json:"name"`
	// Is is "woman", "man", "person", "group", "thing" or empty.
	Is string `json:"is,omitempty"`
	// Aliases are other names of the same entity.
	Aliases []string `json:"aliases,omitempty"`
}

// Turn says who speaks a part of the text. Turns must not overlap.
type Turn struct {
	Span
	Speaker string `json:"speaker"`
}

// Sentence is a run of words with one dependency tree.
type Sentence struct {
	Words []Word `json:"words"`
	// NewParagraph marks the first sentence of a paragraph.
	NewParagraph bool `json:"newParagraph,omitempty"`
}

// Word is a syntactic word with its Universal Dependencies columns. Unknown columns are empty.
type Word struct {
	Span
	UPOS  string `json:"upos,omitempty"`
	XPOS  string `json:"xpos,omitempty"`
	Feats string `json:"feats,omitempty"`
	// Head counts from 1 within the sentence, and is 0 for the root. It has a
	// meaning only where Relation is set.
	Head     int    `json:"head"`
	Relation string `json:"relation,omitempty"`
}
