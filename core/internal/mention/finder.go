package mention

import (
	"context"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/text"
	"github.com/kadi/kadi/core/internal/weightfile"
)

// Model is the classifiers that shape and describe mentions.
type Model struct {
	Edges, Types, Expectations, Likelihood *perceptron.Table
}

// Encode writes the model.
func (m *Model) Encode(e *weightfile.Encoder) {
	m.Edges.Encode(e)
	m.Types.Encode(e)
	m.Expectations.Encode(e)
	m.Likelihood.Encode(e)
}

// Decode reads a model.
func Decode(d *weightfile.Decoder) *Model {
	return &Model{
		Edges: perceptron.Decode(d, 1), Types: perceptron.Decode(d, int(Types)),
		Expectations: perceptron.Decode(d, int(Types)), Likelihood: perceptron.Decode(d, 1),
	}
}

// Find returns the mentions of a parsed document, in the order of their heads. No two have one span.
// Known, if not nil, holds spans to use in place of the model's own, by head.
func (m *Model) Find(ctx context.Context, doc *text.Doc, known map[Candidate]text.Range) ([]Mention, error) {
	var candidates []Candidate
	count := 0
	for _, s := range doc.Sentences {
		candidates = Candidates(candidates[:0], doc, s)
		count += len(candidates)
	}
	mentions := make([]Mention, 0, count)
	var features []uint64
	var edges []Edge
	for n, s := range doc.Sentences {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		first := len(mentions)
		for _, c := range Candidates(candidates[:0], doc, s) {
			span, ok := known[c]
			if known == nil {
				span, ok = m.span(doc, s, c, &edges, &features), true
			}
			if ok && !redundant(doc, mentions[first:], c, span) {
				mentions = append(mentions, Describe(doc, int32(n), c, span))
			}
		}
	}
	m.classify(doc, mentions)
	return mentions, nil
}

// redundant reports whether a span is taken, or is an apposition that its host's mention already covers.
func redundant(doc *text.Doc, earlier []Mention, c Candidate, span text.Range) bool {
	head := &doc.Tokens[c.Head]
	for i := range earlier {
		if e := &earlier[i]; e.Range == span || head.Rel == text.Appos && e.Head == head.Head && e.Covers(span) && e.Conjuncts == 0 && doc.Child(c.Head, 1<<text.Conj) == None {
			return true
		}
	}
	return false
}

func (m *Model) classify(doc *text.Doc, mentions []Mention) {
	repeats := CountRepeats(mentions)
	var features []uint64
	var scores [Types]int32
	for i := range mentions {
		x := &mentions[i]
		if x.Kind != Pronoun {
			features = TypeFeatures(features[:0], doc, x)
			m.Types.Score(features, scores[:])
			x.setType(doc, scores[:])
		} else {
			features = Contexts(features[:0], doc, x)
			x.Expects = expect(m.Expectations, features)
		}
		features = LikelihoodFeatures(features[:0], doc, x, repeats[i])
		x.Recurs = repeats[i].nounBefore + repeats[i].nounAfter
		x.Likelihood = uint8(min(max(m.Likelihood.Sum(features)/likelihoodStep+6, 0), 9))
	}
}

// Candidate is a word that may head a mention: of itself, or of the coordination that it starts.
type Candidate struct {
	Head      int32
	Conjoined bool
}

// Candidate is the candidate that a mention was made of.
func (m *Mention) Candidate() Candidate { return Candidate{Head: m.Head, Conjoined: m.Conjuncts > 0} }

const arguments = text.Subjects | text.Objects | text.Obliques | 1<<text.Nmod | 1<<text.NmodPoss

