package main

import (
	"strings"
	"testing"

	"github.com/kadi/kadi/weights"
)

func TestInspect(t *testing.T) {
	builtIn := decodeAll[[]inspection](t, succeed(t, "", "inspect", "--format", "json"))[0]
	if len(builtIn) != 2 || builtIn[0].Lang != "en" || builtIn[1].Lang != "hi" {
		t.Fatalf("got %+v", builtIn)
	}
	hindi, text := builtIn[1], succeed(t, "", "inspect", tempFile(t, "mine.zst", string(weights.Hindi)))
	for _, want := range []string{"mine.zst", hindi.Checksum, hindi.Sections[0].Name, hindi.Families[0].Name} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in %s", want, text)
		}
	}
	cutOff := tempFile(t, "cut.zst", string(weights.Hindi[:len(weights.Hindi)/2]))
	if o := kadi(t, "", "inspect", cutOff); o.status != exitFailed || !strings.Contains(o.stderr, "cut.zst: cannot use the weight file") {
		t.Errorf("%+v", o)
	}
}
