package discourse

import (
	"sort"

	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
	"github.com/kadi/kadi/core/internal/text"
)

// parties is who speaks an utterance and to whom, as mentions.
type parties struct {
	speaker, addressee int32
	// tagged says that a speech tag names the speaker, who was not merely guessed.
	tagged bool
}

var unknown = parties{speaker: none, addressee: none}

// attribute ties "I" and "you" to speakers and addressees.
func (r *reading) attribute(turns []Turn) {
	if len(turns) == 0 {
		turns = r.transcript()
	}
	quotes := quotations(r.doc)
	var utterance int32
	last, earlier := unknown, unknown
	for n := 0; n < len(quotes); {
		// Quotations of one paragraph are one utterance until a new tag, or two marks in a row, change the speaker.
		first, who := n, r.tag(quotes, n)
		for n++; n < len(quotes) && quotes[n].paragraph == quotes[first].paragraph && quotes[n].Start > quotes[n-1].End; n++ {
			next := r.tag(quotes, n)
			if next.tagged && who.tagged && next.speaker != who.speaker || next.tagged && !who.tagged && r.sentenceBetween(quotes[n-1], quotes[n]) {
				break
			}
			if next.tagged {
				who = next
			}
		}
		switch continues := first > 0 && !quotes[first-1].closed; {
		case continues && !who.tagged:
			who, last = last, earlier
		case who.speaker == none && first > 0 && quotes[first].Start-quotes[first-1].End < maxTag:
			who, utterance = parties{speaker: last.addressee, addressee: last.speaker}, utterance+1
			if who.speaker == none {
				who.speaker = earlier.speaker
			}
		default:
			utterance++
		}
		if who.tagged && first > 0 && quotes[first].Start-quotes[first-1].End < maxTag {
			// Whoever answers is seldom the one who has just spoken, and often the one addressed.
			tag := &r.mentions[who.speaker]
			if tag.Anchors[mention.LastSpeaker], tag.Anchors[mention.EarlierSpeaker] = last.speaker, last.addressee; last.addressee == none {
				tag.Anchors[mention.EarlierSpeaker] = earlier.speaker
			}
		}
		r.voice(quotes[first:n], utterance, &who, last, earlier)
		last, earlier = who, last
	}
	r.takeTurns(turns, utterance)
	r.address()
}

func (r *reading) sentenceBetween(a, b quotation) bool {
	for i := a.End; i < b.Start; i++ {
		if r.doc.Tokens[i].Norm == "." {
			return true
		}
	}
	return false
}

// within is the range of the mentions whose heads lie in a range of tokens, and perhaps a coordination more.
func (r *reading) within(tokens text.Range) (first, end int32) {
	search := func(token int32) int32 {
		return int32(sort.Search(len(r.mentions), func(i int) bool {
			for i > 0 && r.mentions[i].Conjuncts > 0 {
				i--
			}
			return r.mentions[i].Head >= token
		}))
	}
	return search(tokens.Start), search(tokens.End)
}

// maxTag is the most tokens that a speech tag is looked for in.
const maxTag = 30

// tag reads the narration after a quotation and before it.
func (r *reading) tag(quotes []quotation, n int) parties {
	doc, q := r.doc, quotes[n]
	ends := func(t *text.Token) bool { return t.Norm == "." || t.Norm == "?" || t.Norm == "!" }
	from, to := max(q.paragraph.Start, q.Start-maxTag), min(q.paragraph.End, q.End+maxTag)
	if lead := doc.At(q.Start - 1); q.Start == q.paragraph.Start && (lead.Norm == "," || lead.Norm == ":" || lead.Norm == "-") {
		from = max(q.Start-maxTag, 0) // the tag ends the paragraph before
	}
	if n > 0 {
		from = max(from, quotes[n-1].End)
	}
	if n+1 < len(quotes) {
		to = min(to, quotes[n+1].Start)
	}
	before, after := text.Range{Start: max(q.Start-1, from), End: q.Start}, text.Range{Start: q.End, End: q.End}
	for before.Start > from && !ends(doc.At(before.Start-1)) {
		before.Start--
	}
	for after.End < to && !ends(doc.At(after.End)) {
		after.End++
	}
	introduces := before.Len() > 0 && !ends(doc.At(q.Start-1))
	// Narration that runs on into the next quotation introduces that one, unless this one was left hanging.
	hanging := doc.At(q.End-2).Norm == "," || doc.At(q.End).Norm == ","
	follows := hanging || after.End < to && (doc.At(q.End-2).Norm != "." || doc.Lang.Postpositions)

	behind, ahead := r.readTag(before, false), r.readTag(after, true)
	switch {
	case introduces && behind.speaker != none && !hanging:
		behind.tagged = true
		return behind
	case follows && ahead.speaker != none:
		ahead.tagged = true
		return ahead
	case behind.speaker != none:
		behind.tagged = introduces
		return behind
	case after.End < to:
		return ahead
	}
	return unknown
}

// readTag takes the main subject of some narration for the speaker, and the person it acts on for the addressee.
func (r *reading) readTag(tokens text.Range, trailing bool) parties {
	who, best := unknown, 0
	verb := false
	for i := tokens.Start; i < tokens.End; i++ {
		verb = verb || r.doc.Tokens[i].POS == text.Verb
	}
	first, end := r.within(tokens)
	person := func(m *mention.Mention) bool {
		return tokens.Contains(m.Head) && !m.Conjunct && !m.Reflexive() && (m.Animacy != lang.Inanimate || m.Kind == mention.Name && m.Type != mention.Time || !m.SureAnimacy)
	}
	for i := first; i < end && verb; i++ {
		m := &r.mentions[i]
		rank := 0
		switch {
		case !person(m) || m.Role == mention.Possessor:
		case m.Role == mention.Subject && (trailing || m.Depth == 0):
			rank = 3
		case trailing && i == first && m.Marker == none && m.Start <= tokens.Start+2:
			rank = 4 // "...," said Tom: a parser may take him for an object
		case m.Role == mention.Subject:
			rank = 2
		}
		if rank > best || rank == best && rank > 0 && !trailing {
			who.speaker, best = i, rank
		}
	}
	for i := first; i < end && who.speaker != none; i++ {
		m, speaker := &r.mentions[i], &r.mentions[who.speaker]
		object := (m.Role == mention.DirectObject || m.Role == mention.IndirectObject) && m.Marker == none && !r.doc.Lang.Postpositions
		if i != who.speaker && person(m) && m.Animacy != lang.Inanimate && m.Clause == speaker.Clause && (object || m.Marks(r.doc, lang.AddresseeMarker)) {
			who.addressee = i
			break
		}
	}
	return who
}

func (r *reading) voice(quotes []quotation, utterance int32, who *parties, last, earlier parties) {
	for _, q := range quotes {
		first, end := r.within(q.Range)
		for i := first; i < end; i++ {
			m := &r.mentions[i]
			m.Utterance, m.Quoted = utterance, true
			m.Anchors[mention.Speaker], m.Anchors[mention.Addressee] = who.speaker, who.addressee
			m.Anchors[mention.LastSpeaker], m.Anchors[mention.EarlierSpeaker] = last.speaker, earlier.speaker
			if m.Person() != 1 && m.Person() != 2 {
				continue
			}
			r.waitFor(i, max(who.speaker, who.addressee))
			switch {
			case !who.tagged:
			case m.Citation() == lang.I && r.mentions[who.speaker].Conjuncts == 0:
				m.Bind(who.speaker, mention.BySpeaker)
			case m.Person() == 2:
				m.Bind(who.addressee, mention.ByAddressee)
			}
		}
	}
}
