package core_test

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/internal/weightfile"
	"github.com/kadi/kadi/weights"
)

func readFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestWeightFilesFitTheirBudget(t *testing.T) {
	for name, file := range map[string][]byte{"en": weights.English, "hi": weights.Hindi, "en-commercial": readFile(t, "../weights/en-commercial.zst")} {
		if _, err := core.Load(bytes.NewReader(file)); err != nil || len(file) > 4_000_000 {
			t.Errorf("%s has %d bytes, and the error %v", name, len(file), err)
		}
	}
}

func TestBadWeightFilesSayWhatIsWrong(t *testing.T) {
	good := readFile(t, "testdata/format-1-en.zst")
	decoder, _ := zstd.NewReader(nil)
	defer decoder.Close()
	encoder, _ := zstd.NewWriter(nil)
	edited := func(at int) []byte {
		contents, err := decoder.DecodeAll(good, nil)
		if err != nil {
			t.Fatal(err)
		}
		contents[at]++
		return encoder.EncodeAll(contents, nil)
	}
	file, err := weightfile.Open(good)
	if err != nil {
		t.Fatal(err)
	}
	written := func(sections []weightfile.Section) []byte {
		var out bytes.Buffer
		if err := weightfile.Write(&out, sections); err != nil {
			t.Fatal(err)
		}
		return out.Bytes()
	}
	newerFeatures := slices.Clone(file.Sections)
	newerFeatures[0].Data = bytes.Replace(newerFeatures[0].Data, []byte("syntax 1"), []byte("syntax 9"), 1)

	for want, data := range map[string][]byte{
		"empty":               nil,
		"not a Kadi weight":   []byte("<html>Not found</html>"),
		"cut off":             good[:len(good)/2],
		"checksum":            edited(5000),
		"format 2":            edited(4),
		`features "syntax 9"`: written(newerFeatures),
		`section "resolver"`:  written(file.Sections[:len(file.Sections)-1]),
	} {
		if _, err := core.Load(bytes.NewReader(data)); !errors.Is(err, core.ErrWeights) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
