package core

// Algorithm names a way of linking mentions.
type Algorithm string

// The algorithms. All but Limeric link only pronouns, and give no confidence or explanation.
const (
	Limeric     Algorithm = "limeric"
	LappinLeass Algorithm = "lappin-leass"
	Centering   Algorithm = "centering"
	Recency     Algorithm = "recency"
)

// Search names the clusters of the stack that LIMERIC tries for a mention.
type Search string

const (
	// SearchIndexed tries the recent clusters and those that share a head or a name
	// with the mention. It takes linear time.
	SearchIndexed Search = "indexed"
	// SearchFull tries the whole stack, as the paper does. It takes quadratic time.
	SearchFull Search = "full"
	// SearchDepth tries the top [Options.Depth] clusters.
	SearchDepth Search = "depth"
)

// MaxBeam is the widest beam that Resolve accepts.
const MaxBeam = 64

// Options tune one call of Resolve. The zero value is the default.
type Options struct {
	// Algorithm is Limeric by default.
	Algorithm Algorithm `json:"algorithm,omitempty"`
	// Agreement is "none", or a comma-separated choice of "gender", "number" and
	// "animacy", which the algorithms other than Limeric then enforce. The default is all three.
	Agreement string `json:"agreement,omitempty"`
	// Beam is how many stacks LIMERIC keeps; 1 is greedy, and 0 the default width.
	Beam int `json:"beam,omitempty"`
	// BeamThreshold drops a stack that scores this far below the best one; 0 is the
	// default threshold. Its unit is that of [Move.Score].
	BeamThreshold float64 `json:"beamThreshold,omitempty"`
	// Search is SearchIndexed by default.
	Search Search `json:"search,omitempty"`
	// Depth is the limit of SearchDepth, 60 by default.
	Depth int `json:"depth,omitempty"`
	// MinConfidence, from 0 to 1, keeps a mention out of a chain when its link is less sure.
	MinConfidence float64 `json:"minConfidence,omitempty"`
	// Singletons adds entities that are mentioned once.
	Singletons bool `json:"singletons,omitempty"`
	// Explain fills in [Result.Steps].
	Explain bool `json:"explain,omitempty"`
	// ExplainWithin, unless zero, limits Explain to the mentions that start in this span; the
	// other steps have only their span and text. Explaining takes many times longer than resolving.
	ExplainWithin Span `json:"-"`
	// Syntax fills in [Result.Sentences].
	Syntax bool `json:"syntax,omitempty"`
	// UseTrees takes tags and trees from [Document.Sentences], which must then have them.
	UseTrees bool `json:"-"`
}
