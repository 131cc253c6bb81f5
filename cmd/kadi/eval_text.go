package main

import (
	"fmt"
	"strings"

	"github.com/kadi/kadi/core/metric"
	"github.com/kadi/kadi/internal/render"
)

func (e *evaluation) text() string {
	parts := []string{fmt.Sprintf("Documents: %d\n", e.Documents)}
	for _, t := range []table{
		e.documentTable(), chainTable("Exact match", e.Exact), chainTable("Head match", e.Head), e.pronounTable(),
		e.gapTable(), e.syntaxTable(), e.errorTable(), e.calibrationTable(), e.thresholdTable(),
	} {
		if t != nil {
			parts = append(parts, t.String())
		}
	}
	return strings.Join(parts, "\n")
}

func chainTable(title string, s *metric.ChainScores) (t table) {
	if s == nil {
		return nil
	}
	t.add(title, "Recall", "Precision", "F1")
	add := func(name string, score metric.Score) { t.add(name, score.Recall, score.Precision, score.F1) }
	add("Mentions", s.Mentions)
	add("MUC", s.MUC)
	add("B³", s.B3)
	add("CEAF-e", s.CEAFe)
	add("LEA", s.LEA)
	t.add("CoNLL", "", "", s.CoNLL)
	return t
}

func (e *evaluation) pronounTable() (t table) {
	if p := e.Pronouns; p != nil {
		t.add("", "Accuracy", "Precision", "Count")
		t.add("Pronouns", p.Accuracy, p.Precision, p.Count)
	}
	return t
}

func (e *evaluation) gapTable() (t table) {
	if g := e.GAP; g != nil {
		t.add("", "All", "Feminine", "Masculine")
		t.add("GAP F1", g.F1, g.Feminine, g.Masculine)
	}
	return t
}

func (e *evaluation) syntaxTable() (t table) {
	if s := e.Syntax; s != nil {
		t.add("", "Sentences", "Tokens", "UPOS", "XPOS", "UAS", "LAS")
		t.add("Syntax F1", s.Sentences, s.Tokens, s.UPOS, s.XPOS, s.UAS, s.LAS)
	}
	return t
}

func (e *evaluation) errorTable() (t table) {
	if counts := e.Errors; counts != nil {
		t.add("Error", "Count")
		t.add("Span error", counts.Span)
		t.add("Conflated entities", counts.Conflated)
		t.add("Divided entity", counts.Divided)
		t.add("Extra mention", counts.ExtraMention)
		t.add("Missing mention", counts.MissingMention)
		t.add("Extra entity", counts.ExtraEntity)
		t.add("Missing entity", counts.MissingEntity)
	}
	return t
}

func (e *evaluation) calibrationTable() (t table) {
	if e.Calibration == nil {
		return nil
	}
	t.add("Confidence", "Links", "Mean", "Right")
	for _, bin := range e.Calibration.Bins {
		if name := fmt.Sprintf("%.1f to %.1f", bin.From, bin.To); bin.Links > 0 {
			t.add(name, bin.Links, bin.Confidence, bin.Accuracy)
		} else {
			t.add(name, 0, "-", "-")
		}
	}
	t.add("Expected error", "", "", fmt.Sprintf("%.3f", e.Calibration.ECE))
	return t
}

// summary is a report on one line, with a column for each part of the whole evaluation.
func (e *evaluation) summary(r metric.Report) (header, cells []any) {
	column := func(name string, shown, present bool, value func() any) {
		if !shown {
			return
		}
		header, cells = append(header, name), append(cells, "-")
		if present {
			cells[len(cells)-1] = value()
		}
	}
	hasPronouns := r.Pronouns != nil && r.Pronouns.Count > 0
	column("Exact CoNLL", e.Exact != nil, r.Exact != nil, func() any { return r.Exact.CoNLL })
	column("Head CoNLL", e.Head != nil, r.Head != nil, func() any { return r.Head.CoNLL })
	column("Pronouns", e.Pronouns != nil, r.Pronouns != nil, func() any { return r.Pronouns.Count })
	column("Accuracy", e.Pronouns != nil, hasPronouns, func() any { return r.Pronouns.Accuracy })
	column("Precision", e.Pronouns != nil, hasPronouns, func() any { return r.Pronouns.Precision })
	column("GAP F1", e.GAP != nil, r.GAP != nil, func() any { return r.GAP.F1 })
	return header, cells
}

func (e *evaluation) documentTable() (t table) {
	for i, doc := range e.ByDocument {
		header, cells := e.summary(doc.Report)
		if i == 0 {
			t.add(append([]any{"Document"}, header...)...)
		}
		t.add(append([]any{render.Line(doc.ID)}, cells...)...)
	}
	return t
}

func (e *evaluation) thresholdTable() (t table) {
	for i, row := range e.Thresholds {
		header, cells := e.summary(row.Report)
		if i == 0 {
			t.add(append([]any{"Min confidence", "Link recall", "Link precision"}, header...)...)
		}
		t.add(append([]any{row.MinConfidence, row.Links.Recall, row.Links.Precision}, cells...)...)
	}
	return t
}
