package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/metric"
)

type evalCommand struct {
	resolverFlags
	input                           corpus.Format
	format, match, response         string
	useTokens, useSpeakers          bool
	byDocument, errors, calibration bool
}

// evaluation is what eval reports, and its JSON.
type evaluation struct {
	metric.Report
	Syntax      *metric.SyntaxReport      `json:"syntax,omitempty"`
	Errors      *metric.Errors            `json:"errors,omitempty"`
	Calibration *metric.CalibrationReport `json:"calibration,omitempty"`
	Thresholds  []thresholdScores         `json:"thresholds,omitempty"`
	ByDocument  []documentScores          `json:"byDocument,omitempty"`
}

type documentScores struct {
	ID string `json:"id"`
	metric.Report
}

// thresholdScores are those of a run with one value of --min-confidence.
type thresholdScores struct {
	MinConfidence float64      `json:"minConfidence"`
	Links         metric.Score `json:"links"`
	metric.Report
}

// prediction is the answer for one document. Its result is nil if a response file has only chains.
type prediction struct {
	chains [][]corpus.Mention
	result *core.Result
}

func newEvalCommand() *cobra.Command {
	c := &evalCommand{format: "text", match: "both"}
	cmd := &cobra.Command{
		Use:   "eval [CORPUS...]",
		Short: "Score a model, or a file of answers, on a labelled corpus",
		Long: "Score a model on a labelled corpus, from its raw text, or score the answers in a --response file against it.\n" +
			"On a corpus with trees, a model's sentences, tokens, tags and trees are scored too.",
		Example: `  kadi eval dev.conllu.gz
  kadi eval --errors --calibration --format json dev.jsonl
  kadi eval key.conll --response system.conll`,
		RunE: c.eval,
	}
	flags := cmd.Flags()
	choiceFlag(cmd, &c.input, "input", "jsonl|conllu|conll", "corpus format, by default from the file's ending")
	choiceFlag(cmd, &c.format, "format", "text|json", "output format")
	flags.StringVar(&c.response, "response", "", "score the answers in this `FILE`, and run no model")
	choiceFlag(cmd, &c.match, "match", "both|exact|head", "how to pair mentions")
	flags.BoolVar(&c.byDocument, "by-document", false, "score each document too")
	flags.BoolVar(&c.errors, "errors", false, "count errors in Kummerfeld and Klein's categories")
	flags.BoolVar(&c.calibration, "calibration", false, "compare confidence with accuracy, and score each --min-confidence")
	flags.BoolVar(&c.useTokens, "use-tokens", false, "give the model the corpus's sentences and tokens")
	flags.BoolVar(&c.useSpeakers, "use-speakers", false, "give the model the corpus's speakers")
	c.addChainFlags(cmd)
	c.add(cmd)
	for _, name := range []string{
		"model", "algorithm", "agreement", "beam", "beam-threshold", "search", "depth", "min-confidence",
		"use-tokens", "use-trees", "use-speakers", "hint", "alias", "hints",
	} {
		cmd.MarkFlagsMutuallyExclusive("response", name)
	}
	return cmd
}

func (c *evalCommand) eval(cmd *cobra.Command, args []string) error {
	if err := c.check(cmd); err != nil {
		return err
	}
	if len(args) == 0 && c.input == "" {
		return usagef("name a corpus file, or give --input to read one from standard input")
	}
	if c.calibration && c.options.Algorithm != core.Limeric {
		return usagef("--calibration needs --algorithm limeric, as the others give no confidence")
	}
	names := orStandardInput(args)
	key, err := c.readKey(cmd, names)
	if err != nil {
		return err
	}
	var report *evaluation
	if c.response == "" {
		report, err = c.scoreModel(cmd, key)
	} else {
		report, err = c.scoreResponse(cmd, key, formatOf(c.response, "", formatOf(names[0], c.input, "")))
	}
	if err != nil {
		return err
	}
	if c.format == "json" {
		return printJSON(cmd.OutOrStdout(), report)
	}
	return writeString(cmd.OutOrStdout(), report.text())
}

// documentName names a document that has no ID as [corpus.Writer] does, by its place.
func documentName(id string, index int) string {
	return cmp.Or(id, fmt.Sprintf("document-%d", index+1))
}

func hasLabels(doc *corpus.Document) bool { return len(doc.Chains) > 0 || doc.Probe != nil }

func (c *evalCommand) readKey(cmd *cobra.Command, names []string) ([]*corpus.Document, error) {
	var key []*corpus.Document
	seen := map[string]bool{}
	for doc, err := range readCorpus(cmd, names, c.input) {
		if err != nil {
			return nil, err
		}
		if doc.ID = documentName(doc.ID, len(key)); seen[doc.ID] {
			return nil, fmt.Errorf("the corpus has two documents named %q; a file of answers goes after --response", doc.ID)
		}
		seen[doc.ID] = true
		key = append(key, doc)
	}
	scoresTrees := c.response == "" && !c.options.UseTrees && slices.ContainsFunc(key, (*corpus.Document).HasTrees)
	if !scoresTrees && !slices.ContainsFunc(key, hasLabels) {
		return nil, errors.New(`the corpus has no chains to score against ("clusters" in JSON Lines, Entity= in CoNLL-U)`)
	}
	return key, nil
}

