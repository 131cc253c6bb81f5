package core_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/kadi/kadi/core"
)

var mainCharacters = []struct{ name, pronoun, possessive string }{
	{"Elizabeth Marlowe", "She", "her"}, {"Thomas Whitfield", "He", "his"}, {"Margaret Okafor", "She", "her"}, {"George Lindqvist", "He", "his"},
}

// In a scene, MAIN is a main character, MINOR a person who is in no other scene, and PLACE a new place.
var scenes = []string{
	"MAIN walked into PLACE with POSS THING. PRON had not seen the town for years, and the streets seemed narrow.",
	"MINOR kept a small shop in PLACE. He sold a THING to a stranger, and he counted the money twice.",
	`"Where did you find the THING?" MAIN asked. MINOR said that he had bought it in PLACE.`,
	"The road to PLACE was long and wet. MINOR drove the cart, while his brother slept beside the THING.",
	"MAIN wrote a letter to MINOR that evening. PRON sealed it and put it under POSS THING.",
	"Nobody in PLACE trusted MINOR. The neighbours said that they had heard him at the THING after dark.",
}

// book makes a text of about so many words. Each chapter follows one main character, so the others are away for thousands of words.
func book(words int) string {
	const chapterWords = 1500
	random := rand.New(rand.NewPCG(5, 6))
	pick := func(list string) string {
		choices := strings.Fields(list)
		return choices[random.IntN(len(choices))]
	}
	newName := func(endings string) string {
		const syllables = "ba ber cor da fen gal hol ka lin mar nor pel ras sel tor vin wel"
		name := pick(syllables) + pick(syllables) + pick(syllables) + pick(endings)
		return strings.ToUpper(name[:1]) + name[1:]
	}
	var text strings.Builder
	for written := 0; written < words; {
		main := mainCharacters[written/chapterWords%len(mainCharacters)]
		scene := strings.NewReplacer(
			"MAIN", main.name, "PRON", main.pronoun, "POSS", main.possessive,
			"MINOR", pick("John Peter James Henry David Paul Edward Samuel")+" "+newName("son ley man ard ick"), "PLACE", newName("ford bury ville ham"),
			"THING", pick("lamp basket coat clock map saddle kettle ladder barrel mirror blanket violin"),
		).Replace(scenes[random.IntN(len(scenes))])
		text.WriteString(scene + "\n\n")
		written += strings.Count(scene, " ") + 1
	}
	return text.String()
}

// checkMainCharacters requires each one to have a chain of their own, with nearly every use of their name.
// It returns the lowest percentage.
func checkMainCharacters(t testing.TB, text string, result *core.Result) float64 {
	t.Helper()
	const minShare = 95
	lowest, owners := 100.0, map[int]string{}
	for _, main := range mainCharacters {
		var most, id int
		for _, chain := range result.Chains {
			uses := 0
			for _, m := range chain.Mentions {
				if m.Text == main.name {
					uses++
				}
			}
			if uses > most {
				most, id = uses, chain.ID
			}
		}
		share := 100 * float64(most) / float64(strings.Count(text, main.name))
		if !(share >= minShare) {
			t.Errorf("the main chain of %s has %.1f%% of the name's uses", main.name, share)
		}
		if owners[id] != "" {
			t.Errorf("%s and %s share a chain", owners[id], main.name)
		}
		lowest, owners[id] = min(lowest, share), main.name
	}
	return lowest
}

func TestMainCharactersKeepTheirChains(t *testing.T) {
	text := book(30_000)
	checkMainCharacters(t, text, resolve(t, text))
}
