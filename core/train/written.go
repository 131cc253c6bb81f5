package train

import (
	"embed"
	"io/fs"
	"strconv"
	"strings"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/core/internal/markup"
)

// writtenTexts are model-written and model-labelled. They show the short, everyday
// texts that people try first, of which the corpora have almost none.
//
//go:embed written/*.txt
var writtenTexts embed.FS

func (r *reader) written(code string) (docs []*corpus.Document) {
	names, err := fs.Glob(writtenTexts, "written/"+code+"-*.txt")
	r.fail("written", err)
	for _, name := range names {
		data, err := writtenTexts.ReadFile(name)
		r.fail(name, err)
		_, body, _ := strings.Cut(string(data), "\n")
		for n, marked := range strings.Split(body, "\n---\n") {
			doc := &corpus.Document{}
			doc.ID = name + "#" + strconv.Itoa(n+1)
			var chains [][]markup.Mention
			doc.Text, chains, err = markup.Parse(strings.TrimSpace(marked))
			r.fail(doc.ID, err)
			for _, chain := range chains {
				var mentions []corpus.Mention
				for _, m := range chain {
					mentions = append(mentions, corpus.Mention{Span: core.Span{Start: m.Start, End: m.End}, Head: m.Head})
				}
				doc.Chains = append(doc.Chains, mentions)
			}
			docs = append(docs, doc)
		}
	}
	return docs
}
