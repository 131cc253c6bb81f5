package corpus_test

import (
	"fmt"
	"strings"

	"github.com/kadi/kadi/core/corpus"
)

func ExampleRead() {
	file := strings.NewReader(`{"id": "a", "text": "Anna left. She was late.", "clusters": [[[0, 4], [11, 14]]]}`)
	for doc, err := range corpus.Read(file, corpus.JSONL) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		for _, m := range doc.Chains[0] {
			fmt.Println(doc.Text[m.Start:m.End])
		}
	}
	// Output:
	// Anna
	// She
}
