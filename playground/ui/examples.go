package main

type example struct{ id, lang, title, text string }

// The page opens on the first, whose language boot.js starts to download at once.
var examples = []example{
	{"story", "en", "Story", "Maya found an old violin in her grandfather's attic. She carried it downstairs and showed it to him. He smiled, because he had not seen the violin for forty years.\n\nThe neighbours heard the music that evening. They knocked on the door and asked Maya if she would play for them."},
	{"news", "en", "News", "Harbour Rail opened a new station on Monday. The company said that it had spent two years on the station.\n\nThe director, Susan Clarke, thanked the engineers for their patience. Clarke said that she was proud of them."},
	{"dialogue", "en", "Dialogue", "Tom put down his cup. \"I have lost my keys again,\" he said.\n\nAlice looked at him. \"You left them in the car,\" she said. \"I saw them there this morning.\""},
	{"kahani", "hi", "कहानी", "मीना ने एक मेले में लाल पतंग खरीदी। उसने वहाँ जलेबी भी खाई।\n\nघर पर रवि अपनी किताब पढ़ रहा था। मीना ने उसे बुलाया। वह बहुत खुश हुआ।"},
	{"samachar", "hi", "समाचार", "मुख्यमंत्री सुनीता वर्मा सोमवार को जयपुर पहुँचीं। उन्होंने वहाँ एक नए अस्पताल का उद्घाटन किया। वर्मा ने कहा कि उनकी सरकार गाँवों में भी डॉक्टर भेजेगी।\n\nकिसानों ने अपनी माँगें वर्मा के सामने रखीं। वे सस्ती बिजली चाहते हैं।"},
}

// exampleWith returns the id of the example that has this text, or "".
func exampleWith(text string) string {
	for _, example := range examples {
		if example.text == text {
			return example.id
		}
	}
	return ""
}
