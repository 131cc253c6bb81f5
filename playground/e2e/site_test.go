package e2e

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// unavailable skips a test for want of something, except in CI.
func unavailable(t testing.TB, format string, args ...any) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf(format, args...)
	}
	t.Skipf(format, args...)
}

// built returns the one file of the checkout that matches a pattern.
func built(t testing.TB, pattern string) string {
	t.Helper()
	matches, _ := filepath.Glob(filepath.Join(must(filepath.Abs("../..")), pattern))
	if len(matches) != 1 {
		unavailable(t, "this test needs %s, which ./build.sh test makes", pattern)
	}
	return matches[0]
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// site is a plain static host under a base path, whose answers a test can change.
type site struct {
	*httptest.Server
	url string

	mu        sync.Mutex
	root      string
	requested []string
	overrides map[string]http.HandlerFunc
}

func servePlayground(t testing.TB) *site { return serve(t, built(t, "dist/site")) }

func serve(t testing.TB, root string) *site {
	s := &site{root: root, overrides: map[string]http.HandlerFunc{}}
	base := "/some/base/" + t.Name() + "/"
	s.Server = httptest.NewServer(http.StripPrefix(base, s))
	s.url = s.URL + base
	t.Cleanup(s.stop)
	return s
}

func (s *site) stop() {
	s.CloseClientConnections()
	s.Close()
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Path
	if name == "" {
		name = "index.html"
	}
	s.mu.Lock()
	s.requested = append(s.requested, name)
	override, root := s.overrides[path.Base(name)], s.root
	s.mu.Unlock()
	if override != nil {
		override(w, r)
		return
	}
	data, err := os.ReadFile(filepath.Join(root, name))
	if err != nil {
		http.NotFound(w, r)
		return
	}
	// Only the service worker may make the site work offline.
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'")
	if path.Ext(name) == ".wasm" {
		w.Header().Set("Content-Type", "application/octet-stream")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

// override answers for the files of a name, or stops doing so if handler is nil.
func (s *site) override(name string, handler http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.overrides[name] = handler
}

func (s *site) deploy(root string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.root = root
}

func (s *site) requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requested)
}

func (s *site) served(name string) bool {
	return slices.ContainsFunc(s.requests(), func(path string) bool { return strings.HasSuffix(path, name) })
}

func writeFile(t testing.TB, name string, data []byte) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(file, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}
