package main

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/internal/offsets"
	"github.com/kadi/kadi/internal/request"
)

// explainReach is how many bytes around the wanted steps are explained with them, for the next calls.
const explainReach = 2000

// explainedRun has a step for every mention, of which only some are filled in.
type explainedRun struct {
	document core.Document
	options  core.Options
	steps    []core.Step
}

type explanation struct {
	First int         `json:"first"`
	Total int         `json:"total"`
	Steps []core.Step `json:"steps"`
}

func (s *service) explain(r *request.Request, data []byte) (*explanation, error) {
	which := struct {
		First, Count int
		Mention      *core.Span
	}{Count: 1}
	if json.Unmarshal(data, &which) != nil || which.First < 0 || which.Count < 0 {
		return nil, fmt.Errorf("%w: first and count must be whole numbers from 0, and mention a span", core.ErrOptions)
	}
	index := offsets.NewIndex(r.Document.Text, r.Offsets)
	var mention core.Span
	var err error
	if which.Mention != nil {
		if mention, err = index.SpanToBytes(*which.Mention); err != nil {
			return nil, err
		}
	}
	if s.explained == nil || s.explained.options != r.Options || !reflect.DeepEqual(s.explained.document, r.Document) {
		if err := s.explainAround(r, mention); err != nil {
			return nil, err
		}
	}
	steps := s.explained.steps
	first := min(which.First, len(steps))
	if which.Mention != nil {
		if first = slices.IndexFunc(steps, func(step core.Step) bool { return step.Span == mention }); first < 0 {
			first = len(steps)
		}
	}
	end := first + min(which.Count, len(steps)-first)
	if slices.ContainsFunc(steps[first:end], func(step core.Step) bool { return step.Moves == nil }) {
		if err := s.explainAround(r, core.Span{Start: steps[first].Start, End: steps[end-1].End}); err != nil {
			return nil, err
		}
	}
	chosen := append([]core.Step{}, s.explained.steps[first:end]...)
	return &explanation{first, len(steps), index.Result(&core.Result{Steps: chosen}).Steps}, nil
}

func (s *service) explainAround(r *request.Request, span core.Span) error {
	options := r.Options
	options.Explain, options.ExplainWithin = true, core.Span{Start: span.Start - explainReach, End: span.End + explainReach}
	result, err := s.Resolve(context.Background(), r.Document, options)
	if err == nil {
		s.explained = &explainedRun{r.Document, r.Options, result.Steps}
	}
	return err
}
