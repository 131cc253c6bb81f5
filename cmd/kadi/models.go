package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/weights"
)

const smallModel = "small"

var builtInWeights = map[string][]byte{"en": weights.English, "hi": weights.Hindi}

// loadModel loads what a value of --model names. Only the built-in weights need lang.
func loadModel(value, lang string) (*core.Model, error) {
	switch value {
	case smallModel:
		data, ok := builtInWeights[lang]
		if !ok {
			return nil, fmt.Errorf("%w: the built-in weights are for en and hi, not %q", core.ErrLanguage, lang)
		}
		return core.Load(bytes.NewReader(data))
	case "large":
		return nil, usagef("there is no large model yet; use --model small, which is built in, or --model FILE")
	}
	file, err := os.Open(value)
	if err != nil {
		return nil, fmt.Errorf("a model is small or a weight file: %w", err)
	}
	defer func() { _ = file.Close() }()
	model, err := core.Load(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", value, err)
	}
	return model, nil
}

// models resolves in each language that --model gave, and loads built-in weights only when a document needs them.
type models map[string]func() (*core.Resolver, error)

// openModels loads weight files at once, so that a bad one fails before any input is read.
// A file never falls back on the built-in weights, whose licence may not be its own.
func openModels(values []string) (models, error) {
	m := models{}
	if len(values) == 0 || slices.Contains(values, smallModel) {
		for lang := range builtInWeights {
			m[lang] = sync.OnceValues(func() (*core.Resolver, error) {
				model, err := loadModel(smallModel, lang)
				if err != nil {
					return nil, err
				}
				return core.NewResolver(model), nil
			})
		}
	}
	for _, value := range values {
		if value == smallModel {
			continue
		}
		model, err := loadModel(value, "")
		if err != nil {
			return nil, err
		}
		resolver := core.NewResolver(model)
		m[model.Lang()] = func() (*core.Resolver, error) { return resolver, nil }
	}
	return m, nil
}

func (m models) languages() []string { return slices.Sorted(maps.Keys(m)) }

// Resolve is [core.Resolver.Resolve].
func (m models) Resolve(ctx context.Context, doc core.Document, opts core.Options) (*core.Result, error) {
	lang := doc.Lang
	if lang == "" || lang == "auto" {
		// Where this fails, the resolver without models below gives the reason.
		lang, _ = core.DetectLanguage(doc.Text)
		if m[lang] == nil && !strings.ContainsFunc(doc.Text, unicode.IsLetter) {
			// Text without letters counts as English, but any model can answer for it.
			lang = m.languages()[0]
		}
	}
	load, ok := m[lang]
	if !ok {
		result, err := core.NewResolver().Resolve(ctx, doc, opts)
		if errors.Is(err, core.ErrNoModel) {
			err = fmt.Errorf("%w; add --model small for the built-in weights", err)
		}
		return result, err
	}
	resolver, err := load()
	if err != nil {
		return nil, err
	}
	doc.Lang = lang
	return resolver.Resolve(ctx, doc, opts)
}
