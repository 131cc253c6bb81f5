package main

import (
	"maps"
	"strconv"

	"github.com/vugu/vugu/js"

	"github.com/kadi/kadi/playground/internal/layout"
)

// job calls the JavaScript API for one text and one choice of settings.
type job struct {
	host       host
	text       js.Value
	settings   settings
	controller js.Value
	// large is the language whose large model does the job, if one does.
	large string
}

func newJob(h host, text js.Value, s settings) *job {
	return &job{host: h, text: text, settings: s, controller: js.Global().Get("AbortController").New()}
}

func (j *job) abort() { j.controller.Call("abort") }

func (j *job) ask(method string, extra fields) (js.Value, error) {
	return j.askWith(j.settings.algorithm, method, extra)
}

func (j *job) askWith(algorithm, method string, extra fields) (js.Value, error) {
	options := j.settings.options(algorithm)
	maps.Copy(options, extra)
	return await(j.host.Call("ask", method, j.text, options, j.controller.Get("signal"), j.large))
}

// links is one result, which stays in JavaScript, with its mentions in reading order.
type links struct {
	result js.Value
	chains js.Value
	marks  []layout.Mark
	places []place
	// members[id] indexes the marks of a chain.
	members [][]int
}

func (j *job) resolve(algorithm string) (*links, error) {
	result, err := j.askWith(algorithm, "resolve", nil)
	if err != nil {
		return nil, err
	}
	l := &links{result: result, chains: result.Get("chains")}
	l.marks, l.places = j.host.marksOf(l.chains)
	l.members = make([][]int, l.chains.Length()+1)
	for i, mark := range l.marks {
		l.members[mark.Chain] = append(l.members[mark.Chain], i)
	}
	return l, nil
}

func (l *links) chainCount() int { return len(l.members) - 1 }

func (l *links) nameOf(chain int) string {
	return shorten(l.chains.Index(chain - 1).Get("name").String())
}

// none is no mark.
const none = -1

// analysis is everything that the page shows for one job.
type analysis struct {
	*links
	job  *job
	text layout.Text
	lang string
	// loaded names the tabs whose contents have arrived.
	loaded map[string]bool

	sheet       *sheet
	entityOrder []int
	entityPages pager
	selected    int
	// reason explains the selected mention, once it has arrived.
	reason *step

	player     player
	comparison comparison
	rewritten  *sheet
	source     *sheet
}

func analyse(j *job) (*analysis, error) {
	l, err := j.resolve(j.settings.algorithm)
	if err != nil {
		return nil, err
	}
	n := &analysis{links: l, job: j, text: j.host.textOf(j.text), lang: l.result.Get("lang").String(), selected: none}
	n.loaded = map[string]bool{chainsTab: true}
	n.sheet = newSheet("Text with its chains", n.lang, n.text, n.marks)
	n.sheet.mentions = n
	n.orderEntities()
	return n, nil
}

// fetchTab asks for a tab's contents, and returns the change that stores them.
func (n *analysis) fetchTab(tab string) (func(), error) {
	store := func() {}
	var err error
	switch tab {
	case stepsTab:
		var first run
		first, err = n.job.steps(0)
		store = func() { n.player.run = first }
	case compareTab:
		var compared comparison
		compared, err = compare(n)
		store = func() { n.comparison = compared }
	case rewrittenTab:
		var rewritten *sheet
		rewritten, err = n.rewrite()
		store = func() { n.rewritten = rewritten }
	case sourceTab:
		source := newSheet("Result as JSON", "", n.job.host.textOf(n.job.host.Call("prettyJSON", n.result)), nil)
		store = func() { n.source = source }
	}
	return func() {
		store()
		n.loaded[tab] = true
	}, err
}

func (n *analysis) rewrite() (*sheet, error) {
	h, s := n.job.host, n.job.settings
	rewritten, err := n.job.ask("rewrite", fields{"once": s.once, "nominals": s.nominals})
	if err != nil {
		return nil, err
	}
	marks, _ := h.marksOf(h.Call("editsAsChains", rewritten.Get("edits")))
	return newSheet("Rewritten text", n.lang, h.textOf(rewritten.Get("text")), marks), nil
}

// status is the line that tells, also to a screen reader, what was found.
func (a *app) status() string {
	switch {
	case a.failure != nil:
		return ""
	case a.busy():
		return "Resolving…"
	case a.length == 0:
		return "Type or paste a text to begin"
	}
	return labelOf(languages, a.shown.lang) + " · " + count(a.shown.chainCount(), "chain") + " · " + count(len(a.shown.marks), "mention") + a.modelStatus()
}

type message struct{ title, detail string }

// problem is the failure's message, with what to do about it.
func (a *app) problem() message {
	switch a.failure.code {
	case "download":
		return message{"A download failed", "Check the connection, then try again. (" + a.failure.message + ")"}
	case "language":
		return message{"Kadi reads English and Hindi", sentence(a.failure.message)}
	}
	return message{"Kadi could not resolve this text", sentence(a.failure.message)}
}

func (a *app) retryable() bool {
	code := a.failure.code
	return code == "download" || code == "weights" || code == "internal"
}

// colour is the class that gives a chain its hue.
func colour(chain int) string {
	const hues = 8
	return "hue-" + strconv.Itoa((chain-1)%hues)
}
