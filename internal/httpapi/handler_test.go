package httpapi

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/weights"
)

var english = sync.OnceValues(func() (*core.Model, error) { return core.Load(bytes.NewReader(weights.English)) })

func newHandler(t *testing.T, config Config) http.Handler {
	t.Helper()
	model, err := english()
	if err != nil {
		t.Fatal(err)
	}
	if config.Resolver == nil {
		config.Resolver = core.NewResolver(model)
	}
	h, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

// call sends "METHOD /path" with a body of unstated length, and headers as pairs.
func call(t *testing.T, h http.Handler, route, body string, headers ...string) *httptest.ResponseRecorder {
	t.Helper()
	method, path, _ := strings.Cut(route, " ")
	r := httptest.NewRequestWithContext(t.Context(), method, path, io.NopCloser(strings.NewReader(body)))
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w
}

const resolve = "POST /v1/resolve"

func TestResolvesInTheCallersOffsets(t *testing.T) {
	h := newHandler(t, Config{})
	for unit, want := range map[string]string{"": `"start":20,"end":23`, "utf16": `"start":21,"end":24`, "bytes": `"start":23,"end":26`} {
		w := call(t, h, resolve, `{"id":"a","text":"Anna left early. 😀  She was tired.","meta":[1],"offsets":"`+unit+`"}`)
		if got := w.Body.String(); w.Code != http.StatusOK || !strings.HasPrefix(got, `{"id":"a","lang":"en","chains":[{"id":1,"name":"Anna"`) ||
			!strings.Contains(got, want+`,"text":"She"`) || !strings.HasSuffix(got, `"meta":[1]}`+"\n") {
			t.Errorf("offsets %q: %d %s", unit, w.Code, got)
		}
	}
}

func TestRewrites(t *testing.T) {
	h := newHandler(t, Config{})
	for threshold, want := range map[string]string{
		"0": `{"id":7,"text":"😀 Anna left early. Anna was tired.","edits":[{"start":19,"end":22,"text":"Anna","chain":1}]}`,
		"1": `{"id":7,"text":"😀 Anna left early. She was tired.","edits":[]}`,
	} {
		w := call(t, h, "POST /v1/rewrite", `{"id":7,"text":"😀 Anna left early. She was tired.","minConfidence":`+threshold+`}`)
		if w.Body.String() != want+"\n" {
			t.Errorf("at %s: %s", threshold, w.Body)
		}
	}
}

func TestStatuses(t *testing.T) {
	h := newHandler(t, Config{MaxBodyBytes: 8000, MaxCostlyBytes: 64})
	sized := func(size int, options string) string {
		return `{"text":"` + strings.Repeat(" ", size) + `"` + options + `}`
	}
	for _, test := range []struct {
		route, body string
		status      int
		code        string
	}{
		{"GET /v1/health", "", 200, ""},
		{"GET /v1/openapi.json", "", 200, ""},
		{"GET /v2/resolve", "", 404, "not_found"},
		{"GET /v1/resolve", "", 405, "method_not_allowed"},
		{"POST /v1/health", "", 405, "method_not_allowed"},
		{resolve, "", 400, "malformed_request"},
		{resolve, `{"text":`, 400, "malformed_request"},
		{resolve, `{"text":"a","lang":"fr"}`, 400, "unsupported_language"},
		{resolve, `{"text":"Привет"}`, 400, "unsupported_language"},
		{resolve, `{"text":"वह आया"}`, 400, "unsupported_language"},
		{resolve, `{"text":"a","algorithm":"magic"}`, 400, "invalid_option"},
		{"POST /v1/rewrite", `{"text":"a","once":"ever"}`, 400, "invalid_option"},
		{resolve, `{"text":"a","beam":1000000}`, 400, "invalid_option"},
		{resolve, `{"text":"a","hints":[{"name":"a","is":"elf"}]}`, 400, "invalid_document"},
		{resolve, sized(8000-len(`{"text":""}`), ""), 200, ""},
		{resolve, sized(8001-len(`{"text":""}`), ""), 413, "too_large"},
		{resolve, sized(64, `,"explain":true,"search":"full"`), 200, ""},
		{resolve, sized(65, `,"explain":true`), 413, "too_large"},
		{resolve, sized(65, `,"search":"full"`), 413, "too_large"},
		{resolve, sized(65, `,"search":"depth","depth":60`), 200, ""},
		{resolve, sized(65, `,"search":"depth","depth":61`), 413, "too_large"},
		{resolve, sized(1000, `,"beam":64`), 200, ""},
		{resolve, sized(1001, `,"beam":64`), 413, "too_large"},
		{resolve, sized(9, `,"beam":64,"search":"full"`), 413, "too_large"},
		{resolve, sized(1, `,"hints":[{"name":"a","aliases":["b"`+strings.Repeat(`,"b"`, maxHintNames)+`]}]`), 413, "too_large"},
	} {
		w := call(t, h, test.route, test.body)
		var got struct{ Error, Code string }
		if err := json.Unmarshal(w.Body.Bytes(), &got); err != nil || w.Code != test.status || got.Code != test.code || (got.Error == "") != (got.Code == "") {
			t.Errorf("%s %.80q: %d %.200s", test.route, strings.ReplaceAll(test.body, " ", ""), w.Code, w.Body)
		}
		if test.status == http.StatusMethodNotAllowed && w.Header().Get("Allow") == "" {
			t.Errorf("%s: no Allow header", test.route)
		}
	}
}

func TestToken(t *testing.T) {
	h := newHandler(t, Config{Token: "sesame\n", Origins: []string{"*"}})
	for authorization, want := range map[string]int{"Bearer sesame": 200, "bearer sesame": 200, "": 401, "Bearer sesam": 401, "Basic sesame": 401} {
		if w := call(t, h, resolve, `{"text":""}`, "Authorization", authorization); w.Code != want || w.Header().Get(allowOriginHeader) != "*" {
			t.Errorf("%q: %d %v", authorization, w.Code, w.Header())
		}
	}
	for route, want := range map[string]int{"GET /v1/health": 200, "OPTIONS /v1/resolve": 204} {
		if w := call(t, h, route, ""); w.Code != want {
			t.Errorf("%s without the token: %d", route, w.Code)
		}
	}
}

func TestCORS(t *testing.T) {
	const site = "https://example.com"
	h := newHandler(t, Config{Origins: []string{" https://Example.com/"}})
	for origin, want := range map[string]string{site: site, site + ".evil.test": "", "null": ""} {
		header := call(t, h, "OPTIONS /v1/resolve", "", "Origin", origin).Header()
		if header.Get(allowOriginHeader) != want || header.Get("Vary") != "Origin" || (header.Get("Access-Control-Allow-Headers") == "") != (want == "") {
			t.Errorf("%s: %v", origin, header)
		}
	}
	if header := call(t, newHandler(t, Config{}), resolve, "", "Origin", site).Header(); header.Get(allowOriginHeader) != "" {
		t.Errorf("an origin is allowed by default: %v", header)
	}
	if _, err := New(Config{Origins: []string{"example.com"}}); err == nil {
		t.Error("an origin without a scheme was accepted")
	}
}

type panicking struct{}

func (panicking) Resolve(_ context.Context, doc core.Document, _ core.Options) (*core.Result, error) {
	panic(doc.Text)
}

func TestAPanicIsA500WithoutTheText(t *testing.T) {
	w := call(t, newHandler(t, Config{Resolver: panicking{}}), resolve, `{"text":"private"}`)
	if w.Code != http.StatusInternalServerError || strings.Contains(w.Body.String(), "private") {
		t.Errorf("%d %s", w.Code, w.Body)
	}
}

func TestOpenAPIHasEveryPathAndField(t *testing.T) {
	type schema struct {
		Ref        string `json:"$ref"`
		AllOf      []schema
		Properties map[string]any
	}
	var description struct {
		Paths      map[string]any
		Components struct{ Schemas map[string]schema }
	}
	if err := json.Unmarshal(openAPI, &description); err != nil {
		t.Fatal(err)
	}
	for path := range methods {
		if description.Paths[path] == nil {
			t.Errorf("%s is not described", path)
		}
	}
	var has func(s schema, field string) bool
	has = func(s schema, field string) bool {
		if s.Ref != "" {
			s = description.Components.Schemas[strings.TrimPrefix(s.Ref, "#/components/schemas/")]
		}
		return s.Properties[field] != nil || slices.ContainsFunc(s.AllOf, func(part schema) bool { return has(part, field) })
	}
	for name, value := range map[string]any{
		"Request": core.Document{}, "ResolveRequest": core.Options{}, "Hint": core.Hint{}, "Turn": core.Turn{},
		"Result": core.Result{}, "Chain": core.Chain{}, "Mention": core.Mention{}, "Sentence": core.Sentence{}, "Word": core.Word{},
		"RewriteRequest": core.RewriteOptions{}, "Rewritten": core.Rewritten{}, "Edit": core.Edit{},
		"Step": core.Step{}, "Cluster": core.Cluster{}, "Move": core.Move{}, "Reason": core.Reason{}, "Hypothesis": core.Hypothesis{},
	} {
		for _, field := range reflect.VisibleFields(reflect.TypeOf(value)) {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" && !has(description.Components.Schemas[name], key) {
				t.Errorf("%s lacks %s", name, key)
			}
		}
	}
}
