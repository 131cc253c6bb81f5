package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/train"
)

type trainFlags struct {
	train.Options
	output, lang, data, wordNet, checkpoints string
	base, input                              string
	commercial, useTrees, export, calibrate  bool
}

func newTrainCommand() *cobra.Command {
	var f trainFlags
	cmd := &cobra.Command{
		Use:   "train --output FILE (CORPUS... | --data DIR --lang LANG)",
		Short: "Learn a weight file from your own corpus, or rebuild a shipped one",
		Example: `  kadi train --output mine.zst contracts.jsonl
  kadi train --lang en --data corpora --output weights/en.zst`,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "the weight file to write")
	flags.StringVar(&f.lang, "lang", "auto", "en or hi; auto goes by the corpus's script")
	flags.StringVar(&f.input, "input", "", "the corpus's format: jsonl, conllu or conll (default: by its name)")
	flags.StringVar(&f.base, "base", smallModel, "whose tagger, parser and entity types to reuse: small, or a weight file")
	flags.BoolVar(&f.useTrees, "use-trees", false, "learn from the corpus's own trees, to resolve with --use-trees later")
	flags.BoolVar(&f.calibrate, "calibrate", false, "keep all of --base, and only fit its confidence to the corpus")
	flags.StringVar(&f.data, "data", "", "the folder of public corpora, to train every stage as the shipped models were")
	flags.StringVar(&f.wordNet, "wordnet", "/usr/share/wordnet", "with --data: the folder of WordNet 3.0")
	flags.BoolVar(&f.commercial, "commercial", false, "with --data: keep to sources that allow commercial use")
	flags.StringVar(&f.checkpoints, "checkpoints", "", "with --data: a folder to keep taggers and parsers in, and reuse them from")
	flags.BoolVar(&f.export, "export", false, "with --data: write the lessons that finetune/ trains a large model on, in place of weights")
	flags.Uint64Var(&f.Seed, "seed", 0, "the seed of all that is random")
	flags.IntVar(&f.Passes, "passes", 0, "passes of the resolver over the documents (default: as shipped)")
	flags.StringVar(&f.Path, "path", "", "the moves to learn along: gold, own or beam (default: as shipped)")
	flags.BoolVar(&f.MaxMargin, "max-margin", false, "update only the worst wrong move, as the paper does")
	flags.StringSliceVar(&f.Without, "without", nil, "feature families to switch off: "+strings.Join(train.Families(), ", "))
	return cmd
}

func (f *trainFlags) check(cmd *cobra.Command, corpora []string) error {
	if f.output == "" {
		return usagef("give --output FILE")
	}
	if (f.data == "") == (len(corpora) == 0) {
		return usagef("give either corpus files or --data DIR")
	}
	misplaced, with := []string{"wordnet", "commercial", "checkpoints", "export"}, "--data"
	if f.data != "" {
		misplaced, with = []string{"input", "base", "use-trees", "calibrate"}, "corpus files"
	}
	for _, name := range misplaced {
		if cmd.Flags().Changed(name) {
			return usagef("--%s goes only with %s", name, with)
		}
	}
	if f.calibrate && f.useTrees {
		return usagef("--calibrate does not go with --use-trees")
	}
	if f.data != "" && f.lang == "auto" {
		return usagef("--data needs --lang en or --lang hi")
	}
	return nil
}

func (f *trainFlags) run(cmd *cobra.Command, corpora []string) error {
	if err := f.check(cmd, corpora); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	cmd.SetContext(ctx)
	start := time.Now()
	f.Progress = func(step string) { cmd.PrintErrf("%4.0f s  %s\n", time.Since(start).Seconds(), step) }

	// Finding out now that the folder is missing saves the training.
	if _, err := os.Stat(filepath.Dir(f.output) + string(filepath.Separator)); err != nil {
		return fmt.Errorf("--output: %w", err)
	}
	var file bytes.Buffer
	learn := f.rebuild
	if len(corpora) > 0 {
		learn = f.learnOwn
	}
	if err := learn(cmd, &file, corpora); err != nil {
		return err
	}
	if err := replaceFile(f.output, file.Bytes()); err != nil {
		return err
	}
	f.Progress(fmt.Sprintf("wrote %d bytes", file.Len()))
	return nil
}

func (f *trainFlags) rebuild(cmd *cobra.Command, w io.Writer, _ []string) error {
	sources := train.Sources{Lang: f.lang, Data: os.DirFS(f.data), WordNet: os.DirFS(f.wordNet), Commercial: f.commercial}
	if f.checkpoints != "" {
		if err := os.MkdirAll(f.checkpoints, 0o755); err != nil {
			return err
		}
		sources.Checkpoints = checkpointFolder(f.checkpoints)
	}
	if f.export {
		return train.Export(cmd.Context(), w, sources, f.Options)
	}
	return train.Shipped(cmd.Context(), w, sources, f.Options)
}

func (f *trainFlags) learnOwn(cmd *cobra.Command, w io.Writer, corpora []string) error {
	own := train.Corpus{UseTrees: f.useTrees}
	lang := f.lang
	for doc, err := range readCorpus(cmd, corpora, corpus.Format(f.input)) {
		if err != nil {
			return err
		}
		own.Documents = append(own.Documents, doc)
		if f.lang != "auto" || strings.TrimSpace(doc.Text) == "" {
			continue
		}
		found := doc.Lang
		if found == "" || found == "auto" {
			if found, err = core.DetectLanguage(doc.Text); err != nil {
				return fmt.Errorf("document %q: %w", doc.ID, err)
			}
		}
		if lang != "auto" && found != lang {
			return fmt.Errorf("document %q is in %s and earlier ones in %s; train one language at a time, or give --lang", doc.ID, found, lang)
		}
		lang = found
	}
	if lang == "auto" {
		return errors.New("the corpus has no text")
	}
	base, err := f.baseWeights(lang)
	if err != nil {
		return err
	}
	if f.calibrate {
		return train.Calibrate(cmd.Context(), w, bytes.NewReader(base), own.Documents, f.Options)
	}
	own.Name = fmt.Sprintf("a corpus of %d documents", len(own.Documents))
	return train.Custom(cmd.Context(), w, bytes.NewReader(base), own, f.Options)
}

func (f *trainFlags) baseWeights(lang string) ([]byte, error) {
	if f.base == largeModel {
		return nil, usagef("--base takes small or a weight file; docs/large.md says how a large model is trained")
	}
	model, err := loadModel(f.base, lang)
	switch {
	case err != nil:
		return nil, err
	case model.Lang() != lang:
		return nil, fmt.Errorf("--base is a model of %s, and the corpus is in %s", model.Lang(), lang)
	case f.base == smallModel:
		return builtInWeights[lang], nil
	}
	return os.ReadFile(f.base)
}

// replaceFile writes beside the name and then renames, so that the name never holds half a file.
func replaceFile(name string, data []byte) error {
	file, err := os.CreateTemp(filepath.Dir(name), ".kadi-*")
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Chmod(0o644), file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), name)
	}
	if err != nil {
		_ = os.Remove(file.Name())
	}
	return err
}

type checkpointFolder string

func (c checkpointFolder) Load(name string) ([]byte, error) {
	data, err := os.ReadFile(filepath.Join(string(c), name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

func (c checkpointFolder) Save(name string, data []byte) error {
	return replaceFile(filepath.Join(string(c), name), data)
}
