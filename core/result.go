package core

import (
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// Result is what Resolve found in one document.
type Result struct {
	ID   string `json:"id,omitempty"`
	Lang string `json:"lang"`
	// Chains are in reading order, and never nil.
	Chains []Chain `json:"chains"`
	// Sentences are set by [Options.Syntax].
	Sentences []Sentence `json:"sentences,omitempty"`
	// Steps are set by [Options.Explain]: one for each mention of the queue, in its order.
	Steps []Step `json:"steps,omitempty"`

	// What Rewrite needs: the parsed text, and the source of each mention of each chain.
	doc     *text.Doc
	sources [][]*mention.Mention
}

// Chain is the mentions of one entity, in reading order.
type Chain struct {
	// ID counts from 1.
	ID int `json:"id"`
	// Name is the best short name among the mentions.
	Name     string    `json:"name"`
	Mentions []Mention `json:"mentions"`
}

// Kind is the form of a mention.
type Kind string

// The kinds of mention.
const (
	Name    Kind = "name"
	Nominal Kind = "nominal"
	Pronoun Kind = "pronoun"
)

// Mention is a phrase that refers to an entity. Mentions may nest, and lie within a sentence.
type Mention struct {
	Span
	Text string `json:"text"`
	Head Span   `json:"head"`
	Kind Kind   `json:"kind"`
	// Confidence is the chance that the mention corefers with the one before it in
	// its chain. It is 0 for the first mention, and for algorithms that give none.
	Confidence float64 `json:"confidence,omitempty"`
}

// Step is what LIMERIC saw and did for one mention. The wording in it, and how many
// clusters, moves and reasons it lists, are free to change.
type Step struct {
	Span
	Text string `json:"text"`
	// Stack is the top of the stack before the move, top first, of StackSize clusters in all.
	Stack     []Cluster `json:"stack"`
	StackSize int       `json:"stackSize"`
	// Moves are the move that was made, then the best few others.
	Moves []Move `json:"moves"`
	// Beam is the stacks that were kept after this step, best first.
	Beam []Hypothesis `json:"beam"`
}

// Cluster is an entity on the stack. Its span is that of its latest mention.
type Cluster struct {
	Span
	Name string `json:"name"`
	Size int    `json:"size"`
	// Depth is 0 at the top of the stack, and -1 far down, where it is not counted.
	Depth int `json:"depth"`
}

// Move is a shift, which starts a new entity, or a reduce, which joins Cluster.
type Move struct {
	// Action is "shift" or "reduce".
	Action  string   `json:"action"`
	Cluster *Cluster `json:"cluster,omitempty"`
	// Score is how far the move is ahead of the shift, so the shift's own is 0. A lead of
	// one point makes a move about e times as likely.
	Score float64 `json:"score"`
	// Rule is set where grammar or a hint required the move, whatever its score.
	Rule    string   `json:"rule,omitempty"`
	Reasons []Reason `json:"reasons,omitempty"`
}

// Reason is a feature, in words, and what it added to a move's score.
type Reason struct {
	Family string  `json:"family"`
	Text   string  `json:"text"`
	Weight float64 `json:"weight"`
}

// Hypothesis is one stack of the beam, told by its latest move.
type Hypothesis struct {
	// Cluster is what the mention joined, or nil after a shift.
	Cluster *Cluster `json:"cluster,omitempty"`
	// Behind is how far its total score is below the best one's.
	Behind float64 `json:"behind"`
	// Chosen marks the stack that led to the result.
	Chosen bool `json:"chosen,omitempty"`
}
