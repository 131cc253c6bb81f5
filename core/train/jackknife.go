package train

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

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
	foldOf := dealTreebank(recipe.material)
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
	gold, goldErr := readTrees(shared, recipe.treebank, &tagset)
	retagged, err := readTrees(shared, recipe.treebank, &tagset)
	if err = cmp.Or(goldErr, err); err != nil {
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
				fold, dealt := foldOf[hash.String(t.doc.Slice(t.Range))]
				return dealt && fold == without
			})
		}
		title, taggerPasses, parserPasses := fmt.Sprintf("parser without fold %d", without+1), 5, 6
		if without == allFolds {
			title, taggerPasses, parserPasses = "final parser", 10, knob("passes", 12)
		}
		syntax := &pipeline.Syntax{
			Lang: shared.Lang, Lexicon: shared.Lexicon, Segmenter: shared.Segmenter,
			Tagger: r.trainTagger(tagset, outside(gold), taggerPasses), Parser: r.trainParser(title, outside(retagged), parserPasses),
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

// dealTreebank maps each sentence that is both in the treebank and in a coreference
// document to that document's fold. Two corpora's copies of a document get one fold.
func dealTreebank(materials []*material) map[uint64]int {
	const distinctive = 8 // words; shorter sentences recur by chance
	foldOf := map[uint64]int{}
	for _, m := range materials {
		if !m.inTreebank {
			continue
		}
		var keys []uint64
		for _, s := range m.Sentences {
			key := hash.String(m.Text[s.Words[0].Start:s.Words[len(s.Words)-1].End])
			if fold, ok := foldOf[key]; ok && len(s.Words) >= distinctive {
				m.fold = fold
			}
			keys = append(keys, key)
		}
		for _, key := range keys {
			foldOf[key] = m.fold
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
