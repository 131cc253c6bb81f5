package rewrite

import (
	"slices"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// entity is a chain that has a name.
type entity struct {
	index int
	// namers and phrases are the name in the direct case and in the oblique, as far as the text has both.
	namers  [2]*mention.Mention
	phrases [2]lang.Phrase
	// namedIn is the latest unit that has the name.
	namedIn int32
}

// newEntity returns nil for a chain with no name or noun.
func newEntity(doc *text.Doc, index int, chain []*mention.Mention) *entity {
	if len(chain) < 2 {
		return nil
	}
	namer := mention.Namer(doc, chain)
	if namer.Standing(doc) > mention.CommonNoun {
		return nil
	}
	e := &entity{index: index, namedIn: text.None}
	e.namers = [2]*mention.Mention{mention.InCase(doc, chain, namer, false), mention.InCase(doc, chain, namer, true)}
	return e
}

// appendOccurrences works out how sure each mention is to be what the name names: the product
// of the links back to the nearest mention that has the name or, before the first, on to that one.
func (e *entity) appendOccurrences(all []occurrence, doc *text.Doc, chain Chain, threshold float64) []occurrence {
	link := func(k int) float64 {
		if chain.Links[k] == 0 {
			return 1
		}
		return chain.Links[k]
	}
	namer, start := e.namers[0], len(all)
	first, chance := -1, 0.0
	for k, m := range chain.Mentions {
		echoes := m.Echoes(doc, namer)
		if chance *= link(k); echoes {
			chance = 1
			if first < 0 {
				first = k
			}
		}
		names := echoes || m.Standing(doc) <= namer.Standing(doc)
		all = append(all, occurrence{Mention: m, entity: e, sure: chance >= threshold, names: names})
	}
	chance = 1
	for k := first; k > 0; k-- {
		chance *= link(k)
		all[start+k-1].sure = chance >= threshold
	}
	return all
}

// name is an entity's name, fitted to a slot.
type name struct {
	words  []lang.Word
	number lang.Number
	// entities are those that it names: its own, and its possessors'.
	entities []*entity
}

const (
	maxNameWords = 12
	// maxNesting allows "Anna's brother's dog", and ends the circle of two names that hold each other.
	maxNesting = 2
)

// name words an entity for a slot in the sentence of a mention.
func (r *rewriter) name(e *entity, slot lang.Slot, at *mention.Mention, depth int) (name, bool) {
	grammaticalCase := 0
	if slot.Marked || slot.Pronoun != nil && slot.Pronoun.Oblique {
		grammaticalCase = 1
	}
	namer := e.namers[grammaticalCase]
	if e.phrases[grammaticalCase].Words == nil {
		e.phrases[grammaticalCase] = r.midSentence(namer.Phrase(r.doc))
	}
	p := e.phrases[grammaticalCase]
	if len(p.Words) > maxNameWords || slices.ContainsFunc(p.Words, func(w lang.Word) bool { return w.Token == at.Head }) {
		return name{}, false
	}
	n := name{entities: []*entity{e}}
	ok := r.unnest(&p, &n, namer, at, depth)
	if ok {
		p, ok = r.grammar.Repeat(p)
	}
	if ok {
		n.number = p.Number
		n.words, ok = r.grammar.Inflect(p, slot)
	}
	return n, ok
}

// unnest makes the pronouns in a phrase right for another place: "her brother" becomes "Anna's
// brother". One that has no sure name stays if it would mean the same there, and else is left out.
func (r *rewriter) unnest(p *lang.Phrase, n *name, from, at *mention.Mention, depth int) bool {
	var words []lang.Word
	opens := false
	for _, w := range p.Words {
		t := &r.doc.Tokens[w.Token]
		w.Opens, opens = w.Opens || opens, false
		pronoun := t.Pronoun
		if pronoun == nil || t.POS == text.Propn || t.Rel == text.Case || pronoun.AlsoDeterminer && t.Rel == text.DetRel || t.POS == text.Noun {
			words = append(words, w)
			continue
		}
		sameVoice := from.Utterance == at.Utterance || from.Party != 0 && from.Party == at.Party
		travels := pronoun.Personal && !pronoun.Reflexive || pronoun.Person != 0 && pronoun.Person != 3 && sameVoice
		if o := r.pronouns[w.Token]; o != nil && o.sure && depth < maxNesting && o.entity != n.entities[0] && (!travels || pronoun.Personal && !r.named(o.entity, at)) {
			slot := r.slot(o.Mention)
			// A postposition that was written apart is inside the pronoun's token, and goes with it.
			slot.Marked = slot.Marked && !pronoun.Oblique
			if inner, ok := r.name(o.entity, slot, at, depth+1); ok {
				words, n.entities = append(words, embed(inner.words, w)...), append(n.entities, inner.entities...)
				p.Named = p.Named || len(words) == len(inner.words)
				continue
			}
		}
		switch possessive := pronoun.Possessive || t.Rel == text.NmodPoss; {
		case !possessive:
			return false
		case travels:
			words = append(words, w)
		default:
			opens, p.Possessed, p.Generic = w.Opens, false, false
		}
	}
	p.Words = words
	return len(words) > 0
}

// embed puts a name in the place of a word of another. Only its case marker still agrees with anything.
func embed(inner []lang.Word, place lang.Word) []lang.Word {
	words := slices.Clone(inner)
	for i := range words {
		if words[i].Opens = false; i < len(words)-1 || words[i].Part == lang.Head {
			words[i].Part = lang.Fixed
		}
	}
	words[0].SpaceBefore = place.SpaceBefore
	return words
}
