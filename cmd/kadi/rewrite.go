package main

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kadi/kadi/core"
)

type rewriteCommand struct {
	filter
	rewriting     core.RewriteOptions
	minConfidence float64
}

func newRewriteCommand() *cobra.Command {
	c := &rewriteCommand{filter: filter{format: "text"}}
	cmd := &cobra.Command{
		Use:   "rewrite [FILE...]",
		Short: "Replace pronouns with what they refer to",
		Long:  "Replace third-person pronouns with names, in each file or in standard input, and keep every other byte.",
		Example: `  echo "Marta parked outside. Her car was dusty." | kadi rewrite
  kadi rewrite --once paragraph --format jsonl texts.jsonl`,
		RunE: c.rewrite,
	}
	c.addInputFlag(cmd)
	choiceFlag(cmd, &c.format, "format", "text|json|jsonl", "output format")
	cmd.Flags().Float64Var(&c.minConfidence, "min-confidence", 0, "leave a pronoun alone if its link is less sure than `P`; 0 holds none back (default: a threshold chosen for precision)")
	choiceFlag(cmd, &c.rewriting.Once, "once", "sentence|paragraph", "name an entity only where this unit has not named it yet")
	cmd.Flags().BoolVar(&c.rewriting.Nominals, "nominals", false, `also replace phrases such as "the company" with a name`)
	c.add(cmd)
	return cmd
}

func (c *rewriteCommand) rewrite(cmd *cobra.Command, args []string) error {
	if cmd.Flags().Changed("min-confidence") {
		c.rewriting.MinConfidence = &c.minConfidence
	}
	if err := c.rewriting.Validate(); err != nil {
		return usageError{err}
	}
	if err := c.check(cmd); err != nil {
		return err
	}
	resolver, err := openModels(c.models)
	if err != nil {
		return err
	}
	names := orStandardInput(args)
	if c.format == "text" {
		return c.run(cmd, names, resolver, c.textOutput(guarded(cmd.OutOrStdout()), c.isOneText(names)))
	}
	return c.run(cmd, names, resolver, jsonOutput(cmd.OutOrStdout(), c.format == "json", c.isOneText(names),
		func(r *record, result *core.Result) any { return r.Rewritten(core.Rewrite(result, c.rewriting)) }))
}

func (c *rewriteCommand) textOutput(w io.Writer, oneText bool) output {
	return output{prepare: func(_ *record, result *core.Result) func() error {
		text := core.Rewrite(result, c.rewriting).Text
		if !oneText && !strings.HasSuffix(text, "\n") {
			text += "\n"
		}
		return func() error { return writeString(w, text) }
	}}
}
