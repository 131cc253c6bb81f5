package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// easy has one link, which any weights worth shipping get.
const easy = "Anna left early. She was tired."

type outcome struct {
	status         int
	stdout, stderr string
}

func kadi(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var stdout, stderr bytes.Buffer
	status := run(t.Context(), args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

func succeed(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	o := kadi(t, stdin, args...)
	if o.status != exitOK || o.stderr != "" {
		t.Fatalf("kadi %v: %+v", args, o)
	}
	return o.stdout
}

func tempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// decodeAll reads one JSON value after another.
func decodeAll[T any](t *testing.T, text string) []T {
	t.Helper()
	var values []T
	for decoder := json.NewDecoder(strings.NewReader(text)); decoder.More(); {
		var value T
		if err := decoder.Decode(&value); err != nil {
			t.Fatalf("%v in %s", err, text)
		}
		values = append(values, value)
	}
	return values
}

func TestFaultsHaveAMessageAndAStatus(t *testing.T) {
	notWeights := tempFile(t, "en.zst", "no weights")
	for _, test := range []struct {
		stdin, args, message string
		status               int
	}{
		{"", "reslove", "resolve", exitUsage},
		{"", "resolve --bogus", "unknown flag", exitUsage},
		{"", "resolve --lang fr", "auto, en, hi", exitUsage},
		{"", "resolve --beam 1000", "beam", exitUsage},
		{"", "resolve --min-confidence 2", "onfidence", exitUsage},
		{"", "resolve --jobs 0", "--jobs", exitUsage},
		{"", "resolve --hint Kim", "NAME=woman", exitUsage},
		{"", "resolve --explain --format html", "--explain", exitUsage},
		{"", "eval", "name a corpus", exitUsage},
		{"", "eval a.jsonl --response b.jsonl --beam 2", "response", exitUsage},
		{"", "serve --cors-origin example.com", "https://example.com", exitUsage},
		{"", "resolve --model " + notWeights, "weight file", exitFailed},
		{"", "resolve no-such-file.txt", "no-such-file.txt: ", exitFailed},
		{"", "resolve \x1b[2J.txt", "␛[2J.txt", exitFailed},
		{"Привет, мир", "resolve", "Cyrillic", exitFailed},
		{"ok\ncaf\xe9", "resolve", "line 2 has the byte 0xE9", exitFailed},
		{"A\x00n\x00n\x00a\x00", "resolve", "UTF-16 without a byte order mark", exitFailed},
		{gzipped(easy)[:20], "resolve", "damaged gzip", exitFailed},
		{`[{"text": "Hello"}]`, "rewrite --input jsonl", "JSON array", exitFailed},
		{`{"text": "Hello"}`, "eval --input jsonl", "no chains", exitFailed},
	} {
		o := kadi(t, test.stdin, strings.Fields(test.args)...)
		if o.status != test.status || !strings.Contains(o.stderr, test.message) || o.stdout != "" {
			t.Errorf("kadi %s: %+v", test.args, o)
		}
	}
}
