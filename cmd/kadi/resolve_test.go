package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/weights"
)

func gzipped(text string) string {
	var buffer bytes.Buffer
	w := gzip.NewWriter(&buffer)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return buffer.String()
}

func TestTextOutput(t *testing.T) {
	if got, want := succeed(t, easy, "resolve"), "[Anna]{1} left early. [She]{1} was tired.\n\n1  Anna: Anna | She\n"; got != want {
		t.Errorf("got %q", got)
	}
	if got := succeed(t, easy, "resolve", "--color", "always"); !strings.HasPrefix(got, "\x1b[36m[Anna]{1}\x1b[0m") {
		t.Errorf("no colour in %q", got)
	}
	if got := succeed(t, easy+"\x1b]0;title\a", "resolve", "--explain"); strings.ContainsAny(got, "\x1b\a") || !strings.Contains(got, "reduce: join Anna") {
		t.Errorf("got %q", got)
	}
	if got := succeed(t, "", "resolve", "--format", "jsonl"); got != `{"lang":"en","chains":[]}`+"\n" {
		t.Errorf("empty input gave %q", got)
	}
}

func TestNoColor(t *testing.T) {
	t.Setenv("TERM", "xterm")
	for value, want := range map[string]bool{"": true, "1": false} {
		t.Setenv("NO_COLOR", value)
		if wantsColour("auto", true) != want || wantsColour("auto", false) || wantsColour("never", true) || !wantsColour("always", false) {
			t.Errorf("wrong with NO_COLOR=%q", value)
		}
	}
}

func TestEncodingsGiveOneResult(t *testing.T) {
	want := succeed(t, easy+" 😀", "resolve", "--format", "json")
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		wide, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(easy + " 😀")
		if err != nil {
			t.Fatal(err)
		}
		for _, input := range []string{wide, gzipped(wide), gzipped(easy + " 😀")} {
			if got := succeed(t, input, "resolve", "--format", "json"); got != want {
				t.Errorf("%q gave %s", input, got)
			}
		}
	}
}

func TestOffsetsSliceTheFileWithItsByteOrderMark(t *testing.T) {
	for unit, want := range map[string]int{"codepoints": 20, "utf16": 21, "bytes": 25} {
		out := succeed(t, "\ufeffAnna left early. 😀 She was tired.", "resolve", "--format", "json", "--offsets", unit)
		if got := decodeAll[core.Result](t, out)[0].Chains[0].Mentions[1].Start; got != want {
			t.Errorf("%s: She starts at %d, want %d", unit, got, want)
		}
	}
}

func TestRecordsKeepTheirOrderAndBadOnesAreReported(t *testing.T) {
	var input strings.Builder
	for i := range 60 {
		text := fmt.Sprintf("%q", strings.Repeat(easy+" ", 1+i*7%20))
		if i%20 == 5 {
			text = "5"
		}
		fmt.Fprintf(&input, `{"id": %d, "text": %s, "meta": [%d]}`+"\r\n\n", i, text, i)
	}
	o := kadi(t, input.String(), "resolve", "--input", "jsonl", "--jobs", "8")
	records := decodeAll[struct {
		ID, Line int
		Error    string
		Meta     []int
		Chains   []core.Chain
	}](t, o.stdout)
	if o.status != exitFailed || len(records) != 60 || !strings.Contains(o.stderr, "3 of 60 documents failed") {
		t.Fatalf("status %d, %d records, %s", o.status, len(records), o.stderr)
	}
	for i, r := range records {
		if bad := i%20 == 5; r.ID != i || r.Meta[0] != i || bad != (r.Error != "") || bad != (r.Chains == nil) || bad && r.Line != 2*i+1 {
			t.Errorf("record %d is %+v", i, r)
		}
	}
}

func TestEachRecordIsAnsweredBeforeTheNextArrives(t *testing.T) {
	stdin, requests := io.Pipe()
	responses, stdout := io.Pipe()
	status := make(chan int)
	go func() { status <- run(t.Context(), []string{"resolve", "--input", "jsonl"}, stdin, stdout, io.Discard) }()
	lines := bufio.NewScanner(responses)
	for i := range 3 {
		if _, err := fmt.Fprintf(requests, `{"id": %d, "text": "Hello"}`+"\n", i); err != nil {
			t.Fatal(err)
		}
		if lines.Scan(); !strings.HasPrefix(lines.Text(), fmt.Sprintf(`{"id":%d,`, i)) {
			t.Errorf("got %s", lines.Text())
		}
	}
	if err := requests.Close(); err != nil || <-status != exitOK {
		t.Error("it did not end well")
	}
}

