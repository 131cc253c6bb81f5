package discourse

import (
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// takeTurns binds each named party's "I", its name, and the "you" of whoever answers it.
func (r *reading) takeTurns(turns []Turn, utterances int32) {
	if len(turns) == 0 {
		return
	}
	party := map[uint64]int32{}
	for _, turn := range turns {
		if party[turn.Speaker] == 0 {
			party[turn.Speaker] = int32(len(party) + 1)
		}
	}
	// The addressee is the last other party to speak or, at the start, the next.
	addressees := make([]int32, len(turns))
	for n := 1; n < len(turns); n++ {
		if addressees[n] = addressees[n-1]; turns[n].Speaker != turns[n-1].Speaker {
			addressees[n] = party[turns[n-1].Speaker]
			for k := n - 1; k >= 0 && addressees[k] == 0; k-- {
				addressees[k] = party[turns[n].Speaker]
			}
		}
	}

	latest, n := filled(len(party)+1), 0
	var called int32 // the party that the turn has addressed by name, or -1 for an outsider
	for i := range r.mentions {
		m := &r.mentions[i]
		at := r.doc.Tokens[m.Head].Start
		for ; n < len(turns)-1 && turns[n].End <= at; n++ {
			called = 0
		}
		rule := mention.BySpeaker
		m.Party, _ = named(r.doc, m, party)
		if turns[n].Contains(at) {
			if v := r.vocativeFor(int32(i)); v != none {
				if called, _ = named(r.doc, &r.mentions[v], party); called == 0 {
					called = -1
				}
			}
			switch {
			case m.Quoted && !turnIsQuoted(r.doc, turns[n]):
			case m.Citation() == lang.I:
				m.Party = party[turns[n].Speaker]
			case m.Person() == 2 && called > 0:
				m.Party, rule = called, mention.ByAddressee
			case m.Person() == 2 && called == 0:
				m.Party, rule = addressees[n], mention.ByAddressee
			}
			if !m.Quoted {
				m.Utterance = utterances + int32(n) + 1
			}
		}
		if m.Party != 0 {
			if m.Rule != mention.ByHint && latest[m.Party] != none {
				m.Rule, r.waits[i] = mention.NoRule, none
			}
			m.Bind(latest[m.Party], rule)
			latest[m.Party] = int32(i)
		}
	}
}

// turnIsQuoted reports whether a turn is itself a quotation, and not speech that has one in it.
func turnIsQuoted(doc *text.Doc, turn Turn) bool {
	around := doc.Text[max(turn.Start-3, 0):min(int(turn.Start)+3, len(doc.Text))]
	for _, r := range around {
		if r == '"' || r == '“' || r == '‘' {
			return true
		}
	}
	return false
}

// address ties "you" to a name that is called out in its sentence.
func (r *reading) address() {
	for i := range r.mentions {
		m := &r.mentions[i]
		if (m.Quoted || m.Conversation > 1) && m.Role != mention.Subject && r.isVocative(m) {
			m.Role = mention.Vocative
		}
		if v := r.vocativeFor(int32(i)); v != none && m.Party == 0 {
			r.mentions[v].Role = mention.Vocative
			if m.Rule != mention.ByAddressee {
				m.Anchors[mention.Addressee] = v
				m.Bind(v, mention.ByAddressee)
			} else if to := m.Anchors[mention.Bound]; r.mentions[v].Quoted && to < v {
				r.mentions[v].Bind(to, mention.ByAddressee)
			}
		}
	}
}

// vocativeFor is the vocative in the sentence and utterance of a second-person pronoun, or none.
func (r *reading) vocativeFor(i int32) int32 {
	const reach = 8
	you := &r.mentions[i]
	if you.Person() != 2 {
		return none
	}
	for v := max(i-reach, 0); v < min(i+reach, int32(len(r.mentions))); v++ {
		if m := &r.mentions[v]; m.Sentence == you.Sentence && m.Quoted == you.Quoted && r.isVocative(m) {
			return v
		}
	}
	return none
}

// isVocative goes by commas too, since treebanks have few vocatives to learn from.
func (r *reading) isVocative(m *mention.Mention) bool {
	s, head := r.doc.Sentences[m.Sentence], &r.doc.Tokens[m.Head]
	person := m.Type == mention.Person && (m.Kind == mention.Name || m.Form == mention.Bare) || head.Given != 0 && m.Kind == mention.Name && m.Type != mention.Location && m.Type != mention.Time
	if !person || m.Marker != none || m.Conjunct || m.Len() > 3 {
		return false
	}
	before, after := r.doc.Within(s, m.Start-1), r.doc.Within(s, m.End)
	opens := before.Norm == "" || before.Norm == `"` || before.POS == text.Intj
	next := r.doc.Within(s, m.End+1)
	described := next.POS == text.Det && next.Pronoun == nil || next.Is(lang.Interrogative) && text.Subjects.Has(head.Rel)
	closes := after.Norm == "" || after.Norm == "." || after.Norm == "?" || after.Norm == "!" || after.Norm == "," && next.Norm == `"`
	return head.Rel == text.Vocative || opens && (after.Norm == "," || after.Norm == "!") && !described || before.Norm == "," && closes
}
