package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
	"github.com/kadi/kadi/internal/offsets"
	"github.com/kadi/kadi/internal/request"
)

// answer is one document of a response file, waiting for the key's text to give its offsets a meaning.
type answer struct {
	id string
	on func(gold *corpus.Document) (prediction, error)
}

// readResponse returns the answer for each document of the key, paired by ID.
func readResponse(cmd *cobra.Command, name string, format corpus.Format, unit offsets.Unit, key []*corpus.Document) ([]prediction, error) {
	var answers []answer
	if format == corpus.JSONL {
		var err error
		if answers, err = readJSONAnswers(cmd, name, unit); err != nil {
			return nil, fmt.Errorf("%s: %w", displayName(name), err)
		}
	} else {
		for doc, err := range readCorpus(cmd, []string{name}, format) {
			if err != nil {
				return nil, err
			}
			answers = append(answers, labelledAnswer(doc))
		}
	}
	byID := map[string]answer{}
	for i, a := range answers {
		id := documentName(a.id, i)
		if _, twice := byID[id]; twice {
			return nil, fmt.Errorf("%s has two documents named %q", displayName(name), id)
		}
		byID[id] = a
	}
	predictions := make([]prediction, len(key))
	for i, gold := range key {
		a, ok := byID[gold.ID]
		if !ok {
			return nil, fmt.Errorf("%s has no document named %q", displayName(name), gold.ID)
		}
		var err error
		if predictions[i], err = a.on(gold); err != nil {
			return nil, fmt.Errorf("%s, document %q: %w", displayName(name), gold.ID, err)
		}
	}
	return predictions, nil
}

func labelledAnswer(doc *corpus.Document) answer {
	return answer{doc.ID, func(gold *corpus.Document) (prediction, error) {
		chains, err := doc.ChainsOn(gold)
		return prediction{chains: chains}, err
	}}
}

func readJSONAnswers(cmd *cobra.Command, name string, unit offsets.Unit) ([]answer, error) {
	in, err := openInput(name, cmd.InOrStdin())
	if err != nil {
		return nil, err
	}
	defer in.close()
	var answers []answer
	lines := bufio.NewReader(in)
	for number := 1; ; number++ {
		line, err := readRecord(lines, maxRecordBytes)
		if errors.Is(err, io.EOF) {
			return answers, nil
		}
		if err == nil && len(line) > 0 {
			var a answer
			a, err = decodeAnswer(line, unit)
			answers = append(answers, a)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
}

// decodeAnswer reads a result of kadi resolve, or a labelled document like the key's.
func decodeAnswer(line []byte, unit offsets.Unit) (answer, error) {
	var fields struct {
		request.Envelope
		Chains   []core.Chain    `json:"chains"`
		Clusters json.RawMessage `json:"clusters"`
		Error    string          `json:"error"`
	}
	switch err := json.Unmarshal(line, &fields); {
	case err != nil:
		return answer{}, err
	case fields.Chains != nil:
		return answer{fields.Name(), func(gold *corpus.Document) (prediction, error) {
			return resultInBytes(fields.Chains, gold.Text, unit)
		}}, nil
	case fields.Error != "":
		return answer{}, fmt.Errorf("it holds an error in place of an answer: %s", fields.Error)
	case fields.Clusters != nil:
		for doc, err := range corpus.Read(bytes.NewReader(line), corpus.JSONL) {
			if err != nil {
				return answer{}, cmp.Or(errors.Unwrap(err), err)
			}
			return labelledAnswer(doc), nil
		}
	}
	return answer{}, errors.New(`it has neither "chains" nor "clusters"`)
}

func resultInBytes(chains []core.Chain, text string, unit offsets.Unit) (prediction, error) {
	index := offsets.NewIndex(text, unit)
	result := &core.Result{Chains: chains}
	for _, chain := range chains {
		for i, m := range chain.Mentions {
			span, spanErr := index.SpanToBytes(m.Span)
			head, headErr := index.SpanToBytes(m.Head)
			if err := cmp.Or(spanErr, headErr); err != nil {
				return prediction{}, err
			}
			if m.Text != "" && m.Text != text[span.Start:span.End] {
				return prediction{}, fmt.Errorf("the key does not have %q at %d to %d; check --offsets", m.Text, m.Start, m.End)
			}
			if head.Start == head.End {
				head.Start = -1
			}
			chain.Mentions[i].Span, chain.Mentions[i].Head = span, head
		}
	}
	return prediction{corpus.ChainsOf(result), result}, nil
}
