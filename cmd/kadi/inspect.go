package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/internal/render"
)

type inspectCommand struct {
	models       []string
	lang, format string
}

// inspection is one model's description, and its JSON.
type inspection struct {
	Model string `json:"model"`
	core.Info
}

func newInspectCommand() *cobra.Command {
	c := &inspectCommand{format: "text"}
	cmd := &cobra.Command{
		Use:     "inspect [FILE...]",
		Short:   "Describe a weight file",
		Long:    "Describe weight files, or the built-in weights: their licence, sources, sections and feature families.",
		Example: "  kadi inspect --lang hi\n  kadi inspect --format json mine.zst",
		RunE:    c.inspect,
	}
	addModelFlag(cmd, &c.models)
	choiceFlag(cmd, &c.lang, "lang", "en|hi", "describe the built-in weights of one language")
	choiceFlag(cmd, &c.format, "format", "text|json", "output format")
	return cmd
}

func (c *inspectCommand) inspect(cmd *cobra.Command, args []string) error {
	values := slices.Concat(args, c.models)
	if len(values) == 0 {
		values = []string{smallModel}
	}
	var inspections []inspection
	for _, value := range values {
		langs := []string{c.lang}
		if (value == smallModel || value == largeModel) && c.lang == "" {
			var err error
			if langs, err = languagesOf(value); err != nil {
				return err
			}
		}
		for _, lang := range langs {
			model, err := loadModel(value, lang)
			if err != nil {
				return err
			}
			inspections = append(inspections, inspection{value, model.Info()})
		}
	}
	if c.format == "json" {
		if len(inspections) == 1 {
			return printJSON(cmd.OutOrStdout(), inspections[0])
		}
		return printJSON(cmd.OutOrStdout(), inspections)
	}
	var texts []string
	for _, i := range inspections {
		texts = append(texts, i.text())
	}
	return writeString(cmd.OutOrStdout(), strings.Join(texts, "\n"))
}

func (i inspection) text() string {
	var text strings.Builder
	field := func(name string, values ...string) {
		for _, value := range values {
			fmt.Fprintf(&text, "%-10s%s\n", name, render.Line(value))
			name = ""
		}
	}
	field("Model", i.Model)
	field("Language", i.Lang)
	field("Format", fmt.Sprint(i.Format))
	field("Checksum", i.Checksum)
	field("Licence", i.Licence)
	field("Sources", i.Sources...)
	field("Features", strings.Join(i.Features, ", "))

	var sections, families table
	sections.add("Section", "Bytes, uncompressed")
	for _, section := range i.Sections {
		sections.add(section.Name, section.Bytes)
	}
	families.add("Feature family", "Features seen", "With a weight", "Mean magnitude")
	for _, family := range i.Families {
		families.add(family.Name, family.Features, family.NonZero, family.MeanMagnitude)
	}
	return text.String() + "\n" + sections.String() + "\n" + families.String()
}
