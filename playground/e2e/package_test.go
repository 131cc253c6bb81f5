package e2e

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

// command runs a program in a folder and returns its standard output.
func command(t testing.TB, folder, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		unavailable(t, "this test needs %s", program)
	}
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stderr = folder, &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s\n%s", program, args, err, output, &stderr)
	}
	return output
}

// installPackage makes a project outside the checkout that depends on the tarball.
func installPackage(t testing.TB, others ...string) string {
	t.Helper()
	project := t.TempDir()
	if err := os.CopyFS(project, os.DirFS("testdata/consumer")); err != nil {
		t.Fatal(err)
	}
	command(t, project, "npm", append([]string{"install", "--offline", "--no-audit", "--no-fund", built(t, "dist/kadi-*.tgz")}, others...)...)
	return project
}

func TestPackage(t *testing.T) {
	project := installPackage(t)
	inBrowser := func(t *testing.T, root, page string) {
		s := serve(t, root)
		p := newTab(t, s)
		p.do(chromedp.Navigate(s.url + page))
		p.until(`$("output").textContent`)
		expectEqual(t, "output", p.text("output"), "Anna=She; मीना=वह; options; Anna slept. Anna was tired.")
		expectEqual(t, "wasm instances on the page's thread", eval[string](p, `typeof Go`), "undefined")
	}
	t.Run("Node", func(t *testing.T) { command(t, project, "node", "--test", "node.test.js") })
	t.Run("Types", func(t *testing.T) {
		command(t, project, built(t, "node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "types.ts")
	})
	t.Run("Script", func(t *testing.T) { inBrowser(t, project, "plain.html") })
	t.Run("Vite", func(t *testing.T) {
		command(t, project, built(t, "node_modules/.bin/vite"), "build", "--base", "./")
		inBrowser(t, filepath.Join(project, "dist"), "")
	})
}
