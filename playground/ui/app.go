package main

import (
	"errors"
	"time"

	"github.com/vugu/vugu/js"
)

const (
	// maxTextUnits bounds what the main thread copies and lays out.
	maxTextUnits = 1_000_000
	// A text of longTextUnits is resolved only after a pause in typing.
	longTextUnits = 20_000
	typingPause   = 250 * time.Millisecond
)

// app is the page's state. Only main's goroutine touches it; others go through post.
type app struct {
	host    host
	changes chan func() bool
	// afterRender runs once the next render is on the page.
	afterRender []func()

	text     js.Value
	length   int
	example  string
	folded   bool
	settings settings
	tab      string
	// ownWeights is the name of the user's weight file.
	ownWeights string
	large      map[string]largeModel

	// job is the work for the present text and settings. While shown belongs to an
	// earlier job, the page is busy.
	job *job
	// refining is the large model's work on the same, which takes the place of job when it is done.
	refining *job
	shown    *analysis
	failure  *failure
	progress progress
	notice   string
	outdated bool
}

type progress struct {
	label string
	// share is from 0 to 1, or negative when unknown.
	share float64
}

func newApp(h host) *app {
	a := &app{host: h, changes: make(chan func() bool, 1024), tab: chainsTab, large: map[string]largeModel{}, text: js.ValueOf("")}
	a.settings.read(js.Undefined())
	// Vugu's own handlers serialise their target, which takes seconds for a long text,
	// and end the program if one fires inside a render.
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		action, value := args[0].String(), args[1]
		a.changes <- func() bool { return a.handle(action, value) }
		return nil
	})
	a.afterRender = append(a.afterRender, func() { h.Call("connect", listener) })
	return a
}

// post changes the state from any goroutine.
func (a *app) post(change func()) {
	a.changes <- func() bool {
		change()
		return true
	}
}

// waitForChange applies changes until the page needs a render and none is waiting.
func (a *app) waitForChange() {
	for dirty := false; !dirty || len(a.changes) > 0; {
		dirty = (<-a.changes)() || dirty
	}
}

func (a *app) rendered() {
	a.host.Call("relight")
	pending := a.afterRender
	a.afterRender = nil
	for _, run := range pending {
		run()
	}
	if a.followScroll() {
		a.post(func() {})
	}
}

func (a *app) followScroll() bool {
	sheet := a.visibleSheet()
	return sheet != nil && sheet.followScroll()
}

func (a *app) visibleSheet() *sheet {
	if a.shown == nil {
		return nil
	}
	switch a.tab {
	case chainsTab:
		return a.shown.sheet
	case rewrittenTab:
		return a.shown.rewritten
	case sourceTab:
		return a.shown.source
	}
	return nil
}

func (a *app) busy() bool {
	return a.failure == nil && (a.shown == nil || a.shown.job != a.job)
}

func (a *app) ready() bool {
	return a.shown != nil && a.shown.job == a.job
}

// showing reports whether a tab is open and has something to show.
func (a *app) showing(tab string) bool {
	return a.tab == tab && a.shown != nil && a.shown.loaded[tab]
}

// refresh resolves the text again after a pause, and abandons earlier work.
func (a *app) refresh(pause time.Duration) {
	if a.job != nil {
		a.job.abort()
	}
	a.stopRefining()
	j := newJob(a.host, a.text, a.settings)
	a.job, a.failure = j, nil
	if a.length > maxTextUnits {
		a.fail(&failure{message: "This text has " + count(a.length, "character") + ", and the playground takes " +
			grouped(maxTextUnits) + ". The kadi command takes longer ones."})
		return
	}
	tab := a.tab
	a.background(func() (func(), error) {
		time.Sleep(pause)
		show, err := a.prepare(j, tab)
		return func() {
			show()
			a.refine(typingPause)
		}, err
	})
}

// prepare does a job off main's goroutine, and returns the change that shows its result.
func (a *app) prepare(j *job, tab string) (func(), error) {
	next, err := analyse(j)
	if err != nil {
		return nil, err
	}
	// The open tab is filled first, so that it does not blink as one types.
	fill, err := next.fetchTab(tab)
	return func() {
		fill()
		a.shown, a.progress = next, progress{}
		a.openTab(a.tab)
	}, err
}

// background runs work off main's goroutine, and applies the change that it returns
// unless the text or the settings have changed meanwhile.
func (a *app) background(work func() (func(), error)) {
	j := a.job
	go func() {
		change, err := work()
		a.post(func() {
			switch {
			case a.job != j:
			case err != nil:
				a.fail(err)
			default:
				change()
			}
		})
	}()
}

func (a *app) fail(err error) {
	if !errors.As(err, &a.failure) {
		a.failure = &failure{message: err.Error()}
	}
	a.job.abort()
	a.stopRefining()
	a.job, a.shown, a.progress = nil, nil, progress{}
}

func (a *app) openTab(tab string) {
	a.tab = tab
	if a.failure != nil {
		a.refresh(0) // the failure may have been the last tab's alone
	}
	if !a.ready() {
		return
	}
	shown := a.shown
	shown.player.pause()
	if !shown.loaded[tab] {
		a.background(func() (func(), error) { return shown.fetchTab(tab) })
	}
}
