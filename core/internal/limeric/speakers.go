package limeric

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/lang"
	"github.com/kadi/kadi/core/internal/mention"
)

var (
	voices         = oneOf("both are narration", "both are in one utterance", "the cluster's was the utterance before", "the cluster's was two utterances before", "they are in distant utterances", "only the mention is spoken", "only the cluster's is spoken")
	speechTies     = flags("the speaker", "the addressee", "the previous speaker", "the speaker before that")
	voicePair      = define(Speakers, "voices", "{}, and the cluster's latest mention is {}", voices, forms)
	speechRole     = define(Speakers, "ties", "the cluster is {}, of {} that are known", speechTies, speechTies)
	paragraphs     = define(Speakers, "paragraphs", "the cluster's latest mention is {} paragraphs back, and is {}", number, forms)
	ownSpeech      = define(Speakers, "own", "it is spoken, and these are known: {}", speechTies)
	turnTaking     = define(Speakers, "turns", "the cluster was last “I” {} and “you” {}, in text that is {}", paragraphsBack, paragraphsBack, oneOf("prose", "a little like a conversation", "much like a conversation", "a conversation"))
	answering      = define(Speakers, "answers", "the paragraph before asks a question, and the cluster was last “I” {} and “you” {}", paragraphsBack, paragraphsBack)
	paragraphsBack = oneOf("in this paragraph", "one paragraph back", "two paragraphs back", "three paragraphs back", "further back", "never")
	speakingWay    = define(Speakers, "speaks", "{}, and the cluster has been {}", voices, flags("a speaker", "an addressee"))
)

func speakers(x *extractor) {
	m := x.active
	var known uint64
	for a := mention.Speaker; a <= mention.EarlierSpeaker; a++ {
		known |= hash.Bool(m.Anchors[a] != mention.None) << (a - mention.Speaker)
	}
	if x.cluster == nil {
		if m.Utterance != 0 {
			x.add(ownSpeech, known&3, 0, 0)
		}
		return
	}
	latest := x.latest
	voice := voiceOf(m, latest)
	person := uint64(latest.Form)
	if latest.Kind != mention.Pronoun {
		person = uint64(mention.Bare) * hash.Bool(latest.Kind == mention.Nominal)
	}
	if m.Kind == mention.Pronoun && voice != 0 {
		x.add(voicePair, voice, person, 0)
		x.add(speakingWay, voice, hash.Bool(x.cluster.citations>>lang.I&1 != 0)|hash.Bool(x.cluster.citations&secondPerson != 0)<<1, 0)
	}
	if c := x.cluster; m.Kind == mention.Pronoun && (c.spoke != mention.None || c.heard != mention.None) {
		spoke, heard := x.paragraphsBack(c.spoke), x.paragraphsBack(c.heard)
		x.add(turnTaking, spoke, heard, uint64(m.Conversation))
		x.add(turnTaking, spoke, 9, uint64(m.Conversation))
		x.add(turnTaking, 9, heard, uint64(m.Conversation))
		if m.Answers {
			x.add(answering, spoke, heard, 0)
		}
	}
	if ties := uint64(x.ties >> mention.Speaker); ties != 0 {
		x.add(speechRole, ties, known&3, 0)
	}
	if m.Kind == mention.Pronoun || latest.Person() != 3 {
		x.add(paragraphs, min(x.paragraphsBack(x.cluster.latest), 3), person, 0)
	}
}

// voiceOf indexes voices.
func voiceOf(m, earlier *mention.Mention) uint64 {
	switch {
	case m.Utterance != 0 && earlier.Utterance != 0:
		return 1 + uint64(min(max(m.Utterance-earlier.Utterance, 0), 3))
	case m.Utterance != 0:
		return 5
	case earlier.Utterance != 0:
		return 6
	}
	return 0
}

func (x *extractor) paragraphsBack(to int32) uint64 {
	if to == mention.None {
		return 5
	}
	back := x.doc.Sentences[x.active.Sentence].Paragraph - x.doc.Sentences[x.mentions[to].Sentence].Paragraph
	return uint64(min(max(back, 0), 4))
}

const secondPerson = 1<<lang.You | 1<<lang.YouHonored
