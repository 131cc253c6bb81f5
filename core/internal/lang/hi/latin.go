package hi

import (
	"strings"
	"unicode/utf8"
)

// letterNames spell the Latin alphabet. A name comes before any that begins it.
var letterNames = []struct {
	name   string
	letter byte
}{
	{"डब्ल्यू", 'w'}, {"डब्लू", 'w'}, {"एक्स", 'x'}, {"क्यू", 'q'}, {"वाई", 'y'}, {"जेड", 'z'}, {"एफ", 'f'}, {"एच", 'h'}, {"आई", 'i'},
	{"एल", 'l'}, {"एम", 'm'}, {"एन", 'n'}, {"आर", 'r'}, {"एस", 's'}, {"बी", 'b'}, {"सी", 'c'}, {"डी", 'd'}, {"जी", 'g'}, {"जे", 'j'},
	{"के", 'k'}, {"पी", 'p'}, {"टी", 't'}, {"यू", 'u'}, {"वी", 'v'}, {"ए", 'a'}, {"ई", 'e'}, {"ओ", 'o'},
}

func initials(word string) string {
	word = strings.ReplaceAll(word, ".", "")
	if word == "" || word[0] < utf8.RuneSelf {
		return word
	}
	letters := make([]byte, 0, 16)
next:
	for word != "" {
		for _, l := range letterNames {
			if rest, ok := strings.CutPrefix(word, l.name); ok {
				letters, word = append(letters, l.letter), rest
				continue next
			}
		}
		return ""
	}
	return string(letters)
}

func initial(word string) byte {
	var buffer [64]byte
	if latin := romanise(buffer[:0], word); len(latin) > 0 {
		return latin[0]
	}
	return 0
}

var (
	consonants = strings.Fields("k kh g gh n ch chh j jh n t th d dh n t th d dh n n p ph b bh m y r r l l l v sh sh s h")
	vowels     = map[rune]string{
		'अ': "a", 'आ': "a", 'इ': "i", 'ई': "i", 'उ': "u", 'ऊ': "u", 'ऋ': "ri", 'ए': "e", 'ऐ': "ai", 'ओ': "o", 'औ': "au", 'ऑ': "o",
		'ा': "a", 'ि': "i", 'ी': "i", 'ु': "u", 'ू': "u", 'ृ': "ri", 'े': "e", 'ै': "ai", 'ो': "o", 'ौ': "au", 'ॉ': "o", anusvara: "n",
	}
)

// romanise leaves out the inherent vowel, which Latin spellings write or drop freely.
func romanise(latin []byte, word string) []byte {
	for _, r := range word {
		switch {
		case isConsonant(r):
			latin = append(latin, consonants[r-'क']...)
		case r < utf8.RuneSelf:
			latin = append(latin, byte(r))
		default:
			latin = append(latin, vowels[r]...)
		}
	}
	return latin
}

var sameSounds = [...][2]string{{"ee", "i"}, {"oo", "u"}, {"ph", "f"}, {"th", "t"}, {"w", "v"}, {"z", "j"}, {"q", "k"}, {"x", "ksh"}, {"mb", "nb"}, {"mp", "np"}}

// nameKey is a rough sound of a name that सीमा, Sima and Seema share, so that lists
// of given names in Latin script serve Devanagari too.
func nameKey(word string) string {
	var buffers [3][64]byte
	sound := buffers[0][:0]
next:
	for rest := romanise(buffers[1][:0], word); len(rest) > 0; {
		for i := range sameSounds {
			if from := sameSounds[i][0]; rest[0] == from[0] && string(rest[:min(len(rest), len(from))]) == from {
				sound, rest = append(sound, sameSounds[i][1]...), rest[len(from):]
				continue next
			}
		}
		sound, rest = append(sound, rest[0]), rest[1:]
	}
	key := append(buffers[2][:0], '~')
	for i := range sound {
		inner := i > 0 && i < len(sound)-1
		if (sound[i] != 'a' || !inner) && (i == 0 || sound[i] != sound[i-1] || sound[i] == 'a') {
			key = append(key, sound[i])
		}
	}
	return string(key)
}
