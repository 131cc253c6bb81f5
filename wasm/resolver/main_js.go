// Command resolver is the js/wasm module behind the npm package, which starts it in wasm/npm/engine.js.
package main

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"syscall/js"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/internal/request"
)

func main() {
	postponeFirstCollection()
	s := newService()
	js.Global().Set("kadiCall", js.FuncOf(func(_ js.Value, args []js.Value) any { return reply(s, args[0]) }))
	select {}
}

// postponeFirstCollection lets the heap reach 32 MB, and not 4, so that none delays the first result.
func postponeFirstCollection() {
	usual := debug.SetGCPercent(800)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

func reply(s *service, call js.Value) (answer map[string]any) {
	defer func() {
		if cause := recover(); cause != nil {
			answer = map[string]any{"code": "internal", "message": fmt.Sprint("internal error: ", cause)}
		}
	}()
	var weights []byte
	if array := call.Get("weights"); array.Truthy() {
		weights = make([]byte, array.Length())
		js.CopyBytesToGo(weights, array)
	}
	output, err := s.call(call.Get("method").String(), call.Get("input").String(), weights)
	if missing, ok := errors.AsType[missingModel](err); ok {
		return map[string]any{"needs": string(missing)}
	}
	if err != nil {
		return map[string]any{"code": codeOf(err), "message": err.Error()}
	}
	return map[string]any{"output": output}
}

// codeOf gives the ErrorCode of index.d.ts.
func codeOf(err error) string {
	switch {
	case errors.Is(err, core.ErrDocument):
		return "document"
	case errors.Is(err, core.ErrOptions), errors.Is(err, request.ErrMalformed):
		return "options"
	case errors.Is(err, core.ErrLanguage):
		return "language"
	case errors.Is(err, core.ErrTooLarge):
		return "too-large"
	case errors.Is(err, core.ErrWeights):
		return "weights"
	}
	return "internal"
}
