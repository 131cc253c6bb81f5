package core

import (
	"fmt"
	"strings"

	"github.com/kadi/kadi/core/internal/rewrite"
)

// defaultRewriteConfidence is chosen on dev data: see docs/rewrite.md.
const defaultRewriteConfidence = 0.4

// RewriteOptions tune one call of Rewrite. The zero value is the default.
type RewriteOptions struct {
	// MinConfidence, from 0 to 1, leaves a mention alone when the links from it to its
	// entity's name are together less sure. Nil is the default threshold, and 0 holds nothing back.
	MinConfidence *float64 `json:"minConfidence,omitempty"`
	// Once is "sentence" or "paragraph", to name an entity only where that unit has not named it yet.
	Once string `json:"once,omitempty"`
	// Nominals also replaces phrases such as "the company", if their chain has a proper name.
	Nominals bool `json:"nominals,omitempty"`
}

// Validate reports the first option that is unknown or out of range, wrapping [ErrOptions].
func (o RewriteOptions) Validate() error {
	if o.Once != "" && o.unit() == rewrite.Mention {
		return fmt.Errorf("%w: once %q is not sentence or paragraph", ErrOptions, o.Once)
	}
	return Options{MinConfidence: o.threshold()}.Validate()
}

func (o RewriteOptions) threshold() float64 {
	if o.MinConfidence == nil {
		return defaultRewriteConfidence
	}
	return *o.MinConfidence
}

func (o RewriteOptions) unit() rewrite.Unit {
	switch o.Once {
	case "sentence":
		return rewrite.Sentence
	case "paragraph":
		return rewrite.Paragraph
	}
	return rewrite.Mention
}

// Edit puts Text in the place of a span of the input.
type Edit struct {
	Span
	Text string `json:"text"`
	// Chain is the ID of the chain that the edit names, or whose name it makes a verb agree with.
	Chain int `json:"chain"`
}

// Rewritten is a text with names in the place of its pronouns.
type Rewritten struct {
	ID   string `json:"id,omitempty"`
	Text string `json:"text"`
	// Edits turn the input into Text. They are in reading order, do not overlap, and are never nil.
	Edits []Edit `json:"edits"`
}

// Rewrite replaces third-person pronouns with the names of their chains, inflected to fit, and
// keeps every other byte. It leaves a pronoun alone if its link is doubtful or no noun can stand there.
//
// The result must come from [Resolver.Resolve]: one that was decoded from JSON has no text to
// rewrite. A chain that the caller has removed from it is not rewritten. Rewrite does not check
// its options, and ignores a Once that [RewriteOptions.Validate] would refuse.
func Rewrite(result *Result, opts RewriteOptions) Rewritten {
	out := Rewritten{ID: result.ID, Edits: []Edit{}}
	if result.doc == nil {
		return out
	}
	var text strings.Builder
	input, copied := result.doc.Text, 0
	text.Grow(len(input))
	for _, e := range rewrite.Edits(result.doc, result.linkedChains(), rewrite.Options{MinConfidence: opts.threshold(), Once: opts.unit(), Nominals: opts.Nominals}) {
		edit := Edit{Span: spanOf(e.Range), Text: e.Text, Chain: e.Chain + 1}
		text.WriteString(input[copied:edit.Start])
		text.WriteString(edit.Text)
		out.Edits, copied = append(out.Edits, edit), edit.End
	}
	text.WriteString(input[copied:])
	out.Text = text.String()
	return out
}

// linkedChains is indexed by ID less one, and is empty for a chain that is no longer as Resolve gave it.
func (r *Result) linkedChains() []rewrite.Chain {
	chains := make([]rewrite.Chain, len(r.sources))
	for _, chain := range r.Chains {
		n := chain.ID - 1
		if n < 0 || n >= len(chains) || len(chain.Mentions) != len(r.sources[n]) {
			continue
		}
		chains[n] = rewrite.Chain{Mentions: r.sources[n], Links: make([]float64, len(chain.Mentions))}
		for k, m := range chain.Mentions {
			chains[n].Links[k] = m.Confidence
		}
	}
	return chains
}
