package train

import (
	"strings"

	"github.com/kadi/kadi/core/internal/gold"
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// typed is a name or noun whose entity type a corpus shows.
type typed struct {
	mention.Mention
	as mention.Type
}

var typeNames = map[string]mention.Type{
	"abstract": mention.Abstract, "person": mention.Person, "animal": mention.Animal, "organization": mention.Organisation,
	"place": mention.Location, "object": mention.Object, "event": mention.Event, "time": mention.Time, "substance": mention.Substance,
	"plant": mention.Plant, "per": mention.Person, "org": mention.Organisation, "loc": mention.Location, "location": mention.Location, "timex": mention.Time,
}

func (m *material) describe(l gold.Label) mention.Mention {
	s := m.parsed.Sentences[l.Sentence]
	return mention.Describe(m.parsed, l.Sentence, l.Candidate, text.Range{Start: l.Start, End: min(l.End, s.End)})
}

func labelledTypes(m *material) (all []typed) {
	for _, l := range m.labels() {
		if as, ok := typeNames[strings.ToLower(l.Type)]; ok && l.Head != text.None {
			all = append(all, typed{m.describe(l), as})
		}
	}
	return all
}

// animacyColumns reads the NE and Animacy attributes of the Hindi anaphora corpus, which marks every noun that is alive.
func animacyColumns(m *material) (all []typed) {
	misc := map[int32]string{}
	for n, s := range m.Sentences {
		for i, w := range s.Words {
			if !strings.Contains(m.Misc[n][i], "Karaka=pof") {
				misc[int32(w.Start)] = m.Misc[n][i]
			}
		}
	}
	for n, s := range m.parsed.Sentences {
		for _, c := range mention.Candidates(nil, m.parsed, s) {
			t := &m.parsed.Tokens[c.Head]
			columns, ok := misc[t.Start]
			if !ok || c.Conjoined || !t.POS.IsNoun() {
				continue
			}
			_, kind, _ := strings.Cut(columns, "NE=")
			kind, _, _ = strings.Cut(kind, "|")
			as, named := typeNames[kind]
			if !named && (strings.Contains(columns, "Animacy=Hum") || strings.Contains(columns, "Animacy=Nhum")) {
				as = mention.Person
			}
			span := text.Range{Start: c.Head, End: c.Head + 1}
			for span.Start > s.Start && m.parsed.Tokens[span.Start-1].Head == c.Head {
				span.Start--
			}
			all = append(all, typed{mention.Describe(m.parsed, int32(n), c, span), as})
		}
	}
	return all
}

// typesFromChains takes an entity for a person if it speaks, is spoken to or acts as an
// agent, as the animals of stories do, and for a place if वहाँ stands for it.
func typesFromChains(m *material) (all []typed) {
	shown := map[int32]mention.Type{}
	var entities []int32
	for _, l := range m.labels() {
		if l.Head == text.None || l.Singleton {
			continue
		}
		x := m.describe(l)
		switch {
		case x.Person() != 3 || x.Marks(m.parsed, lang.ErgativeMarker):
			shown[l.Entity] = mention.Person
		case x.Pronoun != nil && x.Pronoun.Locative():
			shown[l.Entity] = mention.Location
		}
		all, entities = append(all, typed{Mention: x}), append(entities, l.Entity)
	}
	kept := all[:0]
	for i, t := range all {
		if as, ok := shown[entities[i]]; ok {
			kept = append(kept, typed{t.Mention, as})
		}
	}
	return kept
}
