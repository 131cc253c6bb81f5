package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptrace"
	"strings"
	"testing"
	"time"

	"github.com/kadi/kadi/core"
)

func TestServeFinishesARequestThatAStopInterrupts(t *testing.T) {
	t.Setenv(tokenVariable, "sesame")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	announcement, stdout := io.Pipe()
	var stderr strings.Builder
	status := make(chan int, 1)
	go func() {
		status <- run(ctx, []string{"serve", "--addr", "127.0.0.1:0"}, nil, stdout, &stderr)
		_ = stdout.Close()
	}()
	line, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		t.Fatal(err, stderr.String())
	}
	url := strings.TrimSpace(strings.TrimPrefix(line, "Listening on ")) + "/v1/resolve"

	// The server sends 100 Continue once the handler is reading the body.
	body, send := io.Pipe()
	trace := &httptrace.ClientTrace{Got100Continue: func() {
		stop()
		go func() {
			_, err := io.WriteString(send, `{"text": "`+easy+`"}`)
			send.CloseWithError(err)
		}()
	}}
	r, err := http.NewRequestWithContext(httptrace.WithClientTrace(t.Context(), trace), http.MethodPost, url, body)
	if err != nil {
		t.Fatal(err)
	}
	r.Header.Set("Expect", "100-continue")
	r.Header.Set("Authorization", "Bearer sesame")
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	if answer, err := io.ReadAll(response.Body); err != nil || !strings.Contains(string(answer), `"name":"Anna"`) {
		t.Fatalf("%s, %v", answer, err)
	}
	if got := <-status; got != exitOK || stderr.Len() > 0 {
		t.Errorf("status %d, log %q", got, stderr.String())
	}
}

func TestARequestThatWaitsTooLongIsGivenUp(t *testing.T) {
	full := queue{running: make(chan struct{}), timeout: time.Millisecond}
	if _, err := full.Resolve(t.Context(), core.Document{}, core.Options{}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}
