// Package limeric resolves coreference by shift-reduce over a stack of entities
// (Webster and Curran 2014, "Limited memory incremental coreference resolution").
//
// Each mention in turn either shifts onto the stack as a new entity, or reduces with a
// cluster that is already there, which then goes to the top.
package limeric

import (
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/weightfile"
)

// Family is a group of features, named as in section 4 of the paper where it has them.
type Family uint8

// The families.
const (
	Lexical Family = iota
	StringMatch
	Agreement
	Discord
	Syntax
	Semantics
	Length
	Distance
	Patterns
	Likelihood
	Depth
	Competition
	Speakers
	Centering
	Salience
	families
)

// FamilyNames are in the order of the families.
var FamilyNames = [families]string{
	"lexical", "string-match", "attribute-agreement", "attribute-discord", "syntax", "semantics", "length", "distance",
	"discourse-patterns", "discourse-likelihood", "stack-depth", "stack-competition", "speakers", "centering", "salience",
}

// FamilyVersions change whenever a family's features do.
var FamilyVersions = [families]int{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}

// FamilySet has a bit for each family.
type FamilySet uint32

// AllFamilies is the set of them all.
const AllFamilies FamilySet = 1<<families - 1

// Has reports whether a family is in the set.
func (s FamilySet) Has(f Family) bool { return s>>f&1 != 0 }

// Model is a trained resolver.
type Model struct {
	Families   FamilySet
	Moves      *perceptron.Table
	Confidence *perceptron.Table
}

// Encode writes the model.
func (m *Model) Encode(e *weightfile.Encoder) {
	e.Int(int(m.Families))
	m.Moves.Encode(e)
	m.Confidence.Encode(e)
}

// Decode reads a model.
func Decode(d *weightfile.Decoder) *Model {
	return &Model{Families: FamilySet(d.Int()), Moves: perceptron.Decode(d, 1), Confidence: perceptron.Decode(d, 1)}
}

// Options steer the search.
type Options struct {
	// Width is the most stacks in the beam, and Threshold how far below the best one may score.
	Width     int
	Threshold int32
	// Depth, if not 0, has every cluster down to that depth tried, and no index used.
	Depth int
	// ByLikelihood ranks stacks by their discourse likelihood, the paper's other pruning metric.
	ByLikelihood bool
	// Advice, if not nil, is blended into the scores of moves.
	Advice *Advice
	// Explain records a [Step] for each mention.
	Explain bool
	// ExplainFrom and ExplainTo, unless both 0, leave a step empty if its mention starts outside these bytes.
	ExplainFrom, ExplainTo int
}

// Point is the unit that people see scores in. A move that is a point ahead is about e times as likely.
const Point = 40 * perceptron.Unit

// The default beam.
const (
	DefaultWidth     = 4
	DefaultThreshold = Point / 2
)

// Link is what became of one mention.
type Link struct {
	// Previous is the cluster's latest mention before this one joined, or mention.None after a shift.
	Previous int32
	// Via is the mention of the cluster that the link rests on: the best match of a name or noun, else Previous.
	Via int32
	// Confidence is the chance that the mention corefers with Previous, in thousandths.
	Confidence int16
	// Displaced marks a mention with no links whose words have gone to another.
	Displaced bool
	Evidence
}
