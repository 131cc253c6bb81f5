package classic_test

import (
	"strings"
	"testing"

	"github.com/kadi/kadi/core"
)

var everyAlgorithm = []core.Algorithm{core.LappinLeass, core.Centering, core.Recency}

const (
	annaSawMona = "Anna>2:nsubj saw>0:root Mona>2:obj\n"
	annaLeft    = "Anna>2:nsubj left>0:root\n"
	sheLeft     = "She>2:nsubj left>0:root\n"
	// Here the pronoun's role is parallel to no candidate's.
	herCatRan = "Her>2:nmod:poss cat>3:nsubj ran>0:root\n"
	itRained  = "Rained>0:root\n"
)

func TestRecency(t *testing.T) {
	check(t, []rule{
		{name: "nearest", trees: annaSawMona + sheLeft, want: "Mona She"},
		{name: "own sentence first", trees: annaLeft + "Mona>2:nsubj said>0:root she>4:nsubj won>2:ccomp", want: "Mona she"},
		{name: "never ahead", trees: "When>3:mark she>3:nsubj won>5:advcl Anna>5:nsubj smiled>0:root", want: ""},
		{name: "beyond reach", trees: annaLeft + strings.Repeat("I>2:nsubj left>0:root\n", 100) + sheLeft, want: ""},
		{name: "the paper's mango", want: "आम वह", trees: `अमित>6:nsubj/PROPN ने>1:case कृष्णा>6:iobj/PROPN को>3:case आम>6:obj दिया>0:root
			वह>2:nsubj कच्चा>0:root/ADJ था>2:cop`},
	}, core.Recency)
}

// Where a rule favours the earlier candidate, recency would give the other answer.
func TestLappinLeass(t *testing.T) {
	check(t, []rule{
		{name: "subject over object", trees: annaSawMona + herCatRan, want: "Anna Her"},
		{name: "subject over existential", want: "Anna Her",
			trees: "Anna>2:nsubj said>0:root there>4:expl was>2:ccomp Mona>4:nsubj\n" + herCatRan},
		{name: "existential over object", want: "Anna Her",
			trees: "There>2:expl was>0:root Anna>2:nsubj to>5:mark meet>2:advcl Mona>5:obj\n" + herCatRan},
		{name: "object over oblique", trees: "Send>0:root Anna>1:obj to>4:case Mona>1:obl\n" + herCatRan, want: "Anna Her"},
		{name: "object over indirect object", trees: "Anna>2:obj send>0:root Mona>2:iobj\n" + herCatRan, want: "Anna Her"},
		{name: "oblique over no role", trees: "Go>0:root to>3:case Anna>1:obl Mona>1:dislocated\n" + herCatRan, want: "Anna Her"},
		{name: "head noun", want: "Anna Her",
			trees: "Go>0:root to>3:case Anna>1:obl who>5:mark met>3:acl:relcl Mona>5:obj\n" + herCatRan},
		{name: "set-off adverbial", want: "Anna Her",
			trees: "Go>0:root to>3:case Anna>1:obl ,>6:punct with>6:case Mona>1:obl\n" + herCatRan},
		{name: "of equals the nearest", trees: "Go>0:root to>3:case Anna>1:obl with>5:case Mona>1:obl\n" + herCatRan, want: "Mona Her"},
		{name: "halved each sentence", trees: annaLeft + "Call>0:root Mona>1:obj\n" + herCatRan, want: "Mona Her"},
		{name: "one mention is outweighed", trees: annaLeft + "Go>0:root Mona>1:dislocated\n" + herCatRan, want: "Mona Her"},
		{name: "summed over mentions", trees: annaLeft + sheLeft + sheLeft + "Go>0:root Mona>1:dislocated\n" + herCatRan, want: "Anna She She Her"},
		{name: "decays to nothing", trees: annaLeft + strings.Repeat(itRained, 8) + sheLeft, want: ""},
		{name: "not yet decayed", trees: annaLeft + strings.Repeat(itRained, 7) + sheLeft, want: "Anna She"},
		{name: "role parallelism", trees: annaSawMona + "Call>0:root her>1:obj", want: "Mona her"},
		{name: "cataphora", trees: "When>3:mark she>3:nsubj won>5:advcl Anna>5:nsubj smiled>0:root", want: "she Anna"},
		{name: "cataphora penalty", trees: annaLeft + "When>3:mark she>3:nsubj won>5:advcl Mona>5:nsubj smiled>0:root", want: "Anna she"},
	}, core.LappinLeass)
}

