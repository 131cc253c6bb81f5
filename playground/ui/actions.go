package main

import (
	"strconv"
	"time"

	"github.com/vugu/vugu/js"
)

// handle carries out an action that the host sends, and reports whether the page must be drawn again.
func (a *app) handle(action string, value js.Value) bool {
	switch action {
	case "scroll":
		return a.followScroll()
	case "open":
		a.open(value)
	case "text":
		a.setText(value)
	case "example":
		a.openExample(value.String())
		scrollSheetToTop()
	case "fold":
		a.folded = true
	case "unfold":
		a.folded = false
		a.afterRender = append(a.afterRender, func() { element("text").Call("focus") })
	case "clear":
		a.host.Call("setText", "")
		return a.handle("unfold", value)
	case "setting":
		a.settings.read(value)
		a.refresh(0)
	case "tab":
		a.openTab(value.String())
		a.afterRender = append(a.afterRender, scrollSheetToTop)
	case "retry":
		a.refresh(0)
	case "weights":
		a.ownWeights = value.String()
		a.refresh(0)
	case "own-weights-off":
		a.host.Call("resetWeights")
	case "large":
		a.setLarge(value)
	case "toggle-large":
		a.toggleLarge()
	case "progress":
		if !a.busy() {
			return false
		}
		a.progress = progress{label: value.Get("label").String(), share: value.Get("share").Float()}
	case "notice":
		a.notice = stringOf(value)
	case "outdated":
		a.outdated = true
	case "share", "reload":
		a.host.Call(action, a.settings.shared())
	default:
		return a.ready() && a.handleResultAction(action, stringOf(value))
	}
	return true
}

// handleResultAction carries out the actions that need a current result.
func (a *app) handleResultAction(action, value string) bool {
	shown := a.shown
	number, _ := strconv.Atoi(value)
	switch action {
	case "mention":
		if number == shown.selected {
			number = none
		}
		a.selectMention(number)
	case "unpin":
		if shown.selected != none {
			a.reveal(shown.selected, true)
		}
		a.selectMention(none)
	case "cursor":
		if number >= 0 && number < len(shown.marks) {
			a.reveal(number, true)
		}
	case "entity":
		a.jump(number, 1)
	case "jump":
		a.jump(shown.pinned(), number)
	case "entity-page":
		shown.entityPages.turn(number)
	case "compare-page":
		shown.comparison.pages.turn(number)
	case "differences":
		shown.comparison.filter(value == "true")
	case "step":
		shown.player.pause()
		a.goToStep(number)
	case "play":
		a.togglePlay()
	case "copy":
		if sheet := a.visibleSheet(); sheet != nil {
			a.host.Call("copy", sheet.text.Slice(0, len(sheet.text)), "Copied.")
		}
	case "save":
		a.save(value)
	default:
		return false
	}
	return true
}

// open shows what a share link holds, or else the first example.
func (a *app) open(link js.Value) {
	if !link.Truthy() {
		a.openExample(examples[0].id)
		return
	}
	a.settings = settings{}
	a.settings.read(link.Get("settings"))
	a.host.Call("setText", link.Get("text"))
}

func (a *app) openExample(id string) {
	for _, example := range examples {
		if example.id == id {
			a.settings.lang = "auto"
			a.host.Call("setText", example.text)
		}
	}
}

func (a *app) setText(text js.Value) {
	a.text, a.length = text, a.host.Call("lengthOf", text).Int()
	a.example = ""
	var pause time.Duration
	if a.length > longTextUnits {
		pause = typingPause
	} else {
		a.folded = false
		a.example = exampleWith(text.String())
	}
	a.refresh(pause)
}

func (a *app) save(format string) {
	shown := a.shown
	a.background(func() (func(), error) {
		var (
			contents js.Value
			err      error
		)
		if format == "json" {
			contents = a.host.Call("prettyJSON", shown.result)
		} else {
			contents, err = shown.job.ask("format", fields{"format": format})
		}
		return func() { a.host.Call("save", contents, format) }, err
	})
}
