package core_test

import (
	"bytes"
	"sync"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/weights"
)

// resolver has both of the shipped models.
var resolver = sync.OnceValue(func() *core.Resolver {
	var models []*core.Model
	for _, file := range [][]byte{weights.English, weights.Hindi} {
		model, err := core.Load(bytes.NewReader(file))
		if err != nil {
			panic(err)
		}
		models = append(models, model)
	}
	return core.NewResolver(models...)
})

func resolve(t testing.TB, text string) *core.Result {
	t.Helper()
	result, err := resolver().Resolve(t.Context(), core.Document{Text: text}, core.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}
