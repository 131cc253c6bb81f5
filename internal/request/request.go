// Package request is the JSON that every surface shares: a request in, and a response out in the caller's offsets.
package request

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/internal/offsets"
)

// ErrMalformed is a request that is not a JSON object of the right shape.
var ErrMalformed = errors.New("malformed request")

// Resolver is [core.Resolver], or something that loads models as they are needed.
type Resolver interface {
	Resolve(ctx context.Context, doc core.Document, opts core.Options) (*core.Result, error)
}

// Envelope is what a response hands back as the request had it.
type Envelope struct {
	ID   json.RawMessage `json:"id,omitempty"`
	Meta json.RawMessage `json:"meta,omitempty"`
}

// Request is a document, in bytes, and how to answer for it.
type Request struct {
	Envelope
	Document core.Document
	Offsets  offsets.Unit
	// Options and Rewriting are left at zero by [Decode].
	Options   core.Options
	Rewriting core.RewriteOptions
}

// New returns a request for a document that did not come as JSON.
func New(doc core.Document, unit offsets.Unit) *Request {
	r := &Request{Document: doc, Offsets: unit}
	if doc.ID != "" {
		r.ID, _ = Marshal(doc.ID) // a string always encodes
		r.ID = bytes.TrimSpace(r.ID)
	}
	return r
}

// Decode reads a record whose turns count in unit, and ignores every field that is not part of a document.
// Even with an error, the request has whatever of its Envelope could be read.
func Decode(data []byte, unit offsets.Unit) (*Request, error) {
	var fields struct {
		Envelope
		Text  *string     `json:"text"`
		Lang  string      `json:"lang"`
		Hints []core.Hint `json:"hints"`
		Turns []core.Turn `json:"turns"`
	}
	err := unmarshal(data, &fields)
	if !utf8.Valid(data) {
		if !utf8.Valid(fields.ID) {
			fields.ID = nil
		}
		return &Request{Envelope: Envelope{ID: fields.ID}}, fmt.Errorf("%w: it is not UTF-8", ErrMalformed)
	}
	r := &Request{Envelope: fields.Envelope, Offsets: unit}
	if err != nil {
		return r, err
	}
	if fields.Text == nil {
		return r, fmt.Errorf(`%w: it has no "text"`, ErrMalformed)
	}
	r.Document = core.Document{ID: r.Name(), Text: *fields.Text, Lang: fields.Lang, Hints: fields.Hints}
	if len(fields.Turns) > 0 {
		r.Document.Turns, err = r.index().Turns(fields.Turns)
	}
	return r, err
}

// DecodeWithOptions is [Decode] for a request with options beside its fields. Its "offsets" overrides unit.
func DecodeWithOptions(data []byte, unit offsets.Unit) (*Request, error) {
	var fields struct {
		core.Options
		Offsets offsets.Unit `json:"offsets"`
	}
	// Both kinds of options have a minConfidence, so one struct cannot embed the two.
	var rewriting core.RewriteOptions
	optionsErr := cmp.Or(unmarshal(data, &fields), unmarshal(data, &rewriting))
	optionsErr = cmp.Or(optionsErr, fields.Offsets.Validate())
	if optionsErr == nil && fields.Offsets != "" {
		unit = fields.Offsets
	}
	r, err := Decode(data, unit)
	r.Options, r.Rewriting = fields.Options, rewriting
	return r, cmp.Or(optionsErr, err)
}

// Name is the ID as text, whether the request had a string or some other value.
func (e Envelope) Name() string {
	var name string
	if json.Unmarshal(e.ID, &name) != nil {
		return string(e.ID)
	}
	return name
}

func (r *Request) index() *offsets.Index { return offsets.NewIndex(r.Document.Text, r.Offsets) }

// unmarshal words its errors in JSON's terms, not Go's.
func unmarshal(data []byte, fields any) error {
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), fields)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return fmt.Errorf(`%w: it must be a JSON object such as {"text": "..."}`, ErrMalformed)
		}
		field := mismatch.Field[strings.LastIndexByte(mismatch.Field, '.')+1:]
		return fmt.Errorf("%w: %q has a JSON %s where %s should be", ErrMalformed, field, mismatch.Value, describe(mismatch.Type.Kind()))
	}
	if err != nil {
		return fmt.Errorf("%w: it is not valid JSON: %w", ErrMalformed, err)
	}
	return nil
}

func describe(kind reflect.Kind) string {
	switch kind {
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Int:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	case reflect.Slice:
		return "an array"
	default:
		return "an object"
	}
}
