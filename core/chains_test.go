package core_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/internal/markup"
)

// expect resolves a text with its chains written in it. Mentions with one number must be in one
// chain, and those with different numbers must not; what is not marked is left free.
func expect(t *testing.T, r *core.Resolver, marked string, doc core.Document) {
	t.Helper()
	plain, chains, err := markup.Parse(marked)
	if err != nil {
		t.Fatal(err)
	}
	doc.Text = plain
	result, err := r.Resolve(t.Context(), doc, core.Options{})
	if err != nil {
		t.Fatal(err)
	}
	chainOf := func(m markup.Mention) int {
		return slices.IndexFunc(result.Chains, func(c core.Chain) bool {
			return slices.ContainsFunc(c.Mentions, func(got core.Mention) bool { return got.Start == m.Start && got.End == m.End })
		})
	}
	taken, right := map[int]bool{}, true
	for _, chain := range chains {
		first := chainOf(chain[0])
		right = right && (first < 0 || !taken[first])
		taken[first] = true
		for _, m := range chain[1:] {
			right = right && first >= 0 && chainOf(m) == first
		}
	}
	if !right {
		t.Errorf("%s\n  got %s", marked, describeChains(result))
	}
}

func expectOfBoth(t *testing.T, marked string, doc core.Document) {
	t.Helper()
	t.Run("small", func(t *testing.T) { expect(t, resolver(), marked, doc) })
	t.Run("large", func(t *testing.T) { expect(t, largeResolver(), marked, doc) })
}

func describeChains(result *core.Result) string {
	var chains []string
	for _, c := range result.Chains {
		var texts []string
		for _, m := range c.Mentions {
			texts = append(texts, fmt.Sprintf("%s@%d", m.Text, m.Start))
		}
		chains = append(chains, "{"+strings.Join(texts, ", ")+"}")
	}
	return strings.Join(chains, " ")
}

func TestEnglishChains(t *testing.T) {
	for _, marked := range []string{
		// Agreement and binding.
		"[Priya]{1} called [Rahul]{2} at noon. [He]{2} promised to meet [her]{1}.",
		"[Tom]{1} thinks that [Peter]{2} admires [himself]{2}.",
		"[Tom]{1} thinks that [Peter]{2} admires [him]{1}.",
		"[Mona]{1} dropped [the plates]{2}, and [they]{2} broke.",
		"[Oliver]{1} met [Ruth]{2} after work. [They]{3} had dinner.",
		"[Farid and Leila]{1} bought a boat. [They]{1} sail every weekend.",
		"[Every student]{1} must bring [their]{1} own lunch.",
		"After [he]{1} locked the shop, [Dennis]{1} walked home.",
		"Ivy opened [the box]{1}. [It]{2} is hard to say why.",
		"If you see [Martha]{1}, tell [her]{1} that [I]{2} called.",
		"[Pune]{1} is a big city. [It]{1} has many colleges.",
		"Omar met [Clara]{1} at noon, and [the waiter]{2} brought tea.",
		// Names.
		"[The World Health Organization]{1} issued a warning. [WHO]{1} expects more cases.",
		"[Dr. Meena Iyer]{1} runs the clinic. [Iyer]{1} trained in Pune.",
		"[Paul Hunt]{1} and [Susan Hunt]{2} testified. [Susan]{2} spoke first, and [Paul]{1} agreed.",
		"[The World Trade Organization]{1} met on Monday. [The WTO]{1} issued no statement.",
		"[The left engine]{1} failed, but [the right engine]{2} kept running.",
		// Speakers.
		`"[I]{1} have missed [you]{2}," [Nora]{1} told [Felix]{2}.`,
		`"Can [you]{1} hear [me]{2}?" [Greg]{2} asked [Nora]{1}. "[I]{1} can hear [you]{2}," [she]{1} said.`,
		"[Carla]{1}, did [you]{1} feed the cat?",
		"[Maya]{1}: Did [you]{2} get [my]{1} note?\n[Ben]{2}: [I]{2} did, and [I]{2} agree with [you]{1}.",
	} {
		expectOfBoth(t, marked, core.Document{})
	}
}

func TestHindiChains(t *testing.T) {
	for _, marked := range []string{
		// The two examples of the paper on Hindi.
		"[सीता]{1} [मेले]{2} में घूमने गयी | [उसने]{1} [वहाँ]{2} फल खाये |",
		"अमित ने कृष्णा को [आम]{1} दिया | [वह]{1} कच्चा था |",
		// The verb tells gender, but not under ने.
		"[सुरेश]{1} ने [गीता]{2} को बुलाया। [वह]{2} तुरंत आ गई।",
		"[राधा]{1} घर लौटी। [उसने]{1} दरवाज़ा खोला।",
		"[गुप्ता जी]{1} दफ़्तर पहुँचे। [वे]{1} बहुत थके थे।",
		"[विनोद]{1} ने [सरला]{2} को [अपना]{1} घर दिखाया।",
		"[जो आदमी]{1} बाहर खड़ा है, [वह]{1} मेरा चाचा है।",
		"[एक लड़का]{1} सड़क पर खड़ा था। माँ ने [लड़के]{1} को बुलाया।",
		"[कमला]{1} थक गई थी। [उस]{1} ने पानी पिया।",
		`[मोहन]{1} ने [रीना]{2} से कहा, "[मैं]{1} [तुम्हें]{2} कल फ़ोन करूँगा।"`,
	} {
		expect(t, resolver(), marked, core.Document{})
	}
}

func TestHintsAreObeyed(t *testing.T) {
	for marked, hints := range map[string][]core.Hint{
		"[John]{1} greeted [Mary]{2}. [She]{1} was in a hurry.":       {{Name: "John", Is: "woman"}, {Name: "Mary", Is: "man"}},
		"[Mercedes]{1} surprised [Alan]{2}. [It]{1} was very fast.":   {{Name: "Mercedes", Is: "thing"}},
		"[Genesis]{1} played all night. [They]{1} were tired.":        {{Name: "Genesis", Is: "group"}},
		"[Kim]{1} met Alex. [Sunny]{1} waved. [She]{1} smiled.":       {{Name: "Kim", Is: "woman", Aliases: []string{"Sunny"}}},
		"[Mark Twain]{1} wrote it. [Samuel Clemens]{1} died in 1910.": {{Name: "mark twain", Aliases: []string{"Samuel Clemens"}}},
		"[Al]{1} sang. [Bo]{1} danced. [Cy]{1} slept.":                {{Name: "Al", Aliases: []string{"Bo"}}, {Name: "Cy", Aliases: []string{"Bo"}}},
		"[किरण]{1} ने [सोनू]{2} को देखा। [वह]{2} बहुत खुश थी।":        {{Name: "किरण", Is: "man"}, {Name: "सोनू", Is: "woman"}},
	} {
		expectOfBoth(t, marked, core.Document{Hints: hints})
	}
}

func TestTurnsTellWhoIAndYouAre(t *testing.T) {
	turns := []core.Turn{{Span: core.Span{End: 19}, Speaker: "Ada"}, {Span: core.Span{Start: 20, End: 41}, Speaker: "Lin"}, {Span: core.Span{Start: 42, End: 51}, Speaker: "Ada"}}
	expectOfBoth(t, "[I]{1} sent [you]{2} a draft. [I]{2} like what [you]{1} sent. [I]{1} am glad.", core.Document{Turns: turns})
}
