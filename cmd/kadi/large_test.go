package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLargeModelsComeFromAFolder(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("KADI_LARGE", folder)
	refused := func(text, message string) {
		t.Helper()
		if o := kadi(t, text, "resolve", "--model", "large"); o.status == exitOK || !strings.Contains(o.stderr, message) {
			t.Errorf("%+v does not say %q", o, message)
		}
	}
	refused(easy, "no large model in "+folder)

	tiny, err := os.ReadFile("../../core/testdata/format-1-en-large.zst")
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(folder, "en.zst")
	put := func(data []byte) {
		if err := os.WriteFile(file, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	put(tiny[:len(tiny)/2])
	refused(easy, file)

	put(tiny)
	const text, hindi = "Anna called Ravi. She thanked him for the gift.", "सीता घर गई। वह थकी थी।"
	large := succeed(t, text, "resolve", "--model", file)
	if large == succeed(t, text, "resolve") {
		t.Fatal("the two models cannot be told apart")
	}
	if succeed(t, text, "resolve", "--model", "large") != large || succeed(t, text, "resolve", "--model", "large", "--model", "small") != large {
		t.Error("--model large does not use the file")
	}
	refused(hindi, "add --model small")
	if succeed(t, hindi, "resolve", "--model", "large", "--model", "small") != succeed(t, hindi, "resolve") {
		t.Error("the small model does not serve the other language")
	}
	if out := succeed(t, "", "inspect", "--model", "large"); !strings.Contains(out, "encoder 1") {
		t.Errorf("inspect says %s", out)
	}
}
