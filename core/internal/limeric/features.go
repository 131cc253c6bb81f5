package limeric

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// template is a kind of feature. Its name is part of the weight format; its wording, in
// which each {} stands for a value, is free to change.
type template struct {
	family  Family
	seed    uint64
	wording string
	values  []describer
}

func define(family Family, name, wording string, values ...describer) *template {
	return &template{family, hash.String(name), wording, values}
}

// atom is a feature before its prefixes are added. Explanations and statistics need them; scoring does not.
type atom struct {
	*template
	values   [3]uint64
	from, to int // its keys
}

// extractor turns a move into feature keys.
type extractor struct {
	doc      *text.Doc
	mentions []mention.Mention
	families FamilySet

	// active is the mention at the head of the queue, and index its place there.
	active *mention.Mention
	index  int32
	// cluster is what it would reduce with, or nil for a shift; latest is that cluster's last
	// mention, and noun its name or noun that best matches (or, for a pronoun, its last), or nil.
	cluster      *cluster
	latest, noun *mention.Mention
	match        match
	// ties has a bit for each anchor of the active mention that lies in the cluster.
	ties uint16

	// prefixes are the discourse transitions of section 4.2, from coarse to fine.
	prefixes [3]uint64
	// scheme gives a corpus with another way of labelling its own copy of one prefix, which soaks up the difference.
	scheme uint64
	keys   []uint64
	record bool
	atoms  []atom
}

// add emits a feature under every prefix.
func (x *extractor) add(t *template, a, b, c uint64) {
	h := hash.Of4(t.seed, a, b, c)
	x.keys = append(x.keys, hash.Of(h, x.prefixes[0]), hash.Of(h, x.prefixes[1]), hash.Of(h, x.prefixes[2]))
	if x.record {
		x.atoms = append(x.atoms, atom{t, [3]uint64{a, b, c}, len(x.keys) - 3, len(x.keys)})
	}
}

// addRare emits a feature with too many values to learn under the finer prefixes.
func (x *extractor) addRare(t *template, a, b, c uint64) {
	h := hash.Of4(t.seed, a, b, c)
	x.keys = append(x.keys, hash.Of(h, x.prefixes[0]))
	if x.record {
		x.atoms = append(x.atoms, atom{t, [3]uint64{a, b, c}, len(x.keys) - 1, len(x.keys)})
	}
}

func (x *extractor) reset() { x.keys, x.atoms = x.keys[:0], x.atoms[:0] }

// aim points the extractor at a move.
func (x *extractor) aim(c *cluster, ties uint16, m match) {
	x.cluster, x.ties, x.match, x.latest, x.noun = c, ties, m, nil, nil
	const shifting = 100
	antecedent := uint64(shifting)
	if c != nil {
		x.latest = &x.mentions[c.latest]
		antecedent = uint64(x.latest.Kind)
		if m.with != mention.None {
			x.noun = &x.mentions[m.with]
			if x.active.Kind != mention.Pronoun {
				antecedent = uint64(x.noun.Kind)
			}
		}
	}
	class := classOf(x.active)
	move := hash.Bool(c == nil)
	x.prefixes = [3]uint64{class<<1 | move, x.scheme<<24 | 1<<20 | class<<8 | antecedent, 2<<20 | uint64(x.active.Form)<<2 | hash.Bool(x.active.Reflexive())<<1 | move}
}

// classOf is a mention's kind, with reflexive, first- or second-person and demonstrative pronouns set apart.
func classOf(m *mention.Mention) uint64 {
	switch p := m.Pronoun; {
	case p == nil:
	case p.Reflexive:
		return 3
	case p.Person != 3:
		return 4
	case !p.Personal:
		return 5
	}
	return uint64(m.Kind)
}

// ownFeatures are those that depend only on the mention and the cluster, so that stacks share their score.
var ownFeatures = [families]func(*extractor){
	Lexical: lexical, StringMatch: stringMatch, Agreement: attributeAgreement, Discord: attributeDiscord, Syntax: syntax,
	Semantics: semantics, Length: length, Distance: distance, Patterns: discoursePatterns, Likelihood: discourseLikelihood,
	Speakers: speakers, Centering: centering, Salience: salience,
}

var prior = define(Patterns, "prior", "it is {} (reflexive: {})", forms, yesOrNo)

func (x *extractor) own() {
	x.add(prior, uint64(x.active.Form), hash.Bool(x.active.Reflexive()), 0)
	for family, emit := range ownFeatures {
		if emit != nil && x.families.Has(Family(family)) {
			emit(x)
		}
	}
}

// positional emits the features that depend on the rest of the stack.
func (x *extractor) positional(p position) {
	if x.families.Has(Depth) {
		stackDepth(x, p)
	}
	if x.families.Has(Competition) {
		stackCompetition(x, p)
	}
}

func (x *extractor) tied(a mention.Anchor) bool { return x.ties>>a&1 != 0 }

func (x *extractor) head(m *mention.Mention) *text.Token { return &x.doc.Tokens[m.Head] }

// sentencesBack is 0, 1, 2 or 3 for more: how far back the cluster's latest mention is.
func (x *extractor) sentencesBack() uint64 {
	return uint64(min(max(x.active.Sentence-x.latest.Sentence, 0), 3))
}
