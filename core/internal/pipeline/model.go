package pipeline

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/kadi/kadi/core/internal/encoder"
	"github.com/kadi/kadi/core/internal/lexicon"
	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/neural"
	"github.com/kadi/kadi/core/internal/parser"
	"github.com/kadi/kadi/core/internal/perceptron"
	"github.com/kadi/kadi/core/internal/segment"
	"github.com/kadi/kadi/core/internal/tagger"
	"github.com/kadi/kadi/core/internal/text"
	"github.com/kadi/kadi/core/internal/weightfile"
)

// Model is all the stages of one language, and what its file says about it.
type Model struct {
	*Syntax
	Mentions *mention.Model
	Resolver *limeric.Model
	// Neural is nil in a small model.
	Neural *neural.Model

	Licence    string
	Sources    []string
	Statistics []limeric.Statistic
	// File is set by Open.
	File *weightfile.File
}

// Features names the stages and feature families of a model, each with the version of its features.
func Features(families limeric.FamilySet) []string {
	versioned := func(name string, version int) string { return name + " " + strconv.Itoa(version) }
	names := []string{
		versioned("words", text.Version), versioned("segmenter", segment.Version), versioned("tagger", tagger.Version),
		versioned("parser", parser.Version), versioned("mentions", mention.Version),
	}
	for f, name := range limeric.FamilyNames {
		if families.Has(limeric.Family(f)) {
			names = append(names, versioned(name, limeric.FamilyVersions[f]))
		}
	}
	return names
}

// neuralFeatures is what a large model's file has besides its [Features].
var neuralFeatures = "encoder " + strconv.Itoa(neural.Version)

// Features names the model's own stages and feature families.
func (m *Model) Features() []string {
	if m.Neural != nil {
		return append(Features(m.Resolver.Families), neuralFeatures)
	}
	return Features(m.Resolver.Families)
}

func section(name string, encode func(*weightfile.Encoder)) weightfile.Section {
	var e weightfile.Encoder
	encode(&e)
	return weightfile.Section{Name: name, Data: e.Data}
}

// Sections encodes the stages from text to trees.
func (x *Syntax) Sections() []weightfile.Section {
	return []weightfile.Section{
		section("lexicon", x.Lexicon.Encode), section("segmenter", x.Segmenter.Encode),
		section("tagger", x.Tagger.Encode), section("parser", x.Parser.Encode),
	}
}

// Write writes the model's weight file.
func (m *Model) Write(w io.Writer) error {
	about := section("about", func(e *weightfile.Encoder) {
		e.Strings(m.Features())
		e.Bytes([]byte(m.Lang.Code))
		e.Bytes([]byte(m.Licence))
		e.Strings(m.Sources)
		e.Int(len(m.Statistics))
		for _, s := range m.Statistics {
			e.Int(s.Seen)
			e.Int(s.NonZero)
			e.Int(int(s.Magnitude / int64(max(s.NonZero, 1))))
		}
	})
	all := slices.Concat([]weightfile.Section{about}, m.Sections(), []weightfile.Section{section("mentions", m.Mentions.Encode), section("resolver", m.Resolver.Encode)})
	if m.Neural != nil {
		// Only the finetune folder makes these two.
		for _, name := range []string{"encoder", "scorer"} {
			all = append(all, weightfile.Section{Name: name, Data: m.File.Section(name)})
		}
	}
	return weightfile.Write(w, all)
}

// sections decodes the parts of a file, and keeps the first error.
type sections struct {
	file *weightfile.File
	err  error
}

func decode[T any](s *sections, name string, read func(*weightfile.Decoder) T) T {
	d := weightfile.Decoder{Data: s.file.Section(name)}
	value := read(&d)
	if d.Err != nil && s.err == nil {
		s.err = fmt.Errorf("section %q: %w", name, d.Err)
	}
	return value
}

// OpenSyntax reads the stages from text to trees.
func OpenSyntax(file *weightfile.File, code string) (*Syntax, error) {
	language := Language(code)
	if language == nil {
		return nil, fmt.Errorf("it is for the language %q, which this release does not know", code)
	}
	s := &sections{file: file}
	syntax := &Syntax{
		Lang:      language,
		Lexicon:   decode(s, "lexicon", lexicon.Decode),
		Segmenter: decode(s, "segmenter", func(d *weightfile.Decoder) *perceptron.Table { return perceptron.Decode(d, 1) }),
		Tagger:    decode(s, "tagger", tagger.Decode),
		Parser:    decode(s, "parser", parser.Decode),
	}
	return syntax, s.err
}

// Open reads a weight file.
func Open(compressed []byte) (*Model, error) {
	file, err := weightfile.Open(compressed)
	if err != nil {
		return nil, err
	}
	m, s := &Model{File: file}, &sections{file: file}
	var code string
	features := decode(s, "about", func(d *weightfile.Decoder) []string {
		features := d.Strings()
		code, m.Licence, m.Sources = string(d.Bytes()), string(d.Bytes()), d.Strings()
		for n := d.Int(); n > 0 && d.Err == nil; n-- {
			stat := limeric.Statistic{Seen: d.Int(), NonZero: d.Int()}
			stat.Magnitude = int64(d.Int()) * int64(stat.NonZero)
			m.Statistics = append(m.Statistics, stat)
		}
		return features
	})
	for _, name := range features {
		if s.err == nil && name != neuralFeatures && !slices.Contains(Features(limeric.AllFamilies), name) {
			return nil, fmt.Errorf("it needs the features %q, which this release does not have: upgrade Kadi", name)
		}
	}
	m.Mentions, m.Resolver = decode(s, "mentions", mention.Decode), decode(s, "resolver", limeric.Decode)
	if slices.Contains(features, neuralFeatures) {
		e := decode(s, "encoder", encoder.Decode)
		m.Neural = decode(s, "scorer", func(d *weightfile.Decoder) *neural.Model { return neural.Decode(d, e) })
	}
	if s.err != nil {
		return nil, s.err
	}
	m.Syntax, err = OpenSyntax(file, code)
	return m, err
}
