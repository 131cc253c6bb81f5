package rewrite

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// nearlyAlwaysCapitalised is the top grade of lexicon.Entry.Capital.
const nearlyAlwaysCapitalised = 3

// midSentence takes away the capitals that a phrase owes to opening its sentence or to standing in a headline.
func (r *rewriter) midSentence(p lang.Phrase) lang.Phrase {
	for i := range p.Words {
		w := &p.Words[i]
		t, before := &r.doc.Tokens[w.Token], r.doc.At(w.Token-1)
		opening := i == 0 && t.Written == text.Capitalised && (before.Shape == text.Marks || r.startsSentence(w.Token))
		proper := t.POS == text.Propn || t.Capital == nearlyAlwaysCapitalised || t.Norm == "i" ||
			len(p.Words) == 1 && t.Is(lang.Title) || p.Named && !t.Is(lang.Definite|lang.And)
		if shouted := t.Written == text.Upper && t.Shape == text.Caseless; !proper && (opening || shouted) {
			w.Text = strings.ToLower(w.Text)
		}
	}
	return p
}

func (r *rewriter) startsSentence(token int32) bool {
	root := token
	for r.doc.Tokens[root].Head != text.None {
		root = r.doc.Tokens[root].Head
	}
	return r.doc.Tokens[root].Subtree.Start == token
}

// spell writes a name with the capitals of the mention that it replaces.
func (r *rewriter) spell(words []lang.Word, m *mention.Mention) string {
	written, first := lang.Join(words), &r.doc.Tokens[m.Start]
	// The full stop of "Acme Inc." also ends the sentence.
	if next := r.doc.At(m.End); !next.SpaceBefore && next.Norm == "." {
		written = strings.TrimSuffix(written, ".")
	}
	opening := m.Start == r.doc.Sentences[m.Sentence].Start || r.doc.At(m.Start-1).Shape == text.Marks
	switch lead, size := utf8.DecodeRuneInString(written); {
	case first.Written == text.Upper:
		return strings.ToUpper(written)
	case first.Written == text.Capitalised && opening && words[0].Text == strings.ToLower(words[0].Text):
		// A word with capitals of its own keeps them: eBay.
		return string(unicode.ToTitle(lead)) + written[size:]
	}
	return written
}

// plain reports whether only spaces lie between some tokens, so that replacing them loses no Markdown mark or emoji.
func (r *rewriter) plain(tokens text.Range) bool {
	for i := tokens.Start + 1; i < tokens.End; i++ {
		if strings.TrimSpace(r.doc.Text[r.doc.Tokens[i-1].End:r.doc.Tokens[i].Start]) != "" {
			return false
		}
	}
	return true
}
