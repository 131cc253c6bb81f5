package e2e

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/internal/testdata"
)

func decodeLines[T any](t testing.TB, data []byte) []T {
	t.Helper()
	var values []T
	for line := range bytes.Lines(data) {
		var value T
		if err := json.Unmarshal(line, &value); err != nil {
			t.Fatal(err)
		}
		values = append(values, value)
	}
	return values
}

// pageResult types a text into the page, and takes what its JSON button would save.
const pageResult = `(async () => {
	$("#text").value = args[0];
	$("#text").dispatchEvent(new Event("input", {bubbles: true}));
	while ($("#result").ariaBusy === "true") await new Promise(resolve => setTimeout(resolve, 5));
	HTMLAnchorElement.prototype.click = () => {};
	return new Promise(resolve => {
		URL.createObjectURL = blob => resolve(blob.text());
		$("[data-action=save][data-value=json]").click();
	});
})()`

func TestCommandPackageAndPageAgreeOnTheDevSets(t *testing.T) {
	project := installPackage(t)
	p, _ := openPlayground(t)
	for _, name := range []string{"en-ontogum-dev", "en-litbank-dev", "en-gap-dev", "hi-news-dev", "hi-stories-dev"} {
		file := testdata.Path(t, "bench/"+name+".jsonl")
		documents := decodeLines[core.Document](t, must(os.ReadFile(file)))
		native := decodeLines[core.Result](t, command(t, ".", built(t, "dist/kadi"), "resolve", "--input", "jsonl", "--format", "jsonl", "--offsets", "utf16", file))
		node := decodeLines[core.Result](t, command(t, project, "node", "resolve.js", file))
		if len(documents) == 0 || len(native) != len(documents) || len(node) != len(documents) {
			t.Fatalf("%s has %d documents, but %d native results and %d from Node", name, len(documents), len(native), len(node))
		}
		p.choose("#lang", documents[0].Lang)
		for i, document := range documents {
			expectEqual(t, document.ID+" in Node", node[i], native[i])
			page := core.Result{ID: document.ID}
			p.check(json.Unmarshal([]byte(eval[string](p, pageResult, document.Text)), &page))
			expectEqual(t, document.ID+" on the page", page, native[i])
		}
	}
}
