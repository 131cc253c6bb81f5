package main

import (
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const modulePath = "github.com/kadi/kadi"

const outsideProgram = `package main

import (
	"bytes"
	"context"
	"fmt"

	"` + modulePath + `/core"
	"` + modulePath + `/weights"
)

func main() {
	model, err := core.Load(bytes.NewReader(weights.English))
	if err != nil {
		panic(err)
	}
	result, err := core.NewResolver(model).Resolve(context.Background(), core.Document{Text: "` + easy + `"}, core.Options{})
	if err != nil {
		panic(err)
	}
	fmt.Println(result.Chains[0].Mentions[1].Text, "is", result.Chains[0].Name)
}
`

// shell runs programs with some variables added to the environment.
type shell struct {
	t   *testing.T
	env []string
}

func (s shell) run(dir, program string, args ...string) string {
	s.t.Helper()
	cmd := exec.CommandContext(s.t.Context(), program, args...)
	var stderr strings.Builder
	cmd.Dir, cmd.Env, cmd.Stdin, cmd.Stderr = dir, append(os.Environ(), s.env...), strings.NewReader(easy), &stderr
	out, err := cmd.Output()
	if err != nil {
		s.t.Fatalf("%s %v: %v\n%s", program, args, err, stderr.String())
	}
	return strings.TrimSpace(string(out))
}

func fileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// The module is fetched as the README tells users to: git rewrites its path to a local URL.
func TestTheModuleWorksFromAGitURL(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the module again")
	}
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	repository, program, bin := t.TempDir(), t.TempDir(), t.TempDir()
	git := shell{t, []string{"GIT_DIR=" + repository, "GIT_WORK_TREE=" + root, "GIT_CONFIG_GLOBAL=" + os.DevNull}}
	// The working tree is what is under test, so it is committed to a repository of its own.
	git.run(root, "git", "init", "--quiet", "--initial-branch=main")
	git.run(root, "git", "add", "--all")
	git.run(root, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--quiet", "--message=Test")

	// An empty module cache keeps the real one clean. Dependencies come from the real one, so no network is needed.
	settings := shell{t: t}
	proxy := fileURL(filepath.Join(settings.run(root, "go", "env", "GOMODCACHE"), "cache", "download")) + "," + settings.run(root, "go", "env", "GOPROXY")
	user := shell{t, []string{
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url." + fileURL(repository) + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + modulePath,
		"GIT_ALLOW_PROTOCOL=file", "GOPRIVATE=" + modulePath, "GONOPROXY=" + modulePath, "GOPROXY=" + proxy, "GOSUMDB=off", "GOWORK=off", "GOTOOLCHAIN=local",
		"GOMODCACHE=" + t.TempDir(), "GOFLAGS=-modcacherw -trimpath", "GOBIN=" + bin,
	}}

	if err := os.WriteFile(filepath.Join(program, "main.go"), []byte(outsideProgram), 0o600); err != nil {
		t.Fatal(err)
	}
	user.run(program, "go", "mod", "init", "example.com/outside")
	user.run(program, "go", "get", modulePath+"/core@main")
	if got := user.run(program, "go", "run", "."); got != "She is Anna" {
		t.Errorf("the program printed %q", got)
	}
	user.run(bin, "go", "install", modulePath+"/cmd/kadi@main")
	if got := user.run(bin, filepath.Join(bin, "kadi"), "resolve"); !strings.Contains(got, "[She]{1}") {
		t.Errorf("the installed CLI printed %q", got)
	}
}
