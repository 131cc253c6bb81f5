package e2e

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
)

func TestWorksOfflineAfterOneVisit(t *testing.T) {
	p, s := openPlayground(t)
	p.until(`navigator.serviceWorker.controller`)
	for _, fault := range call(p, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("not installable: %s", fault.ErrorID)
	}
	s.stop()
	p.visit(s.url + "?from=home")
	p.paste(hindi)
	expectEqual(t, "Hindi", p.highlights(), hindiChains)
	p.paste(english)
	expectEqual(t, "English", p.highlights(), englishChains)
}

// nextBuild copies the site as build.sh would make it after a change, in the folder app-next.
func nextBuild(t *testing.T) string {
	root, folder := t.TempDir(), filepath.Base(built(t, "dist/site/app-*"))
	if err := os.CopyFS(filepath.Join(root, "app-next"), os.DirFS(built(t, "dist/site/app-*"))); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"index.html", "sw.js", "manifest.webmanifest"} {
		data := bytes.ReplaceAll(must(os.ReadFile(built(t, "dist/site/"+name))), []byte(folder), []byte("app-next"))
		if err := os.WriteFile(filepath.Join(root, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

const runsNextBuild = `$("script").src.includes("app-next")`

func TestNewBuildReplacesTheCachedOne(t *testing.T) {
	old, s := openPlayground(t)
	old.until(`navigator.serviceWorker.controller`)
	old.paste(english)
	old.expect(`!$("#outdated")`)
	s.deploy(nextBuild(t))

	p := newTab(t, s)
	p.visit(s.url)
	p.expect(runsNextBuild)
	p.until(`(names => names.length === 1 && names[0].includes("app-next"))((await caches.keys()).filter(name => name.includes(args[0])))`, s.url)
	s.stop()
	p.visit(s.url)
	p.expect(runsNextBuild + ` && $("#sheet mark") && !$("#outdated")`)

	call(old, page.BringToFront, cdp.Empty{})
	old.click("#outdated button")
	old.until(runsNextBuild+` && $("#sheet")?.textContent === args[0]`, english)
}

func TestHalfDeployedBuildLeavesTheCachedOne(t *testing.T) {
	p, s := openPlayground(t)
	p.until(`navigator.serviceWorker.controller`)
	s.deploy(nextBuild(t))
	s.override("hi.zst", http.NotFound)
	p.expect(`await navigator.serviceWorker.getRegistration().then(r => new Promise(resolve => {
		r.onupdatefound = () => r.installing.onstatechange = event => resolve(event.target.state === "redundant");
		r.update();
	}))`)
	s.stop()
	p.visit(s.url)
	p.paste(hindi)
	expectEqual(t, "chains", p.highlights(), hindiChains)
}
