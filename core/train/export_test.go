package train

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/metric"
	"github.com/kadi/kadi/weights"
)

func TestExportedLessonsFitTheirHeader(t *testing.T) {
	r, err := newRun(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	recipe := tinyRecipe(t, "en", weights.English)
	if err := r.export(&file, recipe, Sources{Lang: "en"}, study("dev", writtenDocs(t, "en")[1:3], uses{links: true, spans: true})); err != nil {
		t.Fatal(err)
	}
	unzipped, err := gzip.NewReader(&file)
	if err != nil {
		t.Fatal(err)
	}
	lines := json.NewDecoder(unzipped)
	var header exportHeader
	if err := lines.Decode(&header); err != nil {
		t.Fatal(err)
	}
	fit := func(facts, sizes []byte, rows int) bool {
		for i, value := range facts {
			if value >= sizes[i%len(sizes)] {
				return false
			}
		}
		return len(facts) == rows*len(sizes)
	}
	var dev, right int
	for lines.More() {
		var l exportedLesson
		if err := lines.Decode(&l); err != nil {
			t.Fatal(err)
		}
		if !fit(l.WordFacts, header.WordFacts, len(l.Words)) || !fit(l.MentionFacts, header.MentionFacts, len(l.Mentions)) || !fit(l.PairFacts, header.PairFacts, len(l.Earlier)) {
			t.Fatalf("the facts of %q do not fit their sizes", l.Words)
		}
		at := 0
		for active, count := range l.Pairs {
			for end := at + count; at < end; at++ {
				entity, isRight := l.Mentions[active][3], limeric.Verdict(l.Verdicts[at]) == limeric.Right
				if int(l.Earlier[at]) >= active || isRight != (entity != 0 && entity == l.Mentions[l.Earlier[at]][3]) || slices.Contains(l.PairFacts[at*len(header.PairFacts):][:header.Opinions], 0) {
					t.Fatalf("pair %d of %q is wrong", at, l.Words)
				} else if isRight {
					right++
				}
			}
		}
		if l.Dev {
			dev++
		}
	}
	if dev != 2 || right < len(recipe.material) {
		t.Errorf("%d dev lessons, and %d right pairs", dev, right)
	}
}

func TestCalibratingChangesOnlyConfidence(t *testing.T) {
	base, err := os.ReadFile("../testdata/format-1-en-large.zst")
	if err != nil {
		t.Fatal(err)
	}
	docs := writtenDocs(t, "en")
	var file bytes.Buffer
	if err := Calibrate(t.Context(), &file, bytes.NewReader(base), docs[:3], Options{}); err == nil || !strings.Contains(err.Error(), "takes 500") {
		t.Errorf("three documents give %v", err)
	}
	if err := Custom(t.Context(), &file, bytes.NewReader(base), Corpus{Documents: docs}, Options{}); err == nil || !strings.Contains(err.Error(), "large") {
		t.Errorf("training on a large base gives %v", err)
	}
	if err := Calibrate(t.Context(), &file, bytes.NewReader(base), every(2, docs), Options{}); err != nil {
		t.Fatal(err)
	}
	var reports [2]metric.CalibrationReport
	for i, weights := range [][]byte{base, file.Bytes()} {
		var calibration metric.Calibration
		resolver := core.NewResolver(loadModel(t, weights))
		for _, doc := range every(2, docs[1:]) {
			result, err := resolver.Resolve(t.Context(), doc.Document, core.Options{})
			if err != nil {
				t.Fatal(err)
			}
			calibration.Add(doc, result)
		}
		reports[i] = calibration.Report()
	}
	if before, after := reports[0], reports[1]; after.Links != before.Links || after.ECE >= before.ECE {
		t.Errorf("links of %+v with an error of %.3f became %+v with %.3f", before.Links, before.ECE, after.Links, after.ECE)
	}
}
