package e2e

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience only bounds a hang: no test is timed.
const patience = 90 * time.Second

var stopBrowser = func() {}

// sharedBrowser starts Chromium once. Each test has an origin and a tab of its own.
var sharedBrowser = sync.OnceValues(func() (context.Context, error) {
	program, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium"))
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.WindowSize(1280, 900), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	stopBrowser = func() {
		cancel()
		stopAllocator()
	}
	return ctx, chromedp.Do(ctx)
})

func TestMain(m *testing.M) {
	m.Run()
	stopBrowser()
}

// tab fails its test on an uncaught exception, a console message, a breach of the
// content security policy, or a request to another origin.
type tab struct {
	t   testing.TB
	ctx context.Context
}

func newTab(t testing.TB, s *site) *tab {
	t.Helper()
	root, err := sharedBrowser()
	if err != nil {
		unavailable(t, "this test needs Chromium, on the PATH or named by $CHROMIUM: %v", err)
	}
	ctx, closeTab := chromedp.NewContext(root)
	p := &tab{t, ctx}
	var mu sync.Mutex
	var faults []string
	p.check(chromedp.Do(ctx))
	p.check(chromedp.Listen(ctx, func(event any) {
		if fault := faultOf(event, s.URL); fault != "" {
			mu.Lock()
			defer mu.Unlock()
			faults = append(faults, fault)
		}
	}))
	t.Cleanup(func() {
		closeTab()
		mu.Lock()
		defer mu.Unlock()
		for _, fault := range faults {
			t.Error(fault)
		}
	})
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err := chromedp.CallBrowser(ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission: &browser.PermissionDescriptor{Name: name}, Setting: "granted", Origin: s.URL,
		})
		p.check(err)
	}
	return p
}

func faultOf(event any, origin string) string {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		return "uncaught: " + string(must(json.Marshal(e.ExceptionDetails)))
	case *runtime.EventConsoleAPICalled:
		return "console: " + string(e.Args[0].Value)
	case *log.EventEntryAdded:
		if e.Entry.Source == "security" || strings.Contains(e.Entry.Text, "Content Security Policy") {
			return e.Entry.Text
		}
	case *network.EventRequestWillBeSent:
		if url := strings.TrimPrefix(e.Request.URL, "blob:"); !strings.HasPrefix(url, origin+"/") && !strings.HasPrefix(url, "data:") {
			return "a request to another origin: " + url
		}
	}
	return ""
}

// openPlayground serves the site and waits for its first result.
func openPlayground(t testing.TB) (*tab, *site) {
	t.Helper()
	s := servePlayground(t)
	p := newTab(t, s)
	p.visit(s.url)
	return p, s
}

func (p *tab) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func run[T any](p *tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	_, err := run(p, chromedp.Steps(actions...))
	p.check(err)
}

func call[P, R any](p *tab, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := chromedp.Call(p.ctx, command, params)
	p.check(err)
	return result
}

// script gives an expression $ and $$, and its arguments as args.
func script(expression string, args []any) string {
	return fmt.Sprintf(`(async ($, $$, args) => (%s))(s => document.querySelector(s), s => [...document.querySelectorAll(s)], %s)`,
		expression, must(json.Marshal(args)))
}

func eval[T any](p *tab, expression string, args ...any) T {
	p.t.Helper()
	value, err := run(p, chromedp.Evaluate[T](script(expression, args), chromedp.EvalAwaitPromise))
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// until waits for a condition, across reloads too.
func (p *tab) until(condition string, args ...any) {
	p.t.Helper()
	var err error
	for start := time.Now(); time.Since(start) < patience; time.Sleep(30 * time.Millisecond) {
		var holds bool
		if holds, err = run(p, chromedp.Evaluate[bool](script("!!("+condition+")", args), chromedp.EvalAwaitPromise)); holds {
			return
		}
	}
	p.t.Fatalf("never true: %s (%v)\nThe page says: %.1500s", condition, err, eval[string](p, `document.body.innerText`))
}

func (p *tab) expect(condition string, args ...any) {
	p.t.Helper()
	if !eval[bool](p, "!!("+condition+")", args...) {
		p.t.Errorf("not true: %s\nThe page says: %.1500s", condition, eval[string](p, `document.body.innerText`))
	}
}

func expectEqual[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %.600s\nwant %.600s", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

func (p *tab) settle() {
	p.t.Helper()
	p.until(`$("#result[aria-busy=false]") && !$(".waiting")`)
}

func (p *tab) visit(url string) {
	p.t.Helper()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(url))
	p.settle()
}

// centre scrolls to an element and returns where a pointer reaches it.
func (p *tab) centre(selector string) (x, y float64) {
	p.t.Helper()
	p.until(`$(args[0])?.checkVisibility({visibilityProperty: true})`, selector)
	box := eval[[]float64](p, `($(args[0]).scrollIntoView({block: "nearest"}),
		[...$(args[0]).getClientRects()].flatMap(r => [r.x + r.width / 2, r.y + r.height / 2]))`, selector)
	return box[0], box[1]
}

func (p *tab) click(selector string) {
	p.t.Helper()
	p.do(chromedp.MouseClickXY(p.centre(selector)))
}

func (p *tab) hover(selector string) {
	p.t.Helper()
	x, y := p.centre(selector)
	p.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
}

func (p *tab) press(keys string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// choose sets a select or a slider.
func (p *tab) choose(selector, value string) {
	p.t.Helper()
	p.expect(`($(args[0]).value = args[1], ["input", "change"].every(type => $(args[0]).dispatchEvent(new Event(type, {bubbles: true}))))`, selector, value)
	p.settle()
}

func (p *tab) openTab(name string) {
	p.t.Helper()
	p.click("#tab-" + name)
	p.settle()
}

func (p *tab) copyToClipboard(text string) {
	p.t.Helper()
	p.expect(`(await navigator.clipboard.writeText(args[0]), true)`, text)
}

// pasteClipboard replaces the editor's text, as the keyboard would.
func (p *tab) pasteClipboard() {
	p.t.Helper()
	if eval[bool](p, `$("#text").hidden`) {
		p.click("[data-action=clear]")
	}
	p.click("#text")
	p.expect(`($("#text").select(), true)`)
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}})
}

func (p *tab) paste(text string) {
	p.t.Helper()
	p.copyToClipboard(text)
	p.pasteClipboard()
	p.until(`$("#text").value === args[0]`, text)
	p.settle()
}

func (p *tab) upload(selector, file string) {
	p.t.Helper()
	p.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{file}))
}

func (p *tab) download(format string) string {
	p.t.Helper()
	folder := p.t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	p.check(err)
	p.click("[data-action=save][data-value=" + format + "]")
	for start := time.Now(); time.Since(start) < patience; time.Sleep(30 * time.Millisecond) {
		if data, _ := os.ReadFile(filepath.Join(folder, "kadi."+format)); len(data) > 0 {
			return string(data)
		}
	}
	p.t.Fatalf("kadi.%s was not saved", format)
	return ""
}

// highlights are the marked phrases, grouped by chain.
func (p *tab) highlights() [][]string {
	p.t.Helper()
	return eval[[][]string](p, `Object.values(Object.groupBy($$("#sheet mark"), m => m.dataset.chain)).map(marks => marks.map(m => m.textContent))`)
}

func (p *tab) text(selector string) string {
	p.t.Helper()
	p.until(`$(args[0])`, selector)
	return eval[string](p, `$(args[0]).textContent`, selector)
}
