package main

import (
	"bytes"
	"io"
	"net/http"
	"strings"
	"syscall/js"

	"github.com/kadi/kadi/internal/request"
)

// The streams of syumai/workers assume a new instance for each request: they lose requests that
// overlap, and panic on a second response. These methods of its internal types go around them.
type (
	rawBodyReader interface{ GetRawJSBody() js.Value }
	rawBodyWriter interface{ WriteRawJSBody(js.Value) }
)

// buffered gives a handler the body that index.js has read, and hands its response back whole.
// A request thus runs from start to end without yielding to JavaScript.
func buffered(handler http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if raw, ok := r.Body.(rawBodyReader); ok {
			array := raw.GetRawJSBody()
			body := make([]byte, array.Length())
			js.CopyBytesToGo(body, array)
			r.Body = io.NopCloser(bytes.NewReader(body))
		}
		// The library cuts every header at its commas, a token's too.
		for name, values := range r.Header {
			r.Header.Set(name, strings.Join(values, ","))
		}
		whole := wholeResponse{w}
		// An empty body stands unless the handler writes one. Neither write can fail.
		_, _ = whole.Write(nil)
		handler.ServeHTTP(whole, r)
	}
}

// wholeResponse takes each write for the whole body, as httpapi promises that it is.
type wholeResponse struct{ http.ResponseWriter }

func (w wholeResponse) Write(body []byte) (int, error) {
	array := js.Global().Get("Uint8Array").New(len(body))
	w.ResponseWriter.(rawBodyWriter).WriteRawJSBody(array)
	return js.CopyBytesToJS(array, body), nil
}

func misconfigured(w http.ResponseWriter, cause error) {
	// Strings always encode, and the write cannot fail.
	body, _ := request.Marshal(map[string]string{"error": "the Worker's settings are wrong: " + cause.Error(), "code": "internal"})
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.WriteHeader(http.StatusInternalServerError)
	_, _ = w.Write(body)
}
