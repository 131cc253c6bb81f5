package corpus

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/internal/offsets"
)

// record is one line of JSON Lines, in code points.
type record struct {
	ID       label       `json:"id,omitempty"`
	Lang     string      `json:"lang,omitempty"`
	Text     *string     `json:"text"`
	Hints    []core.Hint `json:"hints,omitempty"`
	Turns    []core.Turn `json:"turns,omitempty"`
	Clusters [][][]int   `json:"clusters"`
	Gender   string      `json:"gender,omitempty"`
	Pronoun  []int       `json:"pronoun,omitempty"`
	// Names are [start, end, corefers].
	Names [][]any `json:"names,omitempty"`
}

// label is an ID, which may be written as a string or as a number.
type label string

func (l *label) UnmarshalJSON(data []byte) error {
	if data[0] == '-' || '0' <= data[0] && data[0] <= '9' {
		*l = label(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(l))
}

func parseJSONL(lines []string) (*Document, *DocumentError) {
	var r record
	if err := json.Unmarshal([]byte(lines[0]), &r); err != nil {
		return nil, &DocumentError{ID: string(r.ID), Err: fmt.Errorf("not a JSON document of a corpus: %w", err)}
	}
	doc, err := r.document()
	if err != nil {
		return nil, &DocumentError{ID: string(r.ID), Err: err}
	}
	return doc, nil
}

func (r *record) document() (*Document, error) {
	if r.Text == nil {
		return nil, errors.New(`the record has no "text"`)
	}
	index := offsets.NewIndex(*r.Text, offsets.CodePoints)
	turns, err := index.Turns(r.Turns)
	if err != nil {
		return nil, err
	}
	doc := &Document{Document: core.Document{ID: string(r.ID), Lang: r.Lang, Text: *r.Text, Hints: r.Hints, Turns: turns}}
	for i, cluster := range r.Clusters {
		chain := make([]Mention, len(cluster))
		for j, numbers := range cluster {
			if chain[j], err = mentionAt(index, numbers); err != nil {
				return nil, fmt.Errorf("cluster %d: %w", i+1, err)
			}
		}
		if len(chain) > 0 {
			doc.Chains = append(doc.Chains, chain)
		}
	}
	if r.Pronoun != nil {
		if doc.Probe, err = r.probe(index); err != nil {
			return nil, err
		}
	}
	return doc, nil
}

func mentionAt(index *offsets.Index, numbers []int) (Mention, error) {
	if len(numbers) != 2 && len(numbers) != 3 || numbers[0] >= numbers[1] {
		return Mention{}, fmt.Errorf("%v is not [start, end] or [start, end, head], with start before end", numbers)
	}
	span, err := index.SpanToBytes(core.Span{Start: numbers[0], End: numbers[1]})
	m := Mention{Span: span, Head: -1}
	if err != nil || len(numbers) == 2 {
		return m, err
	}
	if numbers[2] < numbers[0] || numbers[2] >= numbers[1] {
		return m, fmt.Errorf("the head of %v lies outside the mention", numbers)
	}
	m.Head, _ = index.ToBytes(numbers[2])
	return m, nil
}

func (r *record) probe(index *offsets.Index) (*Probe, error) {
	pronoun, err := mentionAt(index, r.Pronoun)
	if err != nil {
		return nil, fmt.Errorf("pronoun: %w", err)
	}
	probe := &Probe{Pronoun: pronoun.Span, Gender: r.Gender}
	for _, name := range r.Names {
		var padded [3]any
		copy(padded[:], name)
		start, hasStart := padded[0].(float64)
		end, hasEnd := padded[1].(float64)
		corefers, hasAnswer := padded[2].(bool)
		if !hasStart || !hasEnd || !hasAnswer {
			return nil, fmt.Errorf("names: %v is not [start, end, true or false]", name)
		}
		m, err := mentionAt(index, []int{int(start), int(end)})
		if err != nil {
			return nil, fmt.Errorf("names: %w", err)
		}
		probe.Names = append(probe.Names, ProbeName{Span: m.Span, Corefers: corefers})
	}
	return probe, nil
}

func writeJSONL(w io.Writer, doc *Document) error {
	index := offsets.NewIndex(doc.Text, offsets.CodePoints)
	r := record{ID: label(doc.ID), Lang: doc.Lang, Text: &doc.Text, Hints: doc.Hints, Clusters: make([][][]int, len(doc.Chains))}
	for _, turn := range doc.Turns {
		r.Turns = append(r.Turns, core.Turn{Span: index.SpanFromBytes(turn.Span), Speaker: turn.Speaker})
	}
	for i, chain := range doc.Chains {
		r.Clusters[i] = make([][]int, len(chain))
		for j, m := range chain {
			r.Clusters[i][j] = []int{index.FromBytes(m.Start), index.FromBytes(m.End)}
			if m.Head >= 0 {
				r.Clusters[i][j] = append(r.Clusters[i][j], index.FromBytes(m.Head))
			}
		}
	}
	if probe := doc.Probe; probe != nil {
		r.Gender, r.Pronoun = probe.Gender, []int{index.FromBytes(probe.Pronoun.Start), index.FromBytes(probe.Pronoun.End)}
		for _, name := range probe.Names {
			r.Names = append(r.Names, []any{index.FromBytes(name.Start), index.FromBytes(name.End), name.Corefers})
		}
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}
