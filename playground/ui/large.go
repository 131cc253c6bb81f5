package main

import (
	"strconv"
	"time"

	"github.com/vugu/vugu/js"
)

// largeModel is what playground/static/large.js last said of one language's large model.
type largeModel struct {
	// state is "off", "loading" or "on", and empty where there is no such model.
	state string
	share float64
	// kept says that it was downloaded before.
	kept      bool
	megabytes int
}

func (a *app) setLarge(value js.Value) {
	lang := value.Get("lang").String()
	was := a.large[lang]
	now := largeModel{value.Get("state").String(), value.Get("share").Float(), value.Get("kept").Bool(), (value.Get("bytes").Int() + 500_000) / 1_000_000}
	a.large[lang] = now
	switch {
	case !a.ready() || a.shown.lang != lang:
	case now.state == "on":
		a.refine(0)
	case was.state == "on":
		a.refresh(0)
	}
}

// offered is the large model for the text on the page. It does not compete with the user's own weights.
func (a *app) offered() largeModel {
	if a.shown == nil || a.ownWeights != "" {
		return largeModel{}
	}
	return a.large[a.shown.lang]
}

func (m largeModel) label() string {
	switch {
	case m.state == "on":
		return "The large model is on"
	case m.state == "loading" && m.share > 0 && m.share < 1:
		return "Downloading… " + strconv.Itoa(int(100*m.share)) + "%"
	case m.state == "loading":
		return "Loading the large model…"
	}
	return "A large model is more accurate, and slower"
}

func (m largeModel) action() string {
	switch {
	case m.state == "on":
		return "Turn off"
	case m.state == "loading":
		return "Cancel"
	case m.kept:
		return "Turn on"
	}
	return "Download " + strconv.Itoa(m.megabytes) + " MB"
}

func (a *app) toggleLarge() {
	switch a.offered().state {
	case "":
	case "off":
		a.host.Call("startLarge", a.shown.lang)
	default:
		a.host.Call("stopLarge", a.shown.lang)
	}
}

// refine has the large model resolve the text too, after a pause. The small one's result stays in use until then.
func (a *app) refine(pause time.Duration) {
	if a.offered().state != "on" || a.settings.algorithm != limeric || a.length == 0 || a.refining != nil || a.job.large != "" {
		return
	}
	j := newJob(a.host, a.text, a.settings)
	j.large, a.refining = a.shown.lang, j
	tab := a.tab
	go func() {
		time.Sleep(pause)
		show, err := a.prepare(j, tab)
		a.post(func() {
			if a.refining != j {
				return
			}
			if a.refining = nil; err != nil {
				a.notice = "The large model could not resolve this text: " + err.Error() + "."
				return
			}
			a.job.abort()
			a.job = j
			show()
		})
	}()
}

func (a *app) stopRefining() {
	if a.refining != nil {
		a.refining.abort()
		a.refining = nil
	}
}

func (a *app) modelStatus() string {
	switch {
	case a.refining != nil:
		return " · small model, while the large one reads…"
	case a.job.large != "":
		return " · large model"
	}
	return ""
}
