package core

import (
	"fmt"
	"io"

	"github.com/kadi/kadi/core/internal/limeric"
	"github.com/kadi/kadi/core/internal/pipeline"
	"github.com/kadi/kadi/core/internal/weightfile"
)

// Model is one language's weights. It never changes, and is safe for concurrent use.
type Model struct{ stages *pipeline.Model }

// Load reads a weight file to its end. A file that is cut off, damaged, of a newer format
// or larger than 64 MiB gives an error that wraps [ErrWeights].
func Load(r io.Reader) (*Model, error) {
	compressed, err := io.ReadAll(io.LimitReader(r, weightfile.MaxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("reading the weight file: %w", err)
	}
	stages, err := pipeline.Open(compressed)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrWeights, err)
	}
	return &Model{stages}, nil
}

// Lang is the model's language: "en" or "hi".
func (m *Model) Lang() string { return m.stages.Lang.Code }

// Info is what a weight file says about itself.
type Info struct {
	Format  int    `json:"format"`
	Lang    string `json:"lang"`
	Licence string `json:"licence"`
	// Sources are the corpora and lexicons that it was learned from.
	Sources []string `json:"sources"`
	// Checksum is the CRC-32 of its contents, in hexadecimal.
	Checksum string        `json:"checksum"`
	Sections []SectionInfo `json:"sections"`
	// Features are its stages and feature families, each with its version.
	Features []string     `json:"features"`
	Families []FamilyInfo `json:"families"`
}

// SectionInfo is one part of a weight file.
type SectionInfo struct {
	Name string `json:"name"`
	// Bytes is its size before compression.
	Bytes int `json:"bytes"`
}

// FamilyInfo sums up the weights of one of LIMERIC's feature families.
type FamilyInfo struct {
	Name string `json:"name"`
	// Features counts those that came up in a sample of the training documents, and NonZero those of them with a weight.
	Features int `json:"features"`
	NonZero  int `json:"nonZero"`
	// MeanMagnitude is the mean size of those weights, in the unit of [Move.Score].
	MeanMagnitude float64 `json:"meanMagnitude"`
}

// Info describes the model's file.
func (m *Model) Info() Info {
	s := m.stages
	info := Info{
		Format: s.File.Version, Lang: m.Lang(), Licence: s.Licence, Sources: append([]string{}, s.Sources...),
		Checksum: fmt.Sprintf("%08x", s.File.Checksum), Features: s.Features(),
	}
	for _, section := range s.File.Sections {
		info.Sections = append(info.Sections, SectionInfo{section.Name, len(section.Data)})
	}
	for f, stat := range s.Statistics[:min(len(s.Statistics), len(limeric.FamilyNames))] {
		if s.Resolver.Families.Has(limeric.Family(f)) {
			info.Families = append(info.Families, FamilyInfo{limeric.FamilyNames[f], stat.Seen, stat.NonZero, points(int32(stat.Magnitude / int64(max(stat.NonZero, 1))))})
		}
	}
	return info
}

// points turns a score into the unit that callers see, to two decimals.
func points(score int32) float64 { return float64(int64(score)*100/limeric.Point) / 100 }
