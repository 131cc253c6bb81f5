package httpapi

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/internal/request"
)

// apiError is a failure as the caller sees it. Codes are for programs and stay; messages are for people.
type apiError struct {
	status        int
	code, message string
}

var (
	errNotFound     = apiError{http.StatusNotFound, "not_found", "there is no such path; " + openAPIPath + " lists them"}
	errUnauthorised = apiError{http.StatusUnauthorized, "unauthorized", "send this server's token as Authorization: Bearer TOKEN"}
	errInternal     = apiError{http.StatusInternalServerError, "internal", "a bug in Kadi stopped this request"}
)

func (e apiError) Error() string { return e.message }

func tooLargef(format string, args ...any) error {
	return apiError{http.StatusRequestEntityTooLarge, "too_large", fmt.Sprintf(format, args...)}
}

func (e apiError) response(envelope request.Envelope) (status int, body []byte) {
	// Strings, and values that were read as JSON, always encode.
	body, _ = request.Marshal(struct {
		ID    json.RawMessage `json:"id,omitempty"`
		Error string          `json:"error"`
		Code  string          `json:"code"`
		Meta  json.RawMessage `json:"meta,omitempty"`
	}{envelope.ID, e.message, e.code, envelope.Meta})
	return e.status, body
}

func classify(err error) apiError {
	if known, ok := errors.AsType[apiError](err); ok {
		return known
	}
	switch {
	case errors.Is(err, request.ErrMalformed):
		return apiError{http.StatusBadRequest, "malformed_request", err.Error()}
	case errors.Is(err, core.ErrOptions):
		return apiError{http.StatusBadRequest, "invalid_option", err.Error()}
	case errors.Is(err, core.ErrDocument):
		return apiError{http.StatusBadRequest, "invalid_document", err.Error()}
	case errors.Is(err, core.ErrLanguage), errors.Is(err, core.ErrNoModel):
		return apiError{http.StatusBadRequest, "unsupported_language", err.Error()}
	case errors.Is(err, core.ErrTooLarge):
		return apiError{http.StatusRequestEntityTooLarge, "too_large", err.Error()}
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return apiError{http.StatusServiceUnavailable, "timeout", "the server ran out of time; try again, or send a shorter text"}
	}
	return errInternal
}
