package rewrite

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/kadi/kadi/core/internal/discourse"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/internal/text"
	"github.com/kadi/kadi/weights"
)

var (
	english = sync.OnceValues(func() (*pipeline.Model, error) { return pipeline.Open(weights.English) })
	hindi   = sync.OnceValues(func() (*pipeline.Model, error) { return pipeline.Open(weights.Hindi) })
	// A mark follows a word of a mention, outside any mention nested in it: {chain}, or {chain:confidence}.
	mark = regexp.MustCompile(`\{(\d)(?::([\d.]+))?\}`)
)

// marked parses a text and takes its chains from its marks, so that no test rests on the resolver's links.
func marked(t testing.TB, input string) (*text.Doc, []Chain) {
	t.Helper()
	load := english
	if strings.Contains(input, "।") {
		load = hindi
	}
	model, err := load()
	check := func() {
		if err != nil {
			t.Fatal(err)
		}
	}
	check()
	doc, err := model.Segment(t.Context(), mark.ReplaceAllString(input, ""))
	check()
	err = model.Parse(t.Context(), doc, nil)
	check()
	useFixedTrees(t, doc, &model.Tagger.Tagset)
	mentions, err := model.Mentions.Find(t.Context(), doc, nil)
	check()
	discourse.Queue(doc, mentions, nil, nil)

	chains, removed := make([]Chain, 10), 0
	for _, at := range mark.FindAllStringSubmatchIndex(input, -1) {
		last := int32(at[0] - removed - 1)
		removed += at[1] - at[0]
		var shortest *mention.Mention
		for i := range mentions {
			if m := &mentions[i]; doc.Bytes(m.Range).Contains(last) && (shortest == nil || m.Len() < shortest.Len()) {
				shortest = m
			}
		}
		if shortest == nil {
			t.Errorf("%s: no mention at %q", input, input[:at[1]])
			continue
		}
		link := 1.0
		if at[4] >= 0 {
			link, _ = strconv.ParseFloat(input[at[4]:at[5]], 64)
		}
		chain := &chains[input[at[2]]-'0']
		chain.Mentions, chain.Links = append(chain.Mentions, shortest), append(chain.Links, link)
	}
	return doc, chains
}

// expect takes one case a line. In a case, «old|new» is a change; all else must stay. ¶ is a line break.
func expect(t *testing.T, opts Options, cases string) {
	t.Helper()
	change := regexp.MustCompile(`«([^|]*)\|([^»]*)»`)
	for line := range strings.Lines(strings.TrimSpace(cases)) {
		line = strings.ReplaceAll(strings.TrimSpace(line), "¶", "\n")
		doc, chains := marked(t, change.ReplaceAllString(line, "$1"))
		got, edits := doc.Text, Edits(doc, chains, opts)
		for i := len(edits) - 1; i >= 0; i-- {
			got = got[:edits[i].Start] + edits[i].Text + got[edits[i].End:]
		}
		if want := mark.ReplaceAllString(change.ReplaceAllString(line, "$2"), ""); got != want {
			t.Errorf("\n got %s\nwant %s", got, want)
		}
	}
}
