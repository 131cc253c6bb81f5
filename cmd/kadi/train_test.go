package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const leases = `{"id": "a", "text": "The permit ends. It may extend.", "clusters": [[[0, 10], [17, 19]]]}
{"id": "b", "text": "The clause stands. It may change.", "clusters": [[[0, 10], [19, 21]]]}
{"id": "c", "text": "The offer holds. It may expire.", "clusters": [[[0, 9], [17, 19]]]}
`

func TestTrainWritesAModelThatResolves(t *testing.T) {
	model := filepath.Join(t.TempDir(), "mine.zst")
	if got := kadi(t, "", "train", "--output", model, tempFile(t, "corpus.jsonl", leases)); got.status != exitOK || !strings.Contains(got.stderr, "pass 1 of") {
		t.Fatalf("want success with progress, got %+v", got)
	}
	out := succeed(t, "The licence runs. It may lapse.", "resolve", "--model", model, "--format", "json")
	if !strings.Contains(out, `"The licence"`) || !strings.Contains(out, `"It"`) {
		t.Errorf("the trained model gave %s", out)
	}
}

func TestFailedTrainingLeavesTheOldFile(t *testing.T) {
	model := tempFile(t, "mine.zst", "old")
	for name, corpus := range map[string]string{
		"a bad record":  leases + "{",
		"two languages": leases + `{"text": "राम आया। वह थका था।", "clusters": []}`,
		"no chains":     `{"text": "Hello.", "clusters": []}`,
	} {
		if status := run(t.Context(), []string{"train", "-o", model, "--input", "jsonl", "-"}, strings.NewReader(corpus), io.Discard, io.Discard); status != exitFailed {
			t.Errorf("%s: exit status %d", name, status)
		}
	}
	files, _ := os.ReadDir(filepath.Dir(model))
	if kept, _ := os.ReadFile(model); string(kept) != "old" || len(files) != 1 {
		t.Errorf("the folder has %d files, and the model holds %q", len(files), kept)
	}
}
