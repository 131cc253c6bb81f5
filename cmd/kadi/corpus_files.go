package main

import (
	"fmt"
	"iter"

	"github.com/spf13/cobra"

	"github.com/kadi/kadi/core/corpus"
)

// readCorpus yields the labelled documents of the named files, and stops at the first error,
// which names its file. An empty format goes by each name's ending.
func readCorpus(cmd *cobra.Command, names []string, format corpus.Format) iter.Seq2[*corpus.Document, error] {
	return func(yield func(*corpus.Document, error) bool) {
		for _, name := range names {
			if !readCorpusFile(cmd, name, formatOf(name, format, ""), yield) {
				return
			}
		}
	}
}

func readCorpusFile(cmd *cobra.Command, name string, format corpus.Format, yield func(*corpus.Document, error) bool) bool {
	fail := func(err error) bool {
		yield(nil, fmt.Errorf("%s: %w", displayName(name), err))
		return false
	}
	in, err := openInput(name, cmd.InOrStdin())
	if err != nil {
		return fail(err)
	}
	defer in.close()
	if format == "" {
		return fail(usagef("its name does not tell its format; give --input jsonl, conllu or conll"))
	}
	for doc, err := range corpus.Read(in, format) {
		if err != nil {
			return fail(err)
		}
		if !yield(doc, nil) {
			return false
		}
	}
	return true
}
