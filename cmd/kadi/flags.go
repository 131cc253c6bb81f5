package main

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/internal/offsets"
)

// choice is a flag that takes one of a few words.
type choice[T ~string] struct {
	value *T
	words []string
}

func (c choice[T]) String() string { return string(*c.value) }
func (c choice[T]) Type() string   { return "WORD" }

func (c choice[T]) Set(word string) error {
	if !slices.Contains(c.words, word) {
		return fmt.Errorf("choose from %s", strings.Join(c.words, ", "))
	}
	*c.value = T(word)
	return nil
}

// choiceFlag adds a flag whose default is what value holds now. Its words are separated by bars.
func choiceFlag[T ~string](cmd *cobra.Command, value *T, name, words, usage string) {
	c := choice[T]{value, strings.Split(words, "|")}
	cmd.Flags().Var(c, name, usage+": "+strings.Join(c.words, ", "))
	// This fails only for a flag that is missing or already has completions.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(c.words, cobra.ShellCompDirectiveNoFileComp))
}

// resolverFlags are the flags of every command that runs a model over documents.
type resolverFlags struct {
	models  []string
	lang    string
	options core.Options
	offsets offsets.Unit
	jobs    int
	quiet   bool

	kinds, aliases []string
	hintFile       string
	hints          []core.Hint
}

func addModelFlag(cmd *cobra.Command, models *[]string) {
	cmd.Flags().StringArrayVar(models, "model", nil, "small for the built-in weights, large for more accurate and slower ones, or a weight `FILE`; repeat it for another language (default small)")
}

func (f *resolverFlags) add(cmd *cobra.Command) {
	f.lang, f.offsets, f.options.Algorithm, f.options.Search = "auto", offsets.CodePoints, core.Limeric, core.SearchIndexed
	flags := cmd.Flags()
	flags.SortFlags = false
	choiceFlag(cmd, &f.offsets, "offsets", "codepoints|bytes|utf16", "what offsets in JSON count")
	choiceFlag(cmd, &f.lang, "lang", "auto|en|hi", "language of documents that name none")
	addModelFlag(cmd, &f.models)
	flags.StringArrayVar(&f.kinds, "hint", nil, "`NAME=KIND` says that a name is a woman, man, person, group or thing; repeatable")
	flags.StringArrayVar(&f.aliases, "alias", nil, "`NAME=OTHER` says that two names are one entity; repeatable")
	flags.StringVar(&f.hintFile, "hints", "", "a JSON `FILE` of hints: [{\"name\", \"is\", \"aliases\"}, ...]")
	choiceFlag(cmd, &f.options.Algorithm, "algorithm", "limeric|lappin-leass|centering|recency", "how to link mentions")
	flags.StringVar(&f.options.Agreement, "agreement", "", "`LIST` of what the algorithms other than limeric enforce, or none (default gender,number,animacy)")
	flags.IntVar(&f.options.Beam, "beam", 0, fmt.Sprintf("keep `N` stacks, from 1 (greedy) to %d; 0 is the default width", core.MaxBeam))
	flags.Float64Var(&f.options.BeamThreshold, "beam-threshold", 0, "drop a stack that is this `SCORE` behind the best; 0 is the default threshold")
	choiceFlag(cmd, &f.options.Search, "search", "indexed|full|depth", "which clusters to try for a mention")
	flags.IntVar(&f.options.Depth, "depth", 0, "try the top `N` clusters; implies --search depth (default 60)")
	flags.BoolVar(&f.options.UseTrees, "use-trees", false, "take tags and trees from CoNLL-U input")
	flags.IntVarP(&f.jobs, "jobs", "j", runtime.GOMAXPROCS(0), "work on `N` documents at a time")
	flags.BoolVarP(&f.quiet, "quiet", "q", false, "show no progress bar")
}

func (f *resolverFlags) addChainFlags(cmd *cobra.Command) {
	cmd.Flags().Float64Var(&f.options.MinConfidence, "min-confidence", 0, "leave out links less sure than `P`, from 0 to 1")
	cmd.Flags().BoolVar(&f.options.Singletons, "singletons", false, "keep entities that are mentioned once")
}

// maxJobs is far above any machine's cores, and keeps a slip of the finger from reserving all memory.
const maxJobs = 4096

// check validates the flags and gathers the hints.
func (f *resolverFlags) check(cmd *cobra.Command) error {
	if f.jobs < 1 || f.jobs > maxJobs {
		return usagef("--jobs must be from 1 to %d", maxJobs)
	}
	if f.options.Depth != 0 && !cmd.Flags().Changed("search") {
		f.options.Search = core.SearchDepth
	}
	if err := f.options.Validate(); err != nil {
		return usageError{err}
	}
	if f.hintFile != "" {
		data, err := os.ReadFile(f.hintFile)
		if err != nil {
			return err
		}
		if err := json.Unmarshal([]byte(strings.TrimPrefix(string(data), byteOrderMark)), &f.hints); err != nil {
			return fmt.Errorf(`%s is not a JSON array such as [{"name": "Kim", "is": "woman"}]: %w`, f.hintFile, err)
		}
	}
	for _, flag := range f.kinds {
		hint, kind := f.hintFor(flag)
		if hint == nil || !slices.Contains([]string{"woman", "man", "person", "group", "thing"}, kind) {
			return usagef("--hint %q is not NAME=woman, man, person, group or thing", flag)
		}
		hint.Is = kind
	}
	for _, flag := range f.aliases {
		hint, alias := f.hintFor(flag)
		if hint == nil {
			return usagef("--alias %q is not NAME=OTHER", flag)
		}
		hint.Aliases = append(hint.Aliases, alias)
	}
	return nil
}

// hintFor splits NAME=VALUE and finds or adds the name's hint, which is nil if either side is empty.
func (f *resolverFlags) hintFor(flag string) (*core.Hint, string) {
	name, value, _ := strings.Cut(flag, "=")
	if name, value = strings.TrimSpace(name), strings.TrimSpace(value); name == "" || value == "" {
		return nil, ""
	}
	i := slices.IndexFunc(f.hints, func(h core.Hint) bool { return h.Name == name })
	if i < 0 {
		i, f.hints = len(f.hints), append(f.hints, core.Hint{Name: name})
	}
	return &f.hints[i], value
}

// complete adds what the flags say about every document. A document's own language and hints win.
func (f *resolverFlags) complete(doc *core.Document) {
	if doc.Lang == "" || doc.Lang == "auto" {
		doc.Lang = f.lang
	}
	doc.Hints = slices.Clip(doc.Hints)
	own := doc.Hints
	for _, hint := range f.hints {
		if !slices.ContainsFunc(own, func(h core.Hint) bool { return h.Name == hint.Name }) {
			doc.Hints = append(doc.Hints, hint)
		}
	}
}
