// Command worker is the js/wasm module of the Cloudflare Worker, which starts it in instance.js.
package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall/js"

	"github.com/syumai/workers"
	"github.com/syumai/workers/cloudflare"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/internal/httpapi"
	"github.com/kadi/kadi/weights"
)

// These keep the costliest request within a Worker's 128 MB: see docs/worker.md.
const (
	maxBodyBytes   = 64 << 10
	maxCostlyBytes = 4 << 10
	maxSyntaxBytes = 16 << 10
	// WebAssembly never gives memory back, so garbage is collected before it can pile up.
	gcPercent = 30
)

func main() {
	debug.SetGCPercent(gcPercent)
	resolver := core.NewResolver(load(weights.English), load(weights.Hindi))
	warmUp(resolver)
	js.Global().Get("context").Get("binding").Set("maxBodyBytes", maxBodyBytes)
	workers.ServeNonBlock(buffered(api(resolver)))
	workers.Ready()
	select {}
}

func load(file []byte) *core.Model {
	model, err := core.Load(bytes.NewReader(file))
	if err != nil {
		panic(err)
	}
	runtime.GC()
	return model
}

// warmUp makes V8 compile the resolver during start-up, which may take 1 s, and not in the first request, which may take 10 ms.
func warmUp(resolver *core.Resolver) {
	for _, text := range []string{`Anna met the baker and her son. "I like it," she told them.`, "सीता ने लड़के को देखा। वह उसके घर गई।"} {
		result, err := resolver.Resolve(context.Background(), core.Document{Text: text}, core.Options{})
		if err != nil {
			panic(err)
		}
		core.Rewrite(result, core.RewriteOptions{})
	}
}

// boundedSyntax refuses the trees of a long text, whose JSON can be a hundred times its size.
type boundedSyntax struct{ resolver *core.Resolver }

func (b boundedSyntax) Resolve(ctx context.Context, doc core.Document, opts core.Options) (*core.Result, error) {
	if opts.Syntax && len(doc.Text) > maxSyntaxBytes {
		return nil, fmt.Errorf("%w: with syntax, it may have %d bytes", core.ErrTooLarge, maxSyntaxBytes)
	}
	return b.resolver.Resolve(ctx, doc, opts)
}

// api reads the settings for each request, since Cloudflare may change them under a running instance.
func api(resolver *core.Resolver) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		handler, err := httpapi.New(httpapi.Config{
			Resolver:       boundedSyntax{resolver},
			Languages:      []string{"en", "hi"},
			Origins:        strings.Split(cloudflare.Getenv("KADI_ORIGINS"), ","),
			Token:          cloudflare.Getenv("KADI_TOKEN"),
			MaxBodyBytes:   maxBodyBytes,
			MaxCostlyBytes: maxCostlyBytes,
		})
		if err != nil {
			misconfigured(w, err)
			return
		}
		handler.ServeHTTP(w, r)
	}
}