func TestCentering(t *testing.T) {
	// After these two, Cb is Anna and Cf is Mona, Anna.
	const retained = annaLeft + "Mona>2:nsubj saw>0:root her>2:obj\n"
	check(t, []rule{
		{name: "Cf by role", trees: annaSawMona + sheLeft, want: "Anna She"},
		{name: "Cf by role, not order", trees: "Mona>3:obj Anna>3:nsubj saw>0:root Pune>3:obl\n" + sheLeft, want: "Anna She"},
		{name: "object over oblique", trees: "Send>0:root Anna>1:obj to>4:case Mona>1:obl\n" + sheLeft, want: "Anna She"},
		{name: "continue before smooth shift", trees: retained + sheLeft, want: "Anna her She"},
		{name: "retain before rough shift", trees: retained + "Rita>2:nsubj called>0:root her>2:obj", want: "Anna her her"},
		{name: "continue before retain", trees: annaSawMona + "Her>3:obj she>3:nsubj liked>0:root", want: "Anna she; Mona Her"},
		{name: "smooth before rough shift", trees: retained + "Her>3:obj she>3:nsubj liked>0:root", want: "Anna her Her; Mona she"},
		// Mona as "she" would make Anna a Cb that is no pronoun, though Mona is one.
		{name: "pronoun rule", trees: annaSawMona + "Anna>2:nsubj said>0:root she>4:nsubj won>2:ccomp", want: "Anna she"},
		{name: "pronoun rule sends the search to its own sentence", want: "Rita her",
			trees: annaSawMona + "Rita>2:nsubj said>0:root Anna>4:nsubj liked>2:ccomp her>4:obj"},
		{name: "the last sentence before its own", trees: annaLeft + "Mona>2:nsubj said>0:root she>4:nsubj won>2:ccomp", want: "Anna she"},
		{name: "own sentence when the last has none", trees: "Mona>2:nsubj told>0:root Anna>2:obj she>5:nsubj won>2:ccomp", want: "Mona she"},
		{name: "more pronouns than are resolved together", want: "Anna She she she she she",
			trees: annaLeft + "She>2:nsubj said>0:root she>4:nsubj knew>2:ccomp she>6:nsubj felt>4:ccomp she>8:nsubj saw>6:ccomp she>10:nsubj won>8:ccomp"},
	}, core.Centering)
}

func TestSyntacticFilter(t *testing.T) {
	check(t, []rule{
		{name: "argument domain", trees: "Anna>2:nsubj saw>0:root her>2:obj", want: ""},
		{name: "through another mention", trees: annaLeft + "She>2:nsubj saw>0:root her>2:obj", want: "Anna She"},
		{name: "through a repeated name", trees: annaLeft + "Anna>2:nsubj saw>0:root her>2:obj", want: ""},
		{name: "adjunct domain", trees: "Anna>2:nsubj sat>0:root near>4:case her>2:obl", want: ""},
		{name: "contained in the pronoun's head", trees: "She>2:nsubj said>0:root Anna>4:nsubj won>2:ccomp", want: ""},
		{name: "noun phrase domain", trees: "Anna>2:nmod:poss portrait>0:root/NOUN of>4:case her>2:nmod", want: ""},
		{name: "contained in what is possessed", trees: "Her>2:nmod:poss portrait>0:root/NOUN of>4:case Anna>2:nmod", want: ""},
		{name: "an English possessive is free", trees: "Anna>2:nsubj fed>0:root her>4:nmod:poss cat>2:obj", want: "Anna her"},
		{name: "a Hindi possessive is not", trees: "सीता>5:nsubj/PROPN ने>1:case उसकी>4:nmod:poss किताब>5:obj पढ़ी>0:root", want: ""},
		{name: "empty it", trees: annaLeft + "It>2:expl rained>0:root", want: ""},
		{name: "nouns stay apart", trees: annaLeft + annaLeft, want: ""},
	}, everyAlgorithm...)
}

func TestBinding(t *testing.T) {
	const monaLeft = "Mona>2:nsubj left>0:root\n"
	check(t, []rule{
		{name: "argument domain", trees: "Mona>2:nsubj said>0:root Anna>4:nsubj hurt>2:ccomp herself>4:obj", want: "Anna herself"},
		{name: "adjunct domain", trees: monaLeft + "Anna>2:nsubj worked>0:root by>4:case herself>2:obl", want: "Anna herself"},
		{name: "noun phrase domain", want: "Anna herself",
			trees: "Mona>2:nsubj liked>0:root Anna>4:nmod:poss portrait>2:obj of>6:case herself>4:nmod"},
		{name: "through a noun with no owner", trees: "Mona>2:nsubj liked>0:root portraits>2:obj of>5:case herself>3:nmod", want: "Mona herself"},
		{name: "understood subject", trees: "Anna>2:nsubj tried>0:root to>4:mark wash>2:xcomp herself>4:obj", want: "Anna herself"},
		{name: "never across sentences", trees: monaLeft + "Wash>0:root herself>1:obj", want: ""},
		{name: "first person", trees: "I>2:nsubj told>0:root Anna>2:obj about>5:case myself>2:obl", want: "I myself"},
		{name: "अपना takes the subject", want: "सीता अपनी",
			trees: "सीता>7:nsubj/PROPN ने>1:case गीता>7:iobj/PROPN को>3:case अपनी>6:nmod:poss किताब>7:obj दी>0:root"},
		{name: "जो takes its host", trees: "लड़का>2:nsubj आया>0:root जो>4:nsubj गाता>1:acl:relcl है>4:aux", want: "लड़का जो"},
	}, everyAlgorithm...)
	const twoBinders = "Mona>2:nsubj told>0:root Anna>2:obj about>5:case herself>2:obl"
	check(t, []rule{{name: "the more prominent binder", trees: twoBinders, want: "Mona herself"}}, core.LappinLeass, core.Centering)
	check(t, []rule{{name: "the nearer binder", trees: twoBinders, want: "Anna herself"}}, core.Recency)
}

