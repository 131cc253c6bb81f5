package main

import (
	"slices"
	"strconv"

	"github.com/vugu/vugu/js"
)

type choice struct{ value, label string }

const (
	chainsTab    = "chains"
	stepsTab     = "steps"
	compareTab   = "compare"
	rewrittenTab = "rewritten"
	sourceTab    = "json"

	limeric = "limeric"
)

// The first of each list is the default.
var (
	tabs       = []choice{{chainsTab, "Chains"}, {stepsTab, "Steps"}, {compareTab, "Compare"}, {rewrittenTab, "Rewritten"}, {sourceTab, "JSON"}}
	languages  = []choice{{"auto", "Auto"}, {"en", "English"}, {"hi", "Hindi"}}
	algorithms = []choice{{limeric, "LIMERIC"}, {"lappin-leass", "Lappin-Leass"}, {"centering", "Centering"}, {"recency", "Recency"}}
	beams      = []choice{{"0", "Default"}, {"1", "1 (greedy)"}, {"2", "2"}, {"4", "4"}, {"8", "8"}, {"16", "16"}, {"32", "32"}, {"64", "64"}}
	onces      = []choice{{"", "Every time"}, {"sentence", "Once a sentence"}, {"paragraph", "Once a paragraph"}}
	formats    = []choice{{"json", "JSON"}, {"conllu", "CoNLL-U"}, {"html", "HTML"}}
)

func labelOf(choices []choice, value string) string {
	if i := slices.IndexFunc(choices, func(c choice) bool { return c.value == value }); i >= 0 {
		return choices[i].label
	}
	return ""
}

// settings are the controls' values.
type settings struct {
	lang, algorithm, beam, once string
	// confidence is a percentage.
	confidence           int
	singletons, nominals bool
}

// read takes the valid strings of an object, which may come from a link, and gives
// defaults to what is still unset.
func (s *settings) read(object js.Value) {
	get := func(key string) (string, bool) {
		if object.Type() != js.TypeObject {
			return "", false
		}
		value := object.Get(key)
		return stringOf(value), value.Type() == js.TypeString
	}
	choose := func(field *string, key string, choices []choice) {
		if value, ok := get(key); ok && labelOf(choices, value) != "" {
			*field = value
		} else if *field == "" {
			*field = choices[0].value
		}
	}
	choose(&s.lang, "lang", languages)
	choose(&s.algorithm, "algorithm", algorithms)
	choose(&s.beam, "beam", beams)
	choose(&s.once, "once", onces)
	if value, ok := get("confidence"); ok {
		percent, _ := strconv.Atoi(value)
		s.confidence = min(max(percent, 0), 100)
	}
	if value, ok := get("singletons"); ok {
		s.singletons = value == "true"
	}
	if value, ok := get("nominals"); ok {
		s.nominals = value == "true"
	}
}

// shared is the form that read takes.
func (s *settings) shared() fields {
	return fields{
		"lang": s.lang, "algorithm": s.algorithm, "beam": s.beam, "once": s.once,
		"confidence": strconv.Itoa(s.confidence),
		"singletons": strconv.FormatBool(s.singletons), "nominals": strconv.FormatBool(s.nominals),
	}
}

// options are those of the JavaScript API, for an algorithm.
func (s *settings) options(algorithm string) fields {
	options := fields{"lang": s.lang, "algorithm": algorithm, "singletons": s.singletons}
	if algorithm == limeric {
		options["beam"], _ = strconv.Atoi(s.beam)
		if s.confidence > 0 {
			options["minConfidence"] = float64(s.confidence) / 100
		}
	}
	return options
}

// languageLabel makes the automatic choice show the language that was found.
func (a *app) languageLabel(c choice) string {
	if c.value == "auto" && a.settings.lang == "auto" && a.shown != nil {
		return c.label + ": " + labelOf(languages, a.shown.lang)
	}
	return c.label
}
