package pipeline

import (
	"context"

	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// Link resolves a queue of mentions with LIMERIC. A large model may move their edges too.
func (m *Model) Link(ctx context.Context, doc *text.Doc, mentions []mention.Mention, options limeric.Options) ([]limeric.Link, []limeric.Step, error) {
	if m.Neural == nil {
		return m.Resolver.Resolve(ctx, doc, mentions, options)
	}
	reading, err := m.Neural.Read(ctx, m.Resolver, doc, mentions)
	if err != nil {
		return nil, nil, err
	}
	options.Advice = reading.Advice
	links, steps, err := m.Resolver.Resolve(ctx, doc, mentions, options)
	if err == nil {
		reading.Respan(doc, mentions, links)
	}
	return links, steps, err
}
