package core

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/kadi/kadi/core/internal/discourse"
)

const maxBeamThreshold = 1000

// Validate reports the first option that Resolve would refuse, wrapping [ErrOptions].
func (o Options) Validate() error {
	bad := func(format string, args ...any) error {
		return fmt.Errorf("%w: %s", ErrOptions, fmt.Sprintf(format, args...))
	}
	switch {
	case !slices.Contains([]Algorithm{"", Limeric, LappinLeass, Centering, Recency}, o.Algorithm):
		return bad("algorithm %q is not limeric, lappin-leass, centering or recency", o.Algorithm)
	case !slices.Contains([]Search{"", SearchIndexed, SearchFull, SearchDepth}, o.Search):
		return bad("search %q is not indexed, full or depth", o.Search)
	case o.Beam < 0 || o.Beam > MaxBeam:
		return bad("beam %d is not from 1 to %d", o.Beam, MaxBeam)
	case !(o.BeamThreshold >= 0 && o.BeamThreshold <= maxBeamThreshold):
		return bad("beam threshold %v is not from 0 to %d", o.BeamThreshold, maxBeamThreshold)
	case o.Depth < 0:
		return bad("depth %d is negative", o.Depth)
	case o.Depth > 0 && o.Search != SearchDepth:
		return bad(`a depth needs the search "depth"`)
	case !(o.MinConfidence >= 0 && o.MinConfidence <= 1):
		return bad("minimum confidence %v is not from 0 to 1", o.MinConfidence)
	}
	for _, factor := range o.agreementFactors() {
		if factor != "gender" && factor != "number" && factor != "animacy" {
			return bad("agreement %q is not none, or a list of gender, number and animacy", o.Agreement)
		}
	}
	return nil
}

func (o Options) agreementFactors() []string {
	switch o.Agreement {
	case "":
		return []string{"gender", "number", "animacy"}
	case "none":
		return nil
	}
	return strings.Split(strings.ReplaceAll(o.Agreement, " ", ""), ",")
}

func badDocument(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrDocument, fmt.Sprintf(format, args...))
}

func (d *Document) validate() error {
	if len(d.Text) > MaxTextBytes {
		return fmt.Errorf("%w: it has %d bytes, and the limit is %d MiB", ErrTooLarge, len(d.Text), MaxTextBytes>>20)
	}
	if !utf8.ValidString(d.Text) {
		return badDocument("the text is not valid UTF-8")
	}
	for i, h := range d.Hints {
		if slices.ContainsFunc(append([]string{h.Name}, h.Aliases...), func(name string) bool { return strings.TrimSpace(name) == "" }) {
			return badDocument("hint %d has an empty name", i+1)
		}
		if !discourse.ValidSort(h.Is) {
			return badDocument("hint %d: %q is not woman, man, person, group or thing", i+1, h.Is)
		}
	}
	for i, t := range d.Turns {
		if !d.slices(t.Span) {
			return badDocument("turn %d is not a range of the text", i+1)
		}
		if strings.TrimSpace(t.Speaker) == "" {
			return badDocument("turn %d has no speaker", i+1)
		}
	}
	end := 0
	for n, s := range d.Sentences {
		for i, w := range s.Words {
			if !d.slices(w.Span) || w.Start < end || w.Start == w.End {
				return badDocument("sentence %d: word %d is not a range of the text after the word before", n+1, i+1)
			}
			end = w.End
		}
	}
	return nil
}

// slices reports whether a span lies in the text, on character boundaries.
func (d *Document) slices(s Span) bool {
	boundary := func(at int) bool { return at == len(d.Text) || utf8.RuneStart(d.Text[at]) }
	return 0 <= s.Start && s.Start <= s.End && s.End <= len(d.Text) && boundary(s.Start) && boundary(s.End)
}