func TestALongLineIsPassedOver(t *testing.T) {
	r := bufio.NewReaderSize(strings.NewReader(strings.Repeat("x", 100)+"\nnext"), 16)
	if _, err := readRecord(r, 50); !errors.Is(err, core.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
	if line, err := readRecord(r, 50); string(line) != "next" || err != nil {
		t.Errorf("got %q, %v", line, err)
	}
}

func TestEndlessTextIsRefused(t *testing.T) {
	if _, err := readText(readerFunc(func(p []byte) (int, error) { return len(p), nil })); !errors.Is(err, core.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestManyFilesMakeAnArrayOrOnePage(t *testing.T) {
	a, b := tempFile(t, "a.txt", easy), tempFile(t, "b.jsonl.gz", gzipped(`{"id": "b", "text": "<b>Hello</b>"}`))
	o := kadi(t, "", "resolve", "--format", "json", a, "missing.txt", b)
	got := decodeAll[[]struct{ ID, Error string }](t, o.stdout)[0]
	if o.status != exitFailed || len(got) != 3 || got[0].ID != a || got[1].Error == "" || got[2].ID != "b" {
		t.Errorf("%+v", o)
	}
	page := succeed(t, "", "resolve", "--format", "html", a, b)
	if strings.Count(page, "<article>") != 2 || strings.Count(page, "</html>") != 1 || !strings.Contains(page, ">She</mark>") || strings.Contains(page, "<b>") {
		t.Errorf("got %s", page)
	}
}

func TestColumnsAreKept(t *testing.T) {
	for format, want := range map[string]string{
		"conllu": "# newdoc id = a\n# global.Entity = eid-etype-head-other\n# note = mine\n" +
			"1\tAnna\tlemma\tX\t_\t_\t_\t_\t_\tEntity=(e1--1)|Mine=1\n2\tleft\t_\t_\t_\t_\t_\t_\t_\t_\n3\t.\t_\t_\t_\t_\t_\t_\t_\t_\n\n" +
			"1\tShe\t_\t_\t_\t_\t_\t_\t_\tEntity=(e1--1)\n2\twas\t_\t_\t_\t_\t_\t_\t_\t_\n3\ttired.\t_\t_\t_\t_\t_\t_\t_\t_\n\n",
		"conll": "#begin document (a); part 000\na 0 0 Anna  mine (0)\na 0 1 left  x -\na 0 2 . x -\n\n" +
			"a 0 0 She x (0)\na 0 1 was x -\na 0 2 tired. x -\n\n#end document\n",
	} {
		input := strings.NewReplacer("Entity=(e1--1)|", "", "Entity=(e1--1)", "_", "(0)", "-").Replace(want)
		if got := succeed(t, input, "resolve", "--input", format); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestHintFlagsAreObeyed(t *testing.T) {
	hints := tempFile(t, "hints.json", `[{"name": "Kim", "aliases": ["Ms Park"]}]`)
	out := succeed(t, "Kim met Alex. Maria waved. She smiled.", "resolve", "--format", "json", "--hints", hints,
		"--hint", "Kim=woman", "--hint", "Alex=man", "--alias", "Kim=Maria")
	var got []string
	for _, m := range decodeAll[core.Result](t, out)[0].Chains[0].Mentions {
		got = append(got, m.Text)
	}
	if !slices.Equal(got, []string{"Kim", "Maria", "She"}) {
		t.Errorf("got %q", got)
	}
}

func TestAWeightFileStandsAlone(t *testing.T) {
	english := tempFile(t, "en.zst", string(weights.English))
	if got, want := succeed(t, easy, "resolve", "--model", english), succeed(t, easy, "resolve"); got != want {
		t.Errorf("got %s", got)
	}
	if o := kadi(t, "सीता आई।", "resolve", "--model", english); o.status != exitFailed || !strings.Contains(o.stderr, "--model small") {
		t.Errorf("%+v", o)
	}
	succeed(t, "सीता आई।", "resolve", "--model", english, "--model", "small")
	succeed(t, "", "resolve", "--model", tempFile(t, "hi.zst", string(weights.Hindi)))
}
