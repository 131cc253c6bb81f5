// Package train learns weight files: the shipped ones from the public corpora
// ([Shipped]), and new ones from a caller's own documents ([Custom]).
//
// The same inputs and seed give the same file, byte for byte, on one processor architecture.
package train

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/internal/weightfile"
)

// Options tune training. The zero value is the default. What they do to the weights is free to change.
type Options struct {
	Seed uint64
	// Passes is how often the resolver reads the documents.
	Passes int
	// Without names feature families to leave out; see [Families].
	Without []string
	// Path is the moves that the resolver learns along: "gold", "own" or "beam".
	Path string
	// MaxMargin updates only the worst wrong move, as the paper does, and not all that come close.
	MaxMargin bool
	// Progress, if set, is told of each step, from one goroutine at a time.
	Progress func(step string)
}

// Families names LIMERIC's feature families.
func Families() []string { return slices.Clone(limeric.FamilyNames[:]) }

// Sources says where [Shipped] finds its data.
type Sources struct {
	// Lang is "en" or "hi".
	Lang string
	// Data holds the corpora, laid out as docs/training.md says.
	Data fs.FS
	// WordNet holds WordNet 3.0's database files. Only English needs it.
	WordNet fs.FS
	// Commercial keeps to sources whose licences allow commercial use. Only English has enough of them.
	Commercial bool
	// Checkpoints, if set, keeps the taggers and parsers, which take most of the time.
	Checkpoints Checkpoints
}

// Checkpoints stores finished parts of a run by name, so that a later run need not train them
// again. It must be safe for concurrent use.
type Checkpoints interface {
	// Load returns nil for a name that was never saved.
	Load(name string) ([]byte, error)
	Save(name string, data []byte) error
}

// run is one training run.
type run struct {
	Options
	ctx      context.Context
	families limeric.FamilySet
	path     limeric.Path
	mutex    sync.Mutex
}

func newRun(ctx context.Context, opts Options) (*run, error) {
	r := &run{Options: opts, ctx: ctx, families: limeric.AllFamilies}
	for _, name := range opts.Without {
		f := slices.Index(Families(), name)
		if f < 0 {
			return nil, fmt.Errorf("there is no feature family %q: the families are %s", name, strings.Join(Families(), ", "))
		}
		r.families &^= 1 << f
	}
	path, ok := map[string]limeric.Path{"": limeric.OwnPath, "gold": limeric.GoldPath, "own": limeric.OwnPath, "beam": limeric.BeamPath}[opts.Path]
	if !ok {
		return nil, fmt.Errorf("path %q is not gold, own or beam", opts.Path)
	}
	if opts.Passes < 0 {
		return nil, errors.New("the number of passes is negative")
	}
	r.path = path
	return r, nil
}

func (r *run) report(format string, args ...any) {
	if r.Progress != nil {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		r.Progress(fmt.Sprintf(format, args...))
	}
}

// each does n independent jobs, starting them in order, on all the processors.
func (r *run) each(n int, job func(i int)) {
	var group sync.WaitGroup
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i := range n {
		slots <- struct{}{}
		group.Go(func() {
			job(i)
			<-slots
		})
	}
	group.Wait()
}

// Shipped trains every stage of a language from the public corpora, and writes the weight file.
// It writes nothing until training has succeeded.
func Shipped(ctx context.Context, w io.Writer, sources Sources, opts Options) error {
	r, err := newRun(ctx, opts)
	if err != nil {
		return err
	}
	r.report("reading the corpora")
	recipe, err := readRecipe(sources)
	if err != nil {
		return err
	}
	return r.follow(w, recipe, sources)
}

func (r *run) follow(w io.Writer, recipe *recipe, sources Sources) error {
	syntaxes, err := r.trainSyntax(recipe, sources)
	if err != nil {
		return err
	}
	model := &pipeline.Model{Syntax: syntaxes[allFolds], Licence: recipe.licence, Sources: recipe.credits}
	if err := r.trainCoreference(model, syntaxes, recipe.material); err != nil {
		return err
	}
	return model.Write(w)
}

// Corpus is a caller's own training data for [Custom].
type Corpus struct {
	Documents []*corpus.Document
	// Name is recorded among the file's sources.
	Name string
	// UseTrees learns from the documents' own tags and trees, for use with core.Options.UseTrees.
	UseTrees bool
}

// Custom trains mentions and links on a caller's documents, whose chains must be complete.
// The stages up to trees, and the entity types, come from the base weight file, and so does
// the licence. It writes nothing until training has succeeded.
func Custom(ctx context.Context, w io.Writer, base io.Reader, own Corpus, opts Options) error {
	r, err := newRun(ctx, opts)
	if err != nil {
		return err
	}
	model, err := openBase(base)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(own.Documents, func(d *corpus.Document) bool {
		return slices.ContainsFunc(d.Chains, func(chain []corpus.Mention) bool { return len(chain) > 1 })
	}) {
		return errors.New("the corpus has no chain of two or more mentions to learn from")
	}
	if model.Neural != nil {
		return errors.New("the base weight file is a large model, and only a small one can be trained on")
	}
	model.Sources = append(model.Sources, own.Name)
	material := study(own.Name, own.Documents, uses{links: true, spans: true, ownTokens: true, ownTrees: own.UseTrees})
	if err := r.trainCoreference(model, [...]*pipeline.Syntax{allFolds: model.Syntax}, material); err != nil {
		return err
	}
	return model.Write(w)
}

func openBase(base io.Reader) (*pipeline.Model, error) {
	compressed, err := io.ReadAll(io.LimitReader(base, weightfile.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	model, err := pipeline.Open(compressed)
	if err != nil {
		return nil, fmt.Errorf("cannot use the base weight file: %w", err)
	}
	return model, nil
}
