package httpapi

import (
	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/internal/request"
)

// The defaults of [Config].
const (
	DefaultMaxBodyBytes   = 1 << 20
	DefaultMaxCostlyBytes = 4 << 10
)

const (
	// freeDepth is the default depth of core.SearchDepth.
	freeDepth = 60
	// freeBeam is the widest beam for a text at its limit. A wider one needs a text shorter in proportion.
	freeBeam = 8
	// maxHintNames counts names and aliases.
	maxHintNames = 1000
)

// checkWork refuses options that would make a request cost far more than the largest plain one.
// The Worker has no timer to stop it later.
func (h *handler) checkWork(req *request.Request) error {
	options, size := req.Options, len(req.Document.Text)
	if err := options.Validate(); err != nil {
		return err
	}
	names := 0
	for _, hint := range req.Document.Hints {
		names += 1 + len(hint.Aliases)
	}
	if names > maxHintNames {
		return tooLargef("hints may have %d names and aliases in all", maxHintNames)
	}
	limit := h.MaxBodyBytes
	if options.Explain || options.Search == core.SearchFull || options.Depth > freeDepth {
		if limit = min(limit, h.MaxCostlyBytes); size > limit {
			return tooLargef("with explain, the full search or a depth over %d, the text may have %d bytes", freeDepth, limit)
		}
	}
	if options.Beam > freeBeam && size > limit/options.Beam*freeBeam {
		return tooLargef("with a beam of %d and these options, the text may have %d bytes", options.Beam, limit/options.Beam*freeBeam)
	}
	return nil
}
