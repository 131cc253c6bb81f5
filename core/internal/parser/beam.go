package parser

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/text"
	"github.com/kadi/kadi/core/internal/weightfile"
)

// Version changes whenever the features do.
const Version = 1

// Model is a trained parser.
type Model struct {
	Heads, Relations *perceptron.Table
}

// The beam holds at most width states, none more than threshold below the best.
const (
	width     = 8
	threshold = 80 * perceptron.Unit
)

// Encode writes the model.
func (m *Model) Encode(e *weightfile.Encoder) {
	m.Heads.Encode(e)
	m.Relations.Encode(e)
}

// Decode reads a model.
func Decode(d *weightfile.Decoder) *Model {
	return &Model{Heads: perceptron.Decode(d, Moves), Relations: perceptron.Decode(d, int(text.Rels))}
}

// Parser is the scratch space of one goroutine. Its zero value is ready.
type Parser struct {
	length int
	// rivals are the words again, with the tagger's second choices.
	words, rivals []word
	trees         []tree
	states        []state
	beam          []int32
	candidates    []candidate
	features      []uint64
	// sentence salts the keys of the cache, so that it need not be cleared.
	sentence uint64
	cache    [1 << 10]cached
}

type candidate struct {
	from, score int32
	move        int
}

type cached struct {
	key    uint64
	scores [Moves]int32
}

// Parse sets the heads and relations of a tagged sentence. It may swap a tag for its rival.
func (p *Parser) Parse(m *Model, doc *text.Doc, s text.Sentence) {
	p.start(doc.Sentence(s))
	for range 2*p.length - 1 {
		p.advance(m.Heads, width, threshold)
	}
	p.read(p.beam[0], doc, s)
	doc.Link(s)
	p.label(m.Relations, doc, s)
}

func (p *Parser) start(tokens []text.Token) {
	p.length = len(tokens)
	p.sentence++
	var level uint64
	empty := word{tag: text.OutsideTag}
	p.words = append(p.words[:0], empty)
	for i := range tokens {
		t := &tokens[i]
		p.words = append(p.words, word{
			form: t.Key, cluster: uint64(t.Cluster)<<8 | uint64(t.POS), tag: uint64(t.Tag), rival: uint64(t.Rival), suffix: uint64(t.Suffixes[1]),
			pos: t.POS, function: marksRole(t.POS), lead: uint64(t.Lead),
			verbs: empty.verbs, commas: empty.commas, shape: uint64(t.Shape)<<1 | hash.Bool(t.SpaceBefore), level: level,
		})
		switch t.Norm {
		case "(", "[":
			level += 2
		case ")", "]":
			level -= min(level&^1, 2)
		case `"`:
			level ^= 1
		}
		w := &p.words[i+1]
		w.level = max(w.level, level)
		if t.Norm == `"` {
			w.level |= 1
		}
		empty.verbs += int16(hash.Bool(t.POS == text.Verb || t.POS == text.Aux))
		empty.commas += int16(hash.Bool(t.POS == text.Punct))
	}
	p.words = append(p.words, empty, empty, empty)
	for i, verb := p.length, 0; i > 0; i-- {
		if w := &p.words[i]; verb != 0 {
			w.nextVerb = p.words[verb].tag<<8 | hash.Bin(verb-i)/2<<1 | hash.Bool(p.words[verb].commas > p.words[i+1].commas)
		}
		if pos := p.words[i].pos; pos == text.Verb || pos == text.Aux {
			verb = i
		}
	}
	p.rivals = append(p.rivals[:0], p.words...)
	for i := range tokens {
		w, pos := &p.rivals[i+1], tokens[i].RivalPOS
		w.tag, w.rival, w.cluster, w.pos, w.function = w.rival, w.tag, w.cluster&^0xff|uint64(pos), pos, marksRole(pos)
	}
	p.trees = append(p.trees[:0], tree{})
	p.states = append(p.states[:0], state{next: 1})
	p.beam = append(p.beam[:0], 0)
}

func marksRole(pos text.POS) bool {
	return pos == text.Adp || pos == text.Sconj || pos == text.Cconj || pos == text.Part
}

// advance replaces the beam with the best states that one more move reaches.
func (p *Parser) advance(model perceptron.Scorer, width int, threshold int32) {
	best := p.candidates[:0]
	for _, at := range p.beam {
		s := &p.states[at]
		for move, score := range p.score(model, s) {
			score += s.score
			if !p.allowed(s, move) || len(best) == width && score <= best[width-1].score {
				continue
			}
			if len(best) < width {
				best = append(best, candidate{})
			}
			i := len(best) - 1
			for ; i > 0 && best[i-1].score < score; i-- {
				best[i] = best[i-1]
			}
			best[i] = candidate{at, score, move}
		}
	}
	p.beam, p.candidates = p.beam[:0], best
	for _, c := range best {
		if best[0].score-c.score <= threshold {
			p.beam = append(p.beam, p.apply(c.from, c.move, c.score))
		}
	}
}

func (p *Parser) score(model perceptron.Scorer, s *state) (scores [Moves]int32) {
	a := &p.trees[s.top]
	b := &p.trees[a.below]
	c := &p.trees[b.below]
	keys := [...]uint64{
		hash.Of3(p.sentence, a.shape, uint64(s.next)),
		hash.Of4(p.sentence, a.shape, b.shape, 1),
		hash.Of4(p.sentence, hash.Bool(a.retagged)<<63|hash.Bool(b.retagged)<<62|uint64(a.head)<<48|uint64(b.head)<<32|uint64(a.marker)<<16|uint64(s.next), c.shape, uint64(p.trees[c.below].head)),
	}
	for group, key := range keys {
		entry := &p.cache[key%uint64(len(p.cache))]
		if entry.key != key {
			switch entry.key = key; group {
			case 0:
				p.features = p.topFeatures(p.features[:0], a, s.next)
			case 1:
				p.features = p.pairFeatures(p.features[:0], a, b)
			default:
				p.features = p.contextFeatures(p.features[:0], a, b, c, s.next)
			}
			model.Score(p.features, entry.scores[:])
		}
		for move := range scores {
			scores[move] += entry.scores[move]
		}
	}
	return scores
}
