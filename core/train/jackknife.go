package train

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/internal/compile"
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/lexicon"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/internal/segment"
	"github.com/kadi/kadi/core/internal/text"
	"github.com/kadi/kadi/core/internal/weightfile"
)

// Each stage learns from the output of earlier stages that have not seen the document,
// because that is what it meets in use. So documents are dealt into folds, and a stage is
// trained once without each fold, and once on all of them.
const (
	folds    = 3
	allFolds = folds
)

// jackknifed holds a stage trained without fold i at i, and the final one at allFolds.
type jackknifed[T any] = [folds + 1]T

// jackknife trains the final stage first, since it takes longest.
func jackknife[T any](r *run, train func(without int) T) (trained jackknifed[T]) {
	r.each(folds+1, func(i int) { trained[allFolds-i] = train(allFolds - i) })
	return trained
}

func (r *run) trainSyntax(recipe *recipe, sources Sources) (syntaxes jackknifed[*pipeline.Syntax], err error) {
	foldOf := dealTreebank(recipe)
	name := func(fold int) string {
		versions := hash.String(strings.Join(pipeline.Features(0), ","))
		return fmt.Sprintf("%s-syntax-seed%d-%08x-%d.zst", recipe.name, r.Seed, uint32(versions), fold)
	}
	for fold := range syntaxes {
		if syntaxes[fold], err = restore(sources, name(fold)); err != nil {
			return syntaxes, fmt.Errorf("checkpoint %s: %w", name(fold), err)
		}
	}
	if !slices.Contains(syntaxes[:], nil) {
		return syntaxes, nil
	}

	shared, err := r.trainWords(recipe, sources.Lang)
	if err != nil {
		return syntaxes, err
	}
	tagset := collectTags(recipe.treebank)
	treebank := recipe.treebank
	if recipe.derived != nil {
		treebank = slices.Concat(treebank, recipe.derived(treebank))
	}
	gold, goldErr := readTrees(shared, treebank, &tagset)
	retagged, err := readTrees(shared, treebank, &tagset)
	if err = cmp.Or(goldErr, err); err != nil {
		return syntaxes, err
	}
	nouns, err := r.findNouns(shared, recipe.nouns)
	if err != nil {
		return syntaxes, err
	}
	r.report("tagging the treebank with held-out taggers")
	r.retag(tagset, retagged)

	var errs jackknifed[error]
	syntaxes = jackknife(r, func(without int) *pipeline.Syntax {
		if syntaxes[without] != nil {
			return syntaxes[without]
		}
		outside := func(trees []tree) []tree {
			return slices.DeleteFunc(slices.Clone(trees), func(t tree) bool {
				fold, dealt := foldOf[t.source]
				return dealt && fold == without
			})
		}
		title, taggerPasses, parserPasses := fmt.Sprintf("parser without fold %d", without+1), 5, recipe.parserPasses*5/12+1
		if without == allFolds {
			title, taggerPasses, parserPasses = "final parser", 10, recipe.parserPasses
		}
		syntax := &pipeline.Syntax{
			Lang: shared.Lang, Lexicon: shared.Lexicon, Segmenter: shared.Segmenter,
			Tagger: r.trainTagger(tagset, outside(gold), nouns, taggerPasses), Parser: r.trainParser(title, outside(retagged), parserPasses),
		}
		if errs[without] = r.ctx.Err(); errs[without] == nil {
			errs[without] = save(sources, name(without), syntax)
		}
		return syntax
	})
	return syntaxes, cmp.Or(errs[:]...)
}

// trainWords makes the lexicon and the segmenter, which all folds share.
func (r *run) trainWords(recipe *recipe, code string) (*pipeline.Syntax, error) {
	r.report("clustering words and compiling the lexicon")
	syntax := &pipeline.Syntax{Lang: pipeline.Language(code), Lexicon: lexicon.New(nil, lexicon.Taxonomy{})}
	words := text.NewVocabulary(syntax.Lang, syntax.Lexicon)
	prose := make([]*text.Doc, len(recipe.prose))
	for i, source := range recipe.prose {
		prose[i] = &text.Doc{Text: source, Lang: syntax.Lang}
		if err := segment.Split(r.ctx, prose[i], words, func([]uint64, int32) bool { return false }); err != nil {
			return nil, err
		}
	}
	builder := compile.NewBuilder(syntax.Lang)
	builder.AddText(prose)
	err := recipe.wordLists(builder)
	if err != nil {
		return nil, err
	}
	syntax.Lexicon = builder.Lexicon()
	syntax.Segmenter, err = r.trainSegmenter(syntax, recipe.treebank)
	return syntax, err
}

// dealTreebank gives each document of the treebank that also has coreference labels the fold of
// its labelled copies. Copies are found by their sentences, since corpora name them differently.
func dealTreebank(recipe *recipe) map[string]int {
	const distinctive = 8 // words; shorter sentences recur by chance
	sentences := func(doc *corpus.Document) (all []string) {
		for _, s := range doc.Sentences {
			if len(s.Words) >= distinctive {
				all = append(all, doc.Text[s.Words[0].Start:s.Words[len(s.Words)-1].End])
			}
		}
		return all
	}
	sourceOf, foldOf := map[string]string{}, map[string]int{}
	for _, doc := range recipe.treebank {
		for _, s := range sentences(doc) {
			sourceOf[s] = doc.ID
		}
	}
	for _, m := range recipe.material {
		if !m.inTreebank {
			continue
		}
		for _, s := range sentences(m.Document) {
			if source, ok := sourceOf[s]; ok {
				if fold, dealt := foldOf[source]; dealt {
					m.fold = fold
				}
				foldOf[source] = m.fold
			}
		}
	}
	return foldOf
}

func restore(sources Sources, name string) (*pipeline.Syntax, error) {
	if sources.Checkpoints == nil {
		return nil, nil
	}
	data, err := sources.Checkpoints.Load(name)
	if data == nil || err != nil {
		return nil, err
	}
	file, err := weightfile.Open(data)
	if err != nil {
		return nil, err
	}
	return pipeline.OpenSyntax(file, sources.Lang)
}

func save(sources Sources, name string, syntax *pipeline.Syntax) error {
	if sources.Checkpoints == nil {
		return nil
	}
	var file bytes.Buffer
	if err := weightfile.Write(&file, syntax.Sections()); err != nil {
		return err
	}
	return sources.Checkpoints.Save(name, file.Bytes())
}
