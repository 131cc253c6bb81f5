package request

import (
	"bytes"
	"context"
	"encoding/json"

	"github.com/kadi/kadi/core"
)

// Resolved is the response to a request to resolve. Its ID hides the result's, since it need not be a string.
type Resolved struct {
	ID json.RawMessage `json:"id,omitempty"`
	*core.Result
	Meta json.RawMessage `json:"meta,omitempty"`
}

// Resolve answers the request with its own options.
func (r *Request) Resolve(ctx context.Context, resolver Resolver) (Resolved, error) {
	result, err := resolver.Resolve(ctx, r.Document, r.Options)
	if err != nil {
		return Resolved{}, err
	}
	return r.Resolved(result), nil
}

// Resolved puts a result in the request's offsets. The result itself stays in bytes.
func (r *Request) Resolved(result *core.Result) Resolved {
	return Resolved{ID: r.ID, Result: r.index().Result(result), Meta: r.Meta}
}

// Rewritten is the response to a request to rewrite.
type Rewritten struct {
	ID json.RawMessage `json:"id,omitempty"`
	core.Rewritten
	Meta json.RawMessage `json:"meta,omitempty"`
}

// Rewrite answers the request with its own options. Its threshold holds back edits, and leaves the chains whole.
func (r *Request) Rewrite(ctx context.Context, resolver Resolver) (Rewritten, error) {
	if err := r.Rewriting.Validate(); err != nil {
		return Rewritten{}, err
	}
	options := r.Options
	options.MinConfidence, options.Explain, options.Syntax = 0, false, false
	result, err := resolver.Resolve(ctx, r.Document, options)
	if err != nil {
		return Rewritten{}, err
	}
	return r.Rewritten(core.Rewrite(result, r.Rewriting)), nil
}

// Rewritten puts a rewritten text's edits in the request's offsets.
func (r *Request) Rewritten(rewritten core.Rewritten) Rewritten {
	return Rewritten{ID: r.ID, Rewritten: r.index().Rewritten(rewritten), Meta: r.Meta}
}

// Marshal encodes a response as one line. It leaves <, > and & as they are, and escapes
// the control characters that JSON allows but that could drive a terminal.
func Marshal(response any) ([]byte, error) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(response); err != nil {
		return nil, err
	}
	return escapeControls(buffer.Bytes()), nil
}

// escapeControls escapes DEL and the C1 controls, which in JSON can stand only within strings.
func escapeControls(data []byte) []byte {
	const hex = "0123456789abcdef"
	var escaped []byte
	copied := 0
	for i, b := range data {
		start := i
		if 0x80 <= b && b <= 0x9f && i > 0 && data[i-1] == 0xc2 {
			start--
		} else if b != 0x7f {
			continue
		}
		escaped = append(append(escaped, data[copied:start]...), '\\', 'u', '0', '0', hex[b>>4], hex[b&15])
		copied = i + 1
	}
	if escaped == nil {
		return data
	}
	return append(escaped, data[copied:]...)
}
