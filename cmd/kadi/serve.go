package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/internal/httpapi"
	"github.com/kadi/kadi/internal/request"
)

// tokenVariable holds the bearer token. A flag would show it to every user of the machine.
const tokenVariable = "KADI_TOKEN"

type serveCommand struct {
	config  httpapi.Config
	models  []string
	address string
	timeout time.Duration
	jobs    int
}

func newServeCommand() *cobra.Command {
	c := &serveCommand{}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the HTTP API",
		Long: "Serve the HTTP API, on loopback unless --addr says otherwise. It logs no requests.\n" +
			"If " + tokenVariable + " is set, requests must carry it as a bearer token.",
		Example: `  kadi serve
  curl -d '{"text": "Anna left early. She was tired."}' http://127.0.0.1:8080/v1/resolve`,
		Args: cobra.NoArgs,
		RunE: c.serve,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&c.address, "addr", "127.0.0.1:8080", "listen on `HOST:PORT`; port 0 picks a free one")
	addModelFlag(cmd, &c.models)
	flags.StringSliceVar(&c.config.Origins, "cors-origin", nil, "let pages of this `ORIGIN`, or * for any, call the API; repeatable")
	flags.IntVar(&c.config.MaxBodyBytes, "max-body", httpapi.DefaultMaxBodyBytes, "refuse a body of more than `BYTES`")
	flags.IntVar(&c.config.MaxCostlyBytes, "max-costly", httpapi.DefaultMaxCostlyBytes, "refuse explanations and deep searches on a text of more than `BYTES`")
	flags.DurationVar(&c.timeout, "timeout", time.Minute, "give up on reading, resolving or answering a request after this `TIME`")
	flags.IntVarP(&c.jobs, "jobs", "j", runtime.GOMAXPROCS(0), "resolve `N` requests at a time; others wait")
	return cmd
}

func (c *serveCommand) serve(cmd *cobra.Command, _ []string) error {
	if c.config.MaxBodyBytes < 1 || c.config.MaxCostlyBytes < 1 || c.timeout <= 0 || c.jobs < 1 {
		return usagef("--max-body, --max-costly, --timeout and --jobs must be above 0")
	}
	resolver, err := openModels(c.models)
	if err != nil {
		return err
	}
	c.config.Resolver = queue{resolver, make(chan struct{}, c.jobs), c.timeout}
	c.config.Languages, c.config.Token = resolver.languages(), os.Getenv(tokenVariable)
	handler, err := httpapi.New(c.config)
	if err != nil {
		return usageError{err}
	}
	ctx, restoreSignals := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer restoreSignals()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.address)
	if err != nil {
		return err
	}
	// A write's deadline runs from the end of the headers, so it spans all three stages.
	server := &http.Server{
		Handler: handler, ReadHeaderTimeout: min(c.timeout, 10*time.Second), ReadTimeout: c.timeout,
		WriteTimeout: 3 * c.timeout, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	_, _ = fmt.Fprintf(cmd.OutOrStdout(), "Listening on http://%s\n", listener.Addr())
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// Requests under way finish, within their timeouts. A second signal ends the process at once.
	restoreSignals()
	return server.Shutdown(context.WithoutCancel(ctx))
}

// queue bounds the time and, by taking a few requests at a time, the memory that resolving takes.
type queue struct {
	resolver request.Resolver
	running  chan struct{}
	timeout  time.Duration
}

func (q queue) Resolve(ctx context.Context, doc core.Document, opts core.Options) (*core.Result, error) {
	ctx, cancel := context.WithTimeout(ctx, q.timeout)
	defer cancel()
	select {
	case q.running <- struct{}{}:
		defer func() { <-q.running }()
		return q.resolver.Resolve(ctx, doc, opts)
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
