package main

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/internal/render"
)

type resolveCommand struct {
	filter
	colour string
}

func newResolveCommand() *cobra.Command {
	c := &resolveCommand{colour: "auto"}
	cmd := &cobra.Command{
		Use:   "resolve [FILE...]",
		Short: "Find the chains of mentions in texts",
		Long:  "Find the chains of mentions in each file, or in standard input. Files may be gzipped.",
		Example: `  echo "Anna left early. She was tired." | kadi resolve --explain
  kadi resolve --format html story.txt > story.html
  kadi resolve --input jsonl --format jsonl < texts.jsonl > chains.jsonl`,
		RunE: c.resolve,
	}
	c.addInputFlag(cmd)
	choiceFlag(cmd, &c.format, "format", "text|json|jsonl|conllu|conll|html", "output format, by default the input's")
	c.addChainFlags(cmd)
	cmd.Flags().BoolVar(&c.options.Explain, "explain", false, "tell, for each mention, the stack, the best moves and their reasons")
	cmd.Flags().BoolVar(&c.options.Syntax, "syntax", false, "add sentences, tags and trees to JSON")
	choiceFlag(cmd, &c.colour, "color", "auto|always|never", "when to colour text output")
	c.add(cmd)
	return cmd
}

func (c *resolveCommand) resolve(cmd *cobra.Command, args []string) error {
	if err := c.check(cmd); err != nil {
		return err
	}
	names := orStandardInput(args)
	c.format = cmp.Or(c.format, string(formatOf(names[0], c.input, plainText)))
	isColumns := c.format == string(corpus.CoNLLU) || c.format == string(corpus.CoNLL2012)
	switch {
	case c.options.Explain && (isColumns || c.format == "html"):
		return usagef("--explain needs --format text, json or jsonl")
	case c.options.Explain && c.options.Algorithm != core.Limeric:
		return usagef("--explain needs --algorithm limeric")
	case c.options.Syntax && (c.format == "text" || c.format == "html"):
		return usagef("--syntax needs --format json, jsonl or conllu")
	}
	c.options.Syntax = c.options.Syntax || isColumns
	resolver, err := openModels(c.models)
	if err != nil {
		return err
	}

	stdout, oneText := cmd.OutOrStdout(), c.isOneText(names)
	var out output
	switch c.format {
	case "text":
		out = chainsOutput(stdout, oneText, wantsColour(c.colour, isTerminal(stdout)))
	case "json", "jsonl":
		out = jsonOutput(stdout, c.format == "json", oneText, func(r *record, result *core.Result) any { return r.Resolved(result) })
	case "html":
		if err := writeString(stdout, render.PageStart); err != nil {
			return err
		}
		out = articlesOutput(stdout)
	default:
		out = columnsOutput(corpus.NewWriter(guarded(stdout), corpus.Format(c.format)))
	}
	return c.run(cmd, names, resolver, out)
}

func chainsOutput(w io.Writer, oneText, colour bool) output {
	separator := ""
	return output{prepare: func(r *record, result *core.Result) func() error {
		text := render.Text(r.Document.Text, result, colour)
		return func() error {
			if !oneText {
				text = fmt.Sprintf("%s==> %s <==\n%s", separator, render.Line(r.title()), text)
				separator = "\n"
			}
			return writeString(w, text)
		}
	}}
}

func (r *record) title() string {
	if r.line > 0 {
		return cmp.Or(r.Name(), fmt.Sprintf("%s, line %d", displayName(r.file), r.line))
	}
	return cmp.Or(r.Name(), displayName(r.file))
}

func articlesOutput(w io.Writer) output {
	return output{
		prepare: func(r *record, result *core.Result) func() error {
			article := render.Article(r.Document.Text, result)
			return func() error { return writeString(w, article) }
		},
		end: func() error { return writeString(w, render.PageEnd) },
	}
}

func columnsOutput(w *corpus.Writer) output {
	return output{prepare: func(r *record, result *core.Result) func() error {
		doc := cmp.Or(r.columns, &corpus.Document{Document: r.Document}).WithResult(result)
		return func() error { return w.Write(doc) }
	}}
}
