package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/internal/offsets"
	"github.com/kadi/kadi/internal/render"
	"github.com/kadi/kadi/internal/request"
)

// service answers the calls of one thread.
type service struct {
	models   map[string]*core.Model
	resolver *core.Resolver
	// explained is the latest run that explain made, from which it hands out a few steps at a time.
	explained *explainedRun
}

func newService() *service {
	return &service{models: map[string]*core.Model{}, resolver: core.NewResolver()}
}

// missingModel is the language whose weights JavaScript must load before it repeats a call.
type missingModel string

func (m missingModel) Error() string { return "no weights are loaded for " + string(m) }

// call takes a request as JSON or, to load weights, the language that they must have.
func (s *service) call(method, input string, weights []byte) (string, error) {
	if method == "load" {
		return s.load(input, weights)
	}
	data := []byte(input)
	r, err := request.DecodeWithOptions(data, offsets.UTF16)
	if err != nil {
		return "", err
	}
	if s.explained != nil && s.explained.document.Text != r.Document.Text {
		s.explained = nil
	}
	switch method {
	case "resolve":
		return encode(r.Resolve(context.Background(), s))
	case "rewrite":
		return encode(r.Rewrite(context.Background(), s))
	case "explain":
		return encode(s.explain(r, data))
	case "format":
		return s.format(r, data)
	}
	return "", fmt.Errorf("no method %q", method)
}

func encode(response any, err error) (string, error) {
	if err != nil {
		return "", err
	}
	data, err := request.Marshal(response)
	return string(data), err
}

func (s *service) load(lang string, weights []byte) (string, error) {
	model, err := core.Load(bytes.NewReader(weights))
	if err != nil {
		return "", err
	}
	if lang != "" && model.Lang() != lang {
		return "", fmt.Errorf("%w: it is for %q, but was given for %q", core.ErrWeights, model.Lang(), lang)
	}
	s.models[model.Lang()] = model
	s.resolver, s.explained = core.NewResolver(slices.Collect(maps.Values(s.models))...), nil
	return model.Lang(), nil
}

// Resolve makes the service a [request.Resolver].
func (s *service) Resolve(ctx context.Context, doc core.Document, opts core.Options) (*core.Result, error) {
	result, err := s.resolver.Resolve(ctx, doc, opts)
	if !errors.Is(err, core.ErrNoModel) {
		return result, err
	}
	lang := doc.Lang
	if lang == "" || lang == "auto" {
		if lang, err = core.DetectLanguage(doc.Text); err != nil {
			return nil, err
		}
	}
	return nil, missingModel(lang)
}

func (s *service) format(r *request.Request, data []byte) (string, error) {
	var fields struct{ Format string }
	if json.Unmarshal(data, &fields) != nil || fields.Format != "conllu" && fields.Format != "html" {
		return "", fmt.Errorf(`%w: format must be "conllu" or "html"`, core.ErrOptions)
	}
	r.Options.Syntax = fields.Format == "conllu"
	result, err := s.Resolve(context.Background(), r.Document, r.Options)
	if err != nil {
		return "", err
	}
	if fields.Format == "html" {
		return render.Page(r.Document.Text, result), nil
	}
	var out strings.Builder
	err = corpus.NewWriter(&out, corpus.CoNLLU).Write((&corpus.Document{Document: r.Document}).WithResult(result))
	return out.String(), err
}
