package encoder

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/kadi/kadi/core/internal/matrix"
	"github.com/kadi/kadi/core/internal/weightfile"
)

func shipped(t testing.TB) *Model {
	t.Helper()
	data, err := os.ReadFile("../../../weights/large/en.zst")
	if err != nil {
		t.Fatal(err)
	}
	file, err := weightfile.Open(data)
	if err != nil {
		t.Fatal(err)
	}
	d := weightfile.Decoder{Data: file.Section("encoder")}
	m := Decode(&d)
	if d.Err != nil || len(d.Data) != 0 {
		t.Fatalf("%v, with %d bytes unread", d.Err, len(d.Data))
	}
	return m
}

// finetune/reference.py writes the fixtures, with Hugging Face's tokeniser and BERT. They have
// the first dimensions of every few subwords' vectors.
func TestMatchesTheReference(t *testing.T) {
	m, scratch := shipped(t), new(Scratch)
	cases, err := os.ReadFile("testdata/en.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.SplitSeq(bytes.TrimSpace(cases), []byte("\n")) {
		var want struct {
			Text    string
			IDs     []int32
			Vectors [][]float64
		}
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		if got := m.Split(nil, want.Text); !slices.Equal(got, want.IDs) {
			t.Errorf("%q is cut as\n%v, want\n%v", want.Text, got, want.IDs)
		}
		got := m.Encode(scratch, slices.Concat([]int32{m.Open}, want.IDs, []int32{m.Close}), matrix.Dense{})
		var off, size float64
		for i, vector := range want.Vectors {
			for k, v := range vector {
				off, size = math.Hypot(off, v-float64(got.Row(i * max(got.Rows/4, 1))[k])), math.Hypot(size, v)
			}
		}
		if !(off < 0.08*size) {
			t.Errorf("the vectors of %q are %.3f off, which is more than quantising explains", want.Text, off/size)
		}
	}
}

func BenchmarkEncode(b *testing.B) {
	m, scratch, ids := shipped(b), new(Scratch), make([]int32, MaxPieces)
	for i := range ids {
		ids[i] = int32(i)
	}
	for b.Loop() {
		m.Encode(scratch, ids, matrix.Dense{})
	}
	b.ReportMetric(float64(b.N*len(ids))/b.Elapsed().Seconds(), "subwords/s")
}
