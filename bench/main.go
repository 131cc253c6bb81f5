//go:build unix

// Command bench runs Kadi and its peers on one corpus, and prints their speed, size and accuracy.
// See docs/benchmark.md.
package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kadi/kadi/core/corpus"
)

func main() {
	log.SetFlags(0)
	data := cmp.Or(os.Getenv("KADI_DATA"), "../shared/data")
	corpusPath := flag.String("corpus", filepath.Join(data, "bench", "en-ontogum-test.jsonl"), "texts with gold chains, as JSON Lines")
	cache := flag.String("cache", ".cache/bench", "folder for the peers and for each system's last result")
	page := flag.String("page", "", "put the table in this Markdown `file`, and the plot in an SVG of the same name")
	flag.Usage = func() {
		log.Print("usage, in the repository's root: go run ./bench [FLAGS] [SYSTEM...]\n\nMeasures the named systems anew or, if none is named, those with no cached result.\n\nSystems:")
		for _, s := range systems("", "") {
			log.Print("  ", s.name)
		}
		log.Print("\nFlags:")
		flag.PrintDefaults()
	}
	flag.Parse()
	if err := benchmark(*corpusPath, *cache, *page, flag.Args()); err != nil {
		log.Fatal("bench: ", err)
	}
}

func benchmark(corpusPath, cache, page string, named []string) error {
	docs, err := readCorpus(corpusPath)
	if err != nil {
		return err
	}
	if cache, err = filepath.Abs(cache); err != nil {
		return err
	}
	all := systems(cache, docs[0].Lang)
	for _, name := range named {
		if !slices.ContainsFunc(all, func(s system) bool { return s.name == name }) {
			return fmt.Errorf("there is no system %q; -h lists them", name)
		}
	}
	results := store{folder: filepath.Join(cache, "results", strings.TrimSuffix(filepath.Base(corpusPath), ".jsonl")), installed: map[*product]error{}}
	if err := os.MkdirAll(results.folder, 0o755); err != nil {
		return err
	}
	var rows []row
	for _, s := range all {
		if s.product.englishOnly && docs[0].Lang != "en" {
			continue
		}
		m, err := results.load(s)
		if slices.Contains(named, s.name) || len(named) == 0 && err != nil {
			m, err = results.renew(s, docs)
		}
		var r row
		if err == nil {
			r, err = newRow(s, m, docs)
		}
		if err != nil {
			log.Printf("%s is left out: %v", s.name, err)
			continue
		}
		rows = append(rows, r)
	}
	if len(rows) == 0 {
		return errors.New("no system could be measured")
	}
	figures := table(rows)
	fmt.Printf("%s: %d texts, %d words\n\n%s", filepath.Base(corpusPath), len(docs), countWords(docs), figures)
	if strings.Contains(figures, busyMark) {
		fmt.Printf("\n%s The machine was busy, so go by CPU time.\n", strings.TrimSpace(busyMark))
	}
	if page == "" {
		return nil
	}
	return publish(page, rows)
}

func publish(page string, rows []row) error {
	old, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	updated, err := withTable(string(old), table(rows))
	if err != nil {
		return fmt.Errorf("%s: %w", page, err)
	}
	plot := strings.TrimSuffix(page, filepath.Ext(page)) + ".svg"
	return errors.Join(os.WriteFile(page, []byte(updated), 0o644), os.WriteFile(plot, []byte(accuracyAgainstSize(rows)), 0o644))
}

func readCorpus(path string) ([]*corpus.Document, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%w; give -corpus, or set KADI_DATA", err)
	}
	defer file.Close()
	var docs []*corpus.Document
	for doc, err := range corpus.Read(file, corpus.JSONL) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		docs = append(docs, doc)
	}
	if len(docs) == 0 || shortTexts[docs[0].Lang] == "" || docs[0].Probe != nil {
		return nil, fmt.Errorf(`%s needs records with "clusters", and a "lang" of en or hi`, path)
	}
	return docs, nil
}

// store keeps each system's last measurement on one corpus.
type store struct {
	folder    string
	installed map[*product]error
}

func (st store) path(s system) string { return filepath.Join(st.folder, s.name+".json") }

func (st store) load(s system) (m *measurement, err error) {
	data, err := os.ReadFile(st.path(s))
	if err != nil {
		return nil, errors.New("it has no cached result")
	}
	err = json.Unmarshal(data, &m)
	return m, err
}

func (st store) renew(s system, docs []*corpus.Document) (*measurement, error) {
	log.Printf("Measuring %s", s.name)
	if _, tried := st.installed[s.product]; !tried {
		st.installed[s.product] = install(s.product)
	}
	if err := st.installed[s.product]; err != nil {
		return nil, fmt.Errorf("it could not be installed: %w", err)
	}
	m, err := measure(s, docs, st.folder)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(m)
	if err != nil {
		return nil, err
	}
	return m, os.WriteFile(st.path(s), data, 0o644)
}

func install(p *product) error {
	for _, command := range p.install {
		if _, _, err := run(command); err != nil {
			return err
		}
	}
	return nil
}