// In each case the last noun is the nearest and the most salient, and wins unless agreement rules it out.
func TestAgreement(t *testing.T) {
	const (
		gender  = "Mrs>2:nmod:desc Rao>3:nsubj left>0:root\nMr>2:nmod:desc Khan>3:nsubj left>0:root\n" + sheLeft
		number  = "cats>2:nsubj+Number=Plur ran>0:root\ndog>2:nsubj+Number=Sing ran>0:root\nThey>2:nsubj hid>0:root"
		animacy = "It>2:nsubj fell>0:root\n" + sheLeft
		byVerb  = "सीता>2:nsubj/PROPN आई>0:root\nराम>2:nsubj/PROPN आया>0:root\nवह>2:nsubj गई>0:root"
	)
	check(t, []rule{
		{name: "gender", trees: gender, agreement: "gender", want: "Rao She"},
		{name: "gender by default", trees: gender, agreement: "all", want: "Rao She"},
		{name: "all but gender", trees: gender, agreement: "number", want: "Khan She"},
		{name: "number", trees: number, agreement: "number", want: "cats They"},
		{name: "all but number", trees: number, agreement: "gender,animacy", want: "dog They"},
		{name: "animacy", trees: animacy, agreement: "animacy", want: ""},
		{name: "all but animacy", trees: animacy, agreement: "number", want: "It She"},
		{name: "gender from the verb", trees: byVerb, agreement: "gender", want: "सीता वह"},
		{name: "the paper's setting", trees: byVerb, want: "राम वह"},
		{name: "honorific plural", agreement: "number", want: "शर्मा वे",
			trees: "श्री>2:compound/PROPN शर्मा>3:nsubj+Number=Sing/PROPN आए>0:root\nवे>2:nsubj बैठे>0:root"},
	}, everyAlgorithm...)
}

func TestHints(t *testing.T) {
	const kimLeft = "Kim>2:nsubj left>0:root\n"
	check(t, []rule{
		{name: "a man, with no agreement", trees: annaLeft + kimLeft + sheLeft, hints: []core.Hint{{Name: "Kim", Is: "man"}}, want: "Anna She"},
		{name: "a thing", trees: annaLeft + kimLeft + sheLeft, hints: []core.Hint{{Name: "Kim", Is: "thing"}}, want: "Anna She"},
		{name: "against the lexicon", trees: "John>2:nsubj left>0:root\n" + sheLeft, agreement: "all",
			hints: []core.Hint{{Name: "John", Is: "woman"}}, want: "John She"},
		{name: "aliases", trees: annaLeft + kimLeft + sheLeft, hints: []core.Hint{{Name: "Anna", Aliases: []string{"Kim"}}}, want: "Anna Kim She"},
		{name: "an ergative pronoun is no thing", hints: []core.Hint{{Name: "सीता", Is: "woman"}, {Name: "मोती", Is: "thing"}}, want: "सीता उसने",
			trees: "सीता>2:nsubj/PROPN आई>0:root\nमोती>2:nsubj/PROPN गिरा>0:root\nउसने>2:nsubj देखा>0:root"},
	}, everyAlgorithm...)
}

func TestNoConfidenceAndNoSteps(t *testing.T) {
	for _, algorithm := range everyAlgorithm {
		opts := core.Options{Algorithm: algorithm, UseTrees: true, Explain: true, MinConfidence: 1}
		result, err := resolver().Resolve(t.Context(), document(t, annaLeft+sheLeft), opts)
		if err != nil {
			t.Fatal(err)
		}
		if len(result.Chains) != 1 || result.Chains[0].Mentions[1].Confidence != 0 || result.Steps != nil {
			t.Errorf("%s: %+v", algorithm, result)
		}
	}
}
