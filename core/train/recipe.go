package train

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/internal/compile"
	"github.com/kadi/kadi/core/internal/limeric"
)

// recipe is what one shipped model learns from.
type recipe struct {
	name, licence string
	credits       []string
	treebank      []*corpus.Document
	parserPasses  int
	// derived, if set, makes more trees for the tagger and parser out of the treebank.
	derived func([]*corpus.Document) []*corpus.Document
	// nouns are texts whose mentions show the tagger where nouns stand.
	nouns []*corpus.Document
	// prose is unlabelled text, for word clusters.
	prose []string
	// wordLists adds the published lists to a lexicon.
	wordLists func(*compile.Builder) error
	material  []*material
	// more is further material for the large model.
	more []*material
}

func readRecipe(sources Sources) (*recipe, error) {
	in := &reader{dir: sources.Data}
	var r *recipe
	switch {
	case sources.Data == nil:
		return nil, errors.New("no folder of corpora was given")
	case sources.Lang == "en" && sources.WordNet == nil:
		return nil, errors.New("no folder of WordNet was given, which English needs")
	case sources.Lang == "en":
		r = english(in, sources)
	case sources.Lang == "hi" && sources.Commercial:
		return nil, errors.New("no Hindi treebank allows commercial use")
	case sources.Lang == "hi":
		r = hindi(in)
	default:
		return nil, fmt.Errorf("language %q is not en or hi", sources.Lang)
	}
	return r, in.err
}

func texts(corpora ...[]*corpus.Document) (all []string) {
	for _, doc := range slices.Concat(corpora...) {
		all = append(all, doc.Text)
	}
	return all
}

// every keeps one document in n.
func every(n int, docs []*corpus.Document) (kept []*corpus.Document) {
	for i := 0; i < len(docs); i += n {
		kept = append(kept, docs[i])
	}
	return kept
}

// allBut keeps the documents that [every] does not.
func allBut(n int, docs []*corpus.Document) (kept []*corpus.Document) {
	for group := range slices.Chunk(docs, n) {
		kept = append(kept, group[1:]...)
	}
	return kept
}

// commercialGenres are those whose texts GUM's licence file puts under CC BY or CC BY-SA.
var commercialGenres = []string{"academic", "bio", "court", "interview", "news", "voyage"}

func english(in *reader, sources Sources) *recipe {
	r := &recipe{name: "en", parserPasses: 12, licence: "CC BY-NC-SA 4.0", credits: []string{
		"GUM v11 and OntoGUM", "UD English-EWT", "LitBank", "TNE", "GAP (development)", "WikiGold", "WordNet 3.0",
		"Bergsma and Lin's gender counts", "US Social Security given names", "gendered_words", "Kadi's model-written texts",
	}}
	gum, ontogum := in.corpus("en/gum/train.conllu.gz", corpus.CoNLLU), in.corpus("en/ontogum/train.conllu.gz", corpus.CoNLLU)
	names := in.entities("en/ner/wikigold.conll.gz")
	if sources.Commercial {
		r.name, r.licence = "en-commercial", "CC BY-SA 4.0"
		r.credits[0] += " (" + strings.Join(commercialGenres, ", ") + ")"
		restricted := func(doc *corpus.Document) bool {
			return !slices.ContainsFunc(commercialGenres, func(genre string) bool { return strings.HasPrefix(doc.ID, "GUM_"+genre+"_") })
		}
		gum, ontogum = slices.DeleteFunc(gum, restricted), slices.DeleteFunc(ontogum, restricted)
	} else {
		wikineural := in.entities("en/ner/wikineural.conll.gz")
		r.credits, r.prose, names = append(r.credits, "WikiNEuRal"), texts(wikineural), append(names, every(3, wikineural)...)
	}
	litbank, gap := in.corpus("en/litbank/train.conll.gz", corpus.CoNLL2012), in.gap("en/gap/gap-development.tsv")
	// One text of TNE is also in GUM, whose parser has seen it.
	tne := slices.DeleteFunc(in.corpus("en/tne/train.jsonl.gz", corpus.JSONL), func(doc *corpus.Document) bool { return doc.ID == "r1821" })
	written := in.written("en")

	r.treebank = slices.Concat(gum, in.corpus("en/ewt/train.conllu.gz", corpus.CoNLLU))
	r.prose = append(r.prose, texts(r.treebank, litbank, tne, gap, written, in.entities("en/ner/wikigold.conll.gz"))...)
	r.wordLists = func(b *compile.Builder) error {
		err := errors.Join(
			b.AddGivenNames(in.text("en/lexicon/given-names.tsv.gz")), b.AddUsage(in.text("en/lexicon/bergsma-lin.tsv.gz")),
			b.AddWordNet(sources.WordNet), b.AddPersonNouns(in.text("en/lexicon/person-nouns.json.gz")))
		return cmp.Or(in.err, err)
	}
	r.material = slices.Concat(
		study("ontogum", ontogum, uses{links: true, spans: true, inTreebank: true}),
		study("gum", gum, uses{types: labelledTypes, inTreebank: true}),
		study("names", names, uses{types: labelledTypes, ownTokens: true}),
		study("written", written, uses{links: true, spans: true}),
		study("litbank", every(2, litbank), uses{links: true, labelling: limeric.Partial, ownTokens: true}),
		study("tne", every(4, tne), uses{links: true, labelling: limeric.Partial}),
		study("tne", every(2, tne[min(1, len(tne)):]), uses{prose: true}),
		study("gap", gap, uses{links: true, labelling: limeric.Partial}),
	)
	for i, doc := range ontogum {
		if at := slices.IndexFunc(gum, func(twin *corpus.Document) bool { return twin.Text == doc.Text }); at >= 0 {
			r.material[i].twin = gum[at]
		}
	}
	r.more = slices.Concat(
		study("litbank", allBut(2, litbank), uses{links: true, labelling: limeric.Partial, ownTokens: true, largeOnly: true}),
		study("tne", allBut(4, tne), uses{links: true, labelling: limeric.Partial, largeOnly: true}),
	)
	return r
}

