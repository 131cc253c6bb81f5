package core_test

import (
	"bytes"
	"os"
	"sync"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/internal/testdata"
	"github.com/kadi/kadi/weights"
)

// resolver has both of the shipped models.
var resolver = sync.OnceValue(func() *core.Resolver { return resolverOf(weights.English, weights.Hindi) })

func resolverOf(files ...[]byte) *core.Resolver {
	var models []*core.Model
	for _, file := range files {
		model, err := core.Load(bytes.NewReader(file))
		if err != nil {
			panic(err)
		}
		models = append(models, model)
	}
	return core.NewResolver(models...)
}

func resolve(t testing.TB, text string) *core.Result {
	t.Helper()
	result, err := resolver().Resolve(t.Context(), core.Document{Text: text}, core.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// largeResolver has the large English model, and the small Hindi one.
var largeResolver = sync.OnceValue(func() *core.Resolver {
	file, err := os.ReadFile(testdata.LargeEnglish())
	if err != nil {
		panic(err)
	}
	return resolverOf(file, weights.Hindi)
})
