//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
)

const compromiseVersion = "14.21.0"

// system is a resolver under test. Its command takes a JSON Lines file as its last argument,
// and prints a line of chains for each record, in UTF-16 offsets.
type system struct {
	name, title string
	// product is shared by the systems that one installation serves.
	product *product
	command []string
	// passes is how often one run goes through the corpus, so that a fast system's time can be
	// told from its start-up. runs is how many such runs are made, of which the fastest counts.
	passes, runs int
}

type product struct {
	englishOnly bool
	// install lists commands, which run in the repository's root.
	install [][]string
	// download lists patterns of the files that a user must fetch.
	download []string
}

func systems(cache, lang string) []system {
	in := func(path string) string { return filepath.Join(cache, path) }
	npmInstall := func(folder string, packages ...string) []string {
		return append([]string{"npm", "install", "--silent", "--no-audit", "--no-fund", "--no-save", "--prefix", in(folder)}, packages...)
	}
	native := &product{
		install:  [][]string{{"go", "build", "-trimpath", "-ldflags=-s -w", "-o", in("kadi"), "./cmd/kadi"}},
		download: []string{in("kadi")},
	}
	large := &product{englishOnly: true, install: native.install, download: []string{in("kadi"), "weights/large/en.zst"}}
	npmPackage := &product{
		install:  [][]string{{"./build.sh"}, {"rm", "-rf", in("npm")}, append([]string{"sh", "-c", `"$@" ./dist/kadi-*.tgz`, "sh"}, npmInstall("npm")...)},
		download: []string{in("npm/node_modules/kadi/*.js"), in("npm/node_modules/kadi/*.wasm"), in("npm/node_modules/kadi/weights/" + lang + ".zst")},
	}
	compromise := &product{
		englishOnly: true,
		install:     [][]string{npmInstall("compromise", "compromise@"+compromiseVersion)},
		download:    []string{in("compromise/node_modules/compromise/builds/compromise.js")},
	}
	coreNLP := &product{
		englishOnly: true,
		install: [][]string{
			{"mvn", "-q", "-B", "-f", "bench/runners/pom.xml", "-Dmaven.repo.local=" + in("maven"), "-DoutputDirectory=" + in("jars"), "dependency:copy-dependencies"},
			{"javac", "-cp", in("jars/*"), "-d", in("classes"), "bench/runners/CoreNlpRunner.java"},
		},
		download: []string{in("jars/*.jar")},
	}
	kadi := func(jobs string) []string {
		return []string{in("kadi"), "resolve", "--input", "jsonl", "--format", "jsonl", "--offsets", "utf16", "--jobs", jobs}
	}
	all := []system{
		{"kadi", "Kadi, one job", native, append([]string{"env", "GOMAXPROCS=1"}, kadi("1")...), 10, 3},
		{"kadi-2", "Kadi, two jobs", native, kadi("2"), 10, 3},
		{"kadi-large", "Kadi large, one job", large, append(append([]string{"env", "GOMAXPROCS=1", "KADI_LARGE=weights/large"}, kadi("1")...), "--model", "large"), 1, 2},
		{"kadi-node", "Kadi in Node", npmPackage, []string{"node", "bench/runners/kadi.js", in("npm")}, 5, 3},
		{"compromise", "compromise", compromise, []string{"node", "bench/runners/compromise.js", in("compromise")}, 1, 2},
	}
	classPath := strings.Join([]string{in("jars/*"), in("classes")}, string(os.PathListSeparator))
	for _, kind := range []string{"deterministic", "statistical", "neural"} {
		all = append(all, system{"corenlp-" + kind, "CoreNLP " + kind, coreNLP, []string{"java", "-Xmx4g", "-cp", classPath, "CoreNlpRunner", kind}, 1, 1})
	}
	return all
}
