package limeric

import (
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/weightfile"
)

// Blend is how a reduce's score is made of the features' and the advice, each counted against the shift.
type Blend struct {
	// Features and Advice are their weights.
	Features, Advice float32
	// Pronouns and Others are log-odds that are added to the advice on such mentions.
	Pronouns, Others float32
}

// DecodeBlend reads a blend.
func DecodeBlend(d *weightfile.Decoder) (b Blend) {
	values := d.Floats(4)
	for _, v := range values {
		d.Require(v >= -8 && v <= 8)
	}
	if d.Err == nil {
		b = Blend{values[0], values[1], values[2], values[3]}
	}
	return b
}

// Advice is another source of scores for the search: the likeliest antecedents of each mention.
type Advice struct {
	Blend
	suggestions [][suggestionsKept]suggestion
}

// suggestion has its log-odds in points above hopeless, so that the zero value is none.
type suggestion struct{ earlier, score int32 }

const (
	suggestionsKept = 16
	// suggestionsTried is how many of the best have their clusters tried, however deep they lie.
	suggestionsTried = 4
	hopeless         = -12 * Point
)

// NewAdvice starts with no suggestions for so many mentions.
func NewAdvice(blend Blend, mentions int) *Advice {
	return &Advice{blend, make([][suggestionsKept]suggestion, mentions)}
}

// Suggest gives the log-odds that a mention refers to an earlier one, against its referring to none.
func (a *Advice) Suggest(active, earlier int32, logOdds float32) {
	if logOdds > hopeless/Point {
		next, kept := suggestion{earlier, int32(min(logOdds, 30)*Point) - hopeless}, &a.suggestions[active]
		for i := range kept {
			if next.score > kept[i].score {
				next, kept[i] = kept[i], next
			}
		}
	}
}

func (a *Advice) appendHits(hits []int32, active int32) []int32 {
	for _, s := range a.suggestions[active][:suggestionsTried] {
		if s.score > 0 {
			hits = append(hits, s.earlier)
		}
	}
	return hits
}

// advised is the advice's part in the score of a reduce. The odds of a cluster are the sum of its mentions'.
func (r *resolver) advised(s *stack, n *node) int32 {
	var sum int32
	for _, suggested := range r.Advice.suggestions[r.index] {
		if suggested.score > 0 && r.move(s, suggested.earlier).entity == n.entity {
			sum = addOdds(sum, suggested.score)
		}
	}
	bias := r.Advice.Others
	if r.active.Kind == mention.Pronoun {
		bias = r.Advice.Pronouns
	}
	return weighted(r.Advice.Advice, sum+hopeless+weighted(bias, Point))
}

func (r *resolver) blend(s *stack, moves []move) {
	shift := moves[0].score
	for i := range moves[1:] {
		mv := &moves[i+1]
		mv.score = shift + weighted(r.Advice.Features, mv.score-shift) + r.advised(s, mv.into)
	}
}

func weighted(weight float32, score int32) int32 { return int32(weight * float32(score)) }

// addOdds is ln(eᵃ + eᵇ), to within 0.03, by a cubic that needs only integers.
func addOdds(a, b int32) int32 {
	const reach = Point * 9 / 2
	near := int64(max(reach-max(a-b, b-a), 0))
	return max(a, b) + int32(near*near/reach*near/reach*(Point*693/1000)/reach)
}
