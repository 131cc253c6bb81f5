package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/weights"
)

const smallModel, largeModel = "small", "large"

var builtInWeights = map[string][]byte{"en": weights.English, "hi": weights.Hindi}

// loadModel loads what a value of --model names. Only small and large need lang.
func loadModel(value, lang string) (*core.Model, error) {
	switch value {
	case smallModel:
		data, ok := builtInWeights[lang]
		if !ok {
			return nil, fmt.Errorf("%w: the built-in weights are for en and hi, not %q", core.ErrLanguage, lang)
		}
		return core.Load(bytes.NewReader(data))
	case largeModel:
		files, err := largeFiles()
		if err != nil {
			return nil, err
		}
		if value = files[lang]; value == "" {
			return nil, fmt.Errorf("%w: there is no large one for the language %q", core.ErrNoModel, lang)
		}
	}
	file, err := os.Open(value)
	if err != nil {
		return nil, fmt.Errorf("a model is small, large or a weight file: %w", err)
	}
	defer func() { _ = file.Close() }()
	model, err := core.Load(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", value, err)
	}
	return model, nil
}

// largeFiles finds the large model of each language that has one.
func largeFiles() (map[string]string, error) {
	folder := os.Getenv("KADI_LARGE")
	if folder == "" {
		program, err := os.Executable()
		if err != nil {
			return nil, err
		}
		folder = filepath.Join(filepath.Dir(program), "large")
	}
	files := map[string]string{}
	for lang := range builtInWeights {
		name := filepath.Join(folder, lang+".zst")
		if _, err := os.Stat(name); !errors.Is(err, fs.ErrNotExist) {
			files[lang] = name
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("there is no large model in %s; copy the files of Kadi's weights/large there, or set KADI_LARGE to their folder", folder)
	}
	return files, nil
}

// languagesOf lists those that small or large has a model for.
func languagesOf(size string) ([]string, error) {
	if size == smallModel {
		return slices.Sorted(maps.Keys(builtInWeights)), nil
	}
	files, err := largeFiles()
	return slices.Sorted(maps.Keys(files)), err
}

// models resolves in each language that --model gave, and loads small and large weights only when a document needs them.
type models map[string]func() (*core.Resolver, error)

// openModels loads weight files at once, so that a bad one fails before any input is read.
// A file never falls back on the built-in weights, whose licence may not be its own.
func openModels(values []string) (models, error) {
	m := models{}
	if len(values) == 0 {
		values = []string{smallModel}
	}
	// Large wins over small, and a file over both, whatever their order.
	for _, size := range []string{smallModel, largeModel} {
		if !slices.Contains(values, size) {
			continue
		}
		langs, err := languagesOf(size)
		if err != nil {
			return nil, err
		}
		for _, lang := range langs {
			m[lang] = sync.OnceValues(func() (*core.Resolver, error) {
				model, err := loadModel(size, lang)
				return core.NewResolver(model), err
			})
		}
	}
	for _, value := range values {
		if value == smallModel || value == largeModel {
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