// Stories teach no spans, since theirs take in genitives and those of the news do not.
var storyUses = uses{links: true, types: typesFromChains}

func hindi(in *reader) *recipe {
	r := &recipe{name: "hi", parserPasses: 8, licence: "CC BY-NC-SA 4.0", credits: []string{
		"Hindi Dependency Treebank 0.05, with its coreference and anaphora layers", "Pratham Books stories (model-labelled)", "HiNER",
		"Premchand's stories and Hindi Wikipedia (unlabelled)", "US Social Security given names", "Kadi's model-written texts",
	}}
	news, anaphora := in.corpus("hi/coref/train.conllu.gz", corpus.CoNLLU), in.corpus("hi/anaphora/train.conllu.gz", corpus.CoNLLU)
	stories, written := in.corpus("hi/stories/train.jsonl", corpus.JSONL), in.written("hi")
	names := in.entities("hi/ner/hiner.conll.gz")
	r.treebank = slices.Concat(in.corpus("hi/treebank/train.conllu.gz", corpus.CoNLLU), in.corpus("hi/treebank/fiction.conllu.gz", corpus.CoNLLU))
	r.prose = texts(r.treebank, stories, written, names)
	var raw []*corpus.Document
	for _, name := range []string{"hi/raw/premchand.txt.gz", "hi/raw/wikipedia.txt.gz"} {
		raw = append(raw, &corpus.Document{Document: core.Document{Text: strings.ReplaceAll(in.text(name), "\n", "\n\n")}})
	}
	r.prose = append(r.prose, texts(raw)...)
	r.derived, r.nouns = shorten, written
	r.wordLists = func(b *compile.Builder) error {
		err := b.AddGivenNames(in.text("en/lexicon/given-names.tsv.gz"))
		return cmp.Or(in.err, err)
	}
	r.material = slices.Concat(
		study("news", news, uses{links: true, spans: true, inTreebank: true}),
		study("anaphora", anaphora, uses{links: true, labelling: limeric.LinksOnly, types: animacyColumns, inTreebank: true}),
		study("raw", raw, uses{prose: true}),
		study("names", every(2, names), uses{types: labelledTypes, ownTokens: true}),
		study("stories", stories, storyUses),
		study("written", written, uses{links: true, types: typesFromChains}),
	)
	return r
}
