// Package httpapi is the HTTP API of kadi serve and of the Cloudflare Worker. docs/http.md describes it.
//
// For the Worker's sake the handler starts no goroutine or timer, waits for nothing but
// the request's body, writes each response in one call, and recovers from panics. It logs nothing.
package httpapi

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/kadi/kadi/internal/offsets"
	"github.com/kadi/kadi/internal/request"
)

// Config is the handler's settings. Only Resolver is required.
type Config struct {
	Resolver request.Resolver
	// Languages are what /v1/health reports.
	Languages []string
	// Origins may call the API from a browser, such as "https://example.com", or "*" for all.
	Origins []string
	// Token, if set, must come as a bearer token with each POST.
	Token string
	// MaxBodyBytes is [DefaultMaxBodyBytes] if 0.
	MaxBodyBytes int
	// MaxCostlyBytes is the longest text for which a request may ask for explanations or
	// a search deeper than the default. It is [DefaultMaxCostlyBytes] if 0.
	MaxCostlyBytes int
}

//go:embed openapi.json
var openAPI []byte

type handler struct{ Config }

// New returns the handler, or an error if a setting makes no sense.
func New(config Config) (http.Handler, error) {
	if config.MaxBodyBytes < 0 || config.MaxCostlyBytes < 0 {
		return nil, errors.New("a size limit cannot be negative")
	}
	config.MaxBodyBytes = cmp.Or(config.MaxBodyBytes, DefaultMaxBodyBytes)
	config.MaxCostlyBytes = cmp.Or(config.MaxCostlyBytes, DefaultMaxCostlyBytes)
	config.Token = strings.TrimSpace(config.Token)
	var err error
	config.Origins, err = cleanOrigins(config.Origins)
	return &handler{config}, err
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	h.allowOrigin(header, r.Header.Get("Origin"))
	status, body := h.respond(header, r)
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	if body != nil {
		header.Set("Content-Type", "application/json; charset=utf-8")
		header.Set("Content-Length", strconv.Itoa(len(body)))
	}
	w.WriteHeader(status)
	if body != nil && r.Method != http.MethodHead {
		// The only failure is a caller that has gone.
		_, _ = w.Write(body)
	}
}

func (h *handler) respond(header http.Header, r *http.Request) (status int, body []byte) {
	defer func() {
		// A panic's value could quote the text, so it goes nowhere.
		if recover() != nil {
			status, body = errInternal.response(request.Envelope{})
		}
	}()
	allowed, known := methods[r.URL.Path]
	switch {
	case !known:
		return errNotFound.response(request.Envelope{})
	case r.Method == http.MethodOptions:
		header.Set("Allow", allowed)
		allowPreflight(header, allowed)
		return http.StatusNoContent, nil
	case !slices.Contains(strings.Split(allowed, ", "), r.Method):
		header.Set("Allow", allowed)
		return apiError{http.StatusMethodNotAllowed, "method_not_allowed", "this path takes " + allowed}.response(request.Envelope{})
	case r.URL.Path == healthPath:
		return encode(health{Status: "ok", Languages: h.Languages, MaxBodyBytes: h.MaxBodyBytes})
	case r.URL.Path == openAPIPath:
		return http.StatusOK, openAPI
	case !h.authorised(r):
		header.Set("WWW-Authenticate", "Bearer")
		return errUnauthorised.response(request.Envelope{})
	}
	return h.answer(r)
}

const (
	resolvePath = "/v1/resolve"
	rewritePath = "/v1/rewrite"
	healthPath  = "/v1/health"
	openAPIPath = "/v1/openapi.json"
)

var methods = map[string]string{
	resolvePath: "POST, OPTIONS",
	rewritePath: "POST, OPTIONS",
	healthPath:  "GET, HEAD, OPTIONS",
	openAPIPath: "GET, HEAD, OPTIONS",
}

type health struct {
	Status       string   `json:"status"`
	Languages    []string `json:"languages,omitempty"`
	MaxBodyBytes int      `json:"maxBodyBytes"`
}

func (h *handler) authorised(r *http.Request) bool {
	if h.Token == "" {
		return true
	}
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	// Digests have one length, so the time taken says nothing of the token's.
	got, want := sha256.Sum256([]byte(strings.TrimSpace(token))), sha256.Sum256([]byte(h.Token))
	return subtle.ConstantTimeCompare(got[:], want[:]) == 1 && strings.EqualFold(scheme, "Bearer")
}

func (h *handler) answer(r *http.Request) (status int, body []byte) {
	data, err := h.readBody(r)
	if err != nil {
		return classify(err).response(request.Envelope{})
	}
	req, err := request.DecodeWithOptions(data, offsets.CodePoints)
	if err == nil {
		err = h.checkWork(req)
	}
	var response any
	if err == nil && r.URL.Path == rewritePath {
		response, err = req.Rewrite(r.Context(), h.Resolver)
	} else if err == nil {
		response, err = req.Resolve(r.Context(), h.Resolver)
	}
	if err != nil {
		return classify(err).response(req.Envelope)
	}
	return encode(response)
}

func (h *handler) readBody(r *http.Request) ([]byte, error) {
	tooLarge := tooLargef("the body may have %d bytes", h.MaxBodyBytes)
	if r.ContentLength > int64(h.MaxBodyBytes) {
		return nil, tooLarge
	}
	if r.Body == nil {
		return nil, nil
	}
	data, err := io.ReadAll(io.LimitReader(r.Body, int64(h.MaxBodyBytes)+1))
	if err != nil {
		return nil, fmt.Errorf("%w: its body was cut off or came too slowly", request.ErrMalformed)
	}
	if len(data) > h.MaxBodyBytes {
		return nil, tooLarge
	}
	return data, nil
}

func encode(response any) (status int, body []byte) {
	body, err := request.Marshal(response)
	if err != nil {
		return errInternal.response(request.Envelope{})
	}
	return http.StatusOK, body
}
