package offsets

import (
	"fmt"

	"github.com/kadi/kadi/core"
)

// Turns returns a copy of a caller's turns in bytes.
func (x *Index) Turns(turns []core.Turn) ([]core.Turn, error) {
	var converted []core.Turn
	for i, turn := range turns {
		span, err := x.SpanToBytes(turn.Span)
		if err != nil {
			return nil, fmt.Errorf("turn %d: %w", i+1, err)
		}
		converted = append(converted, core.Turn{Span: span, Speaker: turn.Speaker})
	}
	return converted, nil
}

// Result returns a copy of result in the index's unit. The original stays in bytes, fit for rewriting.
func (x *Index) Result(result *core.Result) *core.Result {
	converted := *result
	converted.Chains = mapped(result.Chains, func(chain *core.Chain) {
		chain.Mentions = mapped(chain.Mentions, func(m *core.Mention) {
			m.Span, m.Head = x.SpanFromBytes(m.Span), x.SpanFromBytes(m.Head)
		})
	})
	converted.Sentences = mapped(result.Sentences, func(s *core.Sentence) {
		s.Words = mapped(s.Words, func(w *core.Word) { w.Span = x.SpanFromBytes(w.Span) })
	})
	converted.Steps = mapped(result.Steps, func(step *core.Step) {
		step.Span = x.SpanFromBytes(step.Span)
		step.Stack = mapped(step.Stack, func(c *core.Cluster) { c.Span = x.SpanFromBytes(c.Span) })
		step.Moves = mapped(step.Moves, func(m *core.Move) { m.Cluster = x.cluster(m.Cluster) })
		step.Beam = mapped(step.Beam, func(h *core.Hypothesis) { h.Cluster = x.cluster(h.Cluster) })
	})
	return &converted
}

// Rewritten returns a copy with its edits in the index's unit. The index must be of the text before rewriting.
func (x *Index) Rewritten(rewritten core.Rewritten) core.Rewritten {
	rewritten.Edits = mapped(rewritten.Edits, func(edit *core.Edit) { edit.Span = x.SpanFromBytes(edit.Span) })
	return rewritten
}

func (x *Index) cluster(cluster *core.Cluster) *core.Cluster {
	if cluster == nil {
		return nil
	}
	converted := *cluster
	converted.Span = x.SpanFromBytes(cluster.Span)
	return &converted
}

// mapped applies change to a copy of each item. Nil stays nil and empty stays empty, as JSON tells them apart.
func mapped[T any](items []T, change func(*T)) []T {
	items = append(items[:0:0], items...)
	for i := range items {
		change(&items[i])
	}
	return items
}