func (c *evalCommand) scoreResponse(cmd *cobra.Command, key []*corpus.Document, format corpus.Format) (*evaluation, error) {
	predictions, err := readResponse(cmd, c.response, format, c.offsets, key)
	if err != nil {
		return nil, err
	}
	return c.score(key, predictions)
}

// thresholds are the values of --min-confidence that --calibration tries.
var thresholds = []float64{0, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95}

func (c *evalCommand) scoreModel(cmd *cobra.Command, key []*corpus.Document) (*evaluation, error) {
	resolver, err := openModels(c.models)
	if err != nil {
		return nil, err
	}
	predictions, err := c.predict(cmd, resolver, key, c.options)
	if err != nil {
		return nil, err
	}
	report, err := c.score(key, predictions)
	if err != nil || !c.calibration {
		return report, err
	}
	for _, threshold := range thresholds {
		options := c.options
		options.MinConfidence = threshold
		if predictions, err = c.predict(cmd, resolver, key, options); err != nil {
			return nil, err
		}
		scores, err := c.score(key, predictions)
		if err != nil {
			return nil, err
		}
		report.Thresholds = append(report.Thresholds, thresholdScores{threshold, scores.Calibration.Links, scores.Report})
	}
	return report, nil
}

func (c *evalCommand) predict(cmd *cobra.Command, resolver models, key []*corpus.Document, options core.Options) ([]prediction, error) {
	type outcome struct {
		result *core.Result
		err    error
	}
	work := func(ctx context.Context, gold *corpus.Document) outcome {
		doc, options := gold.Document, options
		options.Syntax = gold.HasTrees() && !options.UseTrees
		if c.useTokens && len(doc.Sentences) == 0 && doc.Text != "" {
			return outcome{err: errors.New("--use-tokens needs a corpus in conllu or conll")}
		}
		if !c.useTokens && !options.UseTrees {
			doc.Sentences = nil
		}
		if !c.useSpeakers {
			doc.Turns = nil
		}
		c.complete(&doc)
		result, err := resolver.Resolve(ctx, doc, options)
		return outcome{result, err}
	}
	var bar *progress
	if !c.quiet {
		bar = newProgress(cmd.ErrOrStderr(), int64(len(key)))
	}
	defer bar.clear()
	var predictions []prediction
	for o := range inOrder(cmd.Context(), c.jobs, slices.Values(key), work) {
		if o.err != nil {
			return nil, fmt.Errorf("document %q: %w", key[len(predictions)].ID, o.err)
		}
		predictions = append(predictions, prediction{corpus.ChainsOf(o.result), o.result})
		bar.show(int64(len(predictions)), fmt.Sprintf("%d documents", len(predictions)))
	}
	return predictions, cmd.Context().Err()
}

func (c *evalCommand) score(key []*corpus.Document, predictions []prediction) (*evaluation, error) {
	report := &evaluation{Report: metric.Report{Documents: len(key)}}
	if c.response == "" && !c.options.UseTrees && slices.ContainsFunc(key, (*corpus.Document).HasTrees) {
		var syntax metric.Syntax
		for i, gold := range key {
			if gold.HasTrees() {
				syntax.Add(gold.Sentences, predictions[i].result.Sentences)
			}
		}
		report.Syntax = new(syntax.Report())
	}
	if (c.errors || c.calibration) && !slices.ContainsFunc(key, func(d *corpus.Document) bool { return len(d.Chains) > 0 }) {
		return nil, errors.New("--errors and --calibration need a corpus with whole chains")
	}
	if !slices.ContainsFunc(key, hasLabels) {
		return report, nil
	}

	scorer := metric.Scorer{Singletons: c.options.Singletons}
	var categories metric.Errors
	var calibration metric.Calibration
	for i, gold := range key {
		scorer.Add(gold, predictions[i].chains)
		if c.byDocument {
			alone := metric.Scorer{Singletons: c.options.Singletons}
			alone.Add(gold, predictions[i].chains)
			report.ByDocument = append(report.ByDocument, documentScores{gold.ID, c.matching(alone.Report())})
		}
		if c.errors && gold.Probe == nil {
			categories.Add(gold, predictions[i].chains)
			report.Errors = &categories
		}
		if c.calibration && gold.Probe == nil {
			if predictions[i].result == nil {
				return nil, errors.New("--calibration needs a response with confidences, as kadi resolve --format jsonl writes")
			}
			calibration.Add(gold, predictions[i].result)
		}
	}
	if c.calibration {
		report.Calibration = new(calibration.Report())
	}
	if report.Report = c.matching(scorer.Report()); c.match == "head" && report.Head == nil {
		return nil, errors.New("--match head needs a corpus with heads or trees")
	}
	return report, nil
}

// matching drops the scores that --match did not ask for.
func (c *evalCommand) matching(report metric.Report) metric.Report {
	switch c.match {
	case "exact":
		report.Head = nil
	case "head":
		report.Exact = nil
	}
	return report
}
