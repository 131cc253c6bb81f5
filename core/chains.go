package core

import (
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

var kinds = [...]Kind{mention.Name: Name, mention.Nominal: Nominal, mention.Pronoun: Pronoun}

func spanOf(r text.Range) Span { return Span{int(r.Start), int(r.End)} }

func (r *Result) slice(s Span) string { return r.doc.Text[s.Start:s.End] }

func (r *Result) setChains(mentions []mention.Mention, links []limeric.Link, opts Options) {
	groups := limeric.Chains(mentions, links, opts.MinConfidence, opts.Singletons)
	r.Chains, r.sources = make([]Chain, len(groups)), make([][]*mention.Mention, len(groups))
	for n, group := range groups {
		chain, sources := Chain{ID: n + 1, Mentions: make([]Mention, len(group))}, make([]*mention.Mention, len(group))
		for k, i := range group {
			m := &mentions[i]
			span, head := m.Bytes(r.doc)
			sources[k], chain.Mentions[k] = m, Mention{Span: spanOf(span), Text: r.slice(spanOf(span)), Head: spanOf(head), Kind: kinds[m.Kind]}
			if k > 0 {
				// Of two neighbours, the one that was resolved later made their link.
				chain.Mentions[k].Confidence = float64(links[max(i, group[k-1])].Confidence) / 1000
			}
		}
		chain.Name = mention.ChainName(r.doc, sources)
		r.Chains[n], r.sources[n] = chain, sources
	}
}

func (r *Result) setSteps(mentions []mention.Mention, steps []limeric.Step) {
	bytes := func(i int32) Span {
		span, _ := mentions[i].Bytes(r.doc)
		return spanOf(span)
	}
	cluster := func(e *limeric.Entity) *Cluster {
		if e == nil {
			return nil
		}
		return &Cluster{Span: bytes(e.Latest), Name: mention.ChainName(r.doc, []*mention.Mention{&mentions[e.Namer]}), Size: e.Size, Depth: e.Depth}
	}
	for i, s := range steps {
		span := bytes(int32(i))
		step := Step{Span: span, Text: r.slice(span), StackSize: s.StackSize, Stack: []Cluster{}}
		for k := range s.Stack {
			step.Stack = append(step.Stack, *cluster(&s.Stack[k]))
		}
		for _, m := range s.Moves {
			move := Move{Action: "reduce", Cluster: cluster(m.Entity), Score: points(m.Score), Rule: m.Rule}
			if m.Entity == nil {
				move.Action = "shift"
			}
			for _, reason := range m.Reasons {
				move.Reasons = append(move.Reasons, Reason{reason.Family, reason.Text, points(reason.Weight)})
			}
			step.Moves = append(step.Moves, move)
		}
		for _, h := range s.Beam {
			step.Beam = append(step.Beam, Hypothesis{cluster(h.Entity), points(h.Behind), h.Chosen})
		}
		r.Steps = append(r.Steps, step)
	}
}