// Candidates appends those of a sentence. A coordination comes after its last member.
func Candidates(out []Candidate, doc *text.Doc, s text.Sentence) []Candidate {
	for i := s.Start; i < s.End; i++ {
		if mayHead(doc, i) {
			out = append(out, Candidate{Head: i})
		}
		if t := &doc.Tokens[i]; t.Rel == text.Conj && t.Head != None && mayHead(doc, t.Head) && lastConjunct(doc, t.Head) == i {
			out = append(out, Candidate{Head: t.Head, Conjoined: true})
		}
	}
	return out
}

func mayHead(doc *text.Doc, i int32) bool {
	t := &doc.Tokens[i]
	head := doc.At(t.Head)
	switch {
	case t.Rel == text.Expl && t.Head == None:
		return false
	case isAcronym(t):
		return true
	case isPronoun(doc, i):
		// "It is wise to wait" holds a place for its clause, and refers to nothing.
		return t.Rel != text.Expl || doc.Child(t.Head, 1<<text.Csubj) == None
	case t.Rel == text.Flat || t.Rel == text.Fixed || t.Rel == text.NmodDesc || t.Is(lang.Interrogative):
		return false
	case t.Rel == text.Compound && t.POS == text.Noun:
		// Under a verb this may be an idiom (मदद करना), but as often it is a plain object.
		return doc.Lang.BareModifiersRefer
	case t.Rel == text.Compound && t.POS == text.Propn:
		// Where every word of a name is a compound, only a place in it is worth trying.
		return head.POS != text.Propn || !doc.Lang.BareModifiersRefer || t.Place >= 2
	case t.POS.IsNoun():
		return true
	case t.POS == text.Pron:
		return t.Is(lang.Quantifier | lang.Indefinite)
	case t.POS == text.Num || t.POS == text.Det || t.POS == text.Adj || t.POS == text.X:
		return arguments.Has(t.Rel)
	}
	return false
}

// isAcronym tells WHO and IT from the pronouns that a tagger takes them for.
func isAcronym(t *text.Token) bool {
	return t.Shape == text.Upper && t.POS == text.Pron && t.Is(lang.AlsoAcronym)
}

func isPronoun(doc *text.Doc, i int32) bool {
	t := &doc.Tokens[i]
	switch p := t.Pronoun; {
	case p == nil || t.Rel == text.Fixed || isAcronym(t):
		return false
	case p.AlsoDeterminer && t.Rel == text.DetRel, opensRelative(doc, i):
		return false
	case p.AlsoDeterminer && !p.Personal && p.Citation != lang.Who:
		relative := doc.At(t.Head).Rel == text.AclRelcl && doc.At(t.Head).Subtree.Start >= i-1
		return (t.POS == text.Pron || t.POS == text.Det || arguments.Has(t.Rel)) && !relative
	case p.AlsoDeterminer || p.Locative() || p.Oblique:
		return true
	}
	// These spellings have other uses: 's, mine, US, Henry I.
	return t.POS == text.Pron || t.POS == text.Det || len(t.Norm) > 2 && t.POS != text.Noun && t.POS != text.Verb
}

// opensRelative reports whether जो starts a sentence as the determiner of the noun after it, which parsers often miss.
func opensRelative(doc *text.Doc, i int32) bool {
	before, next := doc.At(i-1), doc.At(i+1)
	return doc.At(i).Is(lang.RelativeDeterminer) && before.Written == text.Marks && before.Norm != "," && next.POS == text.Noun && next.Rel != text.Obj && doc.Child(i+1, 1<<text.Case) == None
}

// lastConjunct is the last member of the nouns that "and" joins to this one, or None.
func lastConjunct(doc *text.Doc, head int32) int32 {
	last, joined := int32(None), false
	for c := doc.Tokens[head].FirstChild; c != None; c = doc.Tokens[c].NextSibling {
		if t := &doc.Tokens[c]; t.Rel == text.Conj && c > head && t.POS != text.Verb && doc.Child(c, text.Subjects|1<<text.Cop) == None {
			last, joined = c, joined || doc.Child(c, 1<<text.Cc) != None
		}
	}
	if !joined {
		return None
	}
	return last
}
