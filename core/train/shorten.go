package train

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
)

// shorten makes plain sentences out of a treebank of news, by dropping modifiers and calling
// people by their first names. In news a first name is always followed by a surname, and a
// parser that has seen nothing else reads "Sita market went" as a trip by Sita Market.
func shorten(docs []*corpus.Document) (short []*corpus.Document) {
	const maxWords = 14
	random := rand.New(rand.NewPCG(1, 1))
	for _, doc := range docs {
		var source strings.Builder
		out := &corpus.Document{Document: core.Document{ID: doc.ID}}
		for _, s := range doc.Sentences {
			words := shortenSentence(s.Words, random)
			if len(words) > maxWords || len(words) > len(s.Words)-3 {
				continue
			}
			for i := range words {
				w := &words[i]
				form := doc.Text[w.Start:w.End]
				if w.UPOS != "PUNCT" {
					source.WriteByte(' ')
				}
				w.Span = core.Span{Start: source.Len(), End: source.Len() + len(form)}
				source.WriteString(form)
			}
			out.Sentences = append(out.Sentences, core.Sentence{Words: words})
		}
		out.Text = source.String()
		short = append(short, out)
	}
	return short
}

// shortenSentence returns the words that stay, with their heads renumbered. It keeps one clause: the main one, or the one that it reports.
func shortenSentence(words []core.Word, random *rand.Rand) (kept []core.Word) {
	words = slices.Clone(words)
	root := slices.IndexFunc(words, func(w core.Word) bool { return w.Head == 0 })
	if reported := slices.IndexFunc(words, func(w core.Word) bool { return w.Head == root+1 && w.Relation == "ccomp" }); reported >= 0 {
		words[root].Relation, words[reported].Head, words[reported].Relation, root = "parataxis", 0, "root", reported
	}
	dropped := make([]bool, len(words))
	for i := len(words) - 1; i >= 0; i-- {
		w := &words[i]
		switch w.Relation {
		case "parataxis", "ccomp", "advcl", "acl", "acl:relcl", "appos", "nmod:desc", "nmod", "conj", "cc":
			dropped[i] = true
		case "mark":
			dropped[i] = w.Head == root+1
		case "punct":
			if dropped[i] = i < len(words)-1; !dropped[i] {
				w.Head = root + 1
			}
		case "nmod:poss", "amod", "obl":
			dropped[i] = random.IntN(3) == 0
		case "compound":
			if head := &words[max(w.Head-1, 0)]; head.UPOS == "PROPN" || head.UPOS == "NOUN" {
				if dropped[i] = true; head.UPOS == "PROPN" && w.UPOS == "PROPN" {
					head.Span, head.Feats = w.Span, w.Feats
				}
			}
		}
	}
	numbers := make([]int, len(words)+1)
	for i, w := range words {
		up := i
		for steps := 0; up >= 0 && !dropped[up] && steps < len(words); steps++ {
			up = words[up].Head - 1
		}
		if up < 0 {
			kept = append(kept, w)
			numbers[i+1] = len(kept)
		}
	}
	for i := range kept {
		kept[i].Head = numbers[kept[i].Head]
	}
	return kept
}
