package e2e

import (
	"encoding/binary"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

const (
	english = "Anna missed the train.  She was late.\n\nPeter waited, and he was cold."
	hindi   = "मीना ने दिल्ली में घर खरीदा। वह वहाँ रहती है।"
)

var (
	englishChains = [][]string{{"Anna", "She"}, {"Peter", "he"}}
	hindiChains   = [][]string{{"मीना", "वह"}, {"दिल्ली", "वहाँ"}}
)

func TestPastedEnglishIsHighlighted(t *testing.T) {
	p, _ := openPlayground(t)
	p.expect(`$("#sheet").textContent === $("#text").value && $$("#sheet mark").length > 5`)
	expectEqual(t, "eval, which boot.js borrows", eval[string](p, `eval.name`), "eval")
	p.paste(english)
	expectEqual(t, "text", p.text("#sheet"), english)
	expectEqual(t, "chains", p.highlights(), englishChains)
	expectEqual(t, "entities", eval[[]string](p, `$$(".entity .name").map(e => e.textContent)`), []string{"Anna", "Peter"})
	expectEqual(t, "numbers", eval[[]string](p, `$$(".badge").map(e => getComputedStyle(e, "::after").content)`), []string{`"1"`, `"1"`, `"2"`, `"2"`})
}

func TestHindiLoadsItsWeightsWhenNeeded(t *testing.T) {
	s := servePlayground(t)
	s.override("sw.js", http.NotFound) // it would fetch both languages for offline use
	p := newTab(t, s)
	p.visit(s.url)
	expectEqual(t, "Hindi weights fetched for English", s.served("hi.zst"), false)
	p.paste(hindi)
	expectEqual(t, "chains", p.highlights(), hindiChains)
	expectEqual(t, "indicator", p.text("#lang option:checked"), "Auto: Hindi")
	p.choose("#lang", "en")
	p.expect(`$("#sheet").lang === "en" && $("#status").textContent.startsWith("English")`)
}

func TestEveryExampleHasChains(t *testing.T) {
	p, _ := openPlayground(t)
	for i := range eval[int](p, `$$(".chip").length`) {
		p.click(fmt.Sprintf(".chip:nth-of-type(%d)", i+1))
		p.settle()
		p.expect(`$$(".entity").length >= 2 && $("#sheet").lang === $(".chip[aria-pressed=true]").lang`)
	}
}

func TestLongDevanagariIsExact(t *testing.T) {
	p, _ := openPlayground(t)
	// One paragraph is longer than Vugu's buffer, and has no space to break at.
	text := strings.Repeat("कृष्णा ने श्रीमती त्रिपाठी को पुस्तक दी। उन्होंने उसे पढ़ा। "+hindi+"\n", 300) + strings.Repeat("क्ष्म्यि", 1000) + "। अंत।"
	p.paste(text)
	p.expect(`$$(".block:not(.far)").length < 8 && $("#text").hidden`)
	shown := eval[[]string](p, `(async () => {
		const texts = [];
		for (const block of $$(".block")) {
			block.scrollIntoView();
			while (block.matches(".far")) await new Promise(requestAnimationFrame);
			if ($("#app").textContent.includes("\uFFFD")) throw new Error("a character is broken");
			texts.push(block.textContent);
		}
		return texts;
	})()`)
	expectEqual(t, "text", strings.Join(shown, ""), text)

	// Labels reach the page another way: as HTML, which Vugu cuts wherever its buffer fills.
	p.openTab("compare")
	for range 20 {
		p.expect(`$$("tbody tr").length === 20 && !$("#app").textContent.includes("\uFFFD")`)
		p.click(`[aria-label="Next page"]`)
	}
}

func TestMarkupStaysText(t *testing.T) {
	p, _ := openPlayground(t)
	const text = `Anna <img src=x onerror="alert(1)"> wrote <script>alert(2)</script> &amp; <u>Peter</u>. She thanked him.`
	p.paste(text)
	p.click("#singletons")
	p.settle()
	expectEqual(t, "text", p.text("#sheet"), text)
	p.click("#mention-0")
	p.until(`$("#moves")`)
	for _, name := range []string{"chains", "steps", "compare", "rewritten", "json"} {
		p.openTab(name)
		p.expect(`!$("#app img, #app script, #app u") && !$("#problem")`)
	}
	if page := p.download("html"); strings.Contains(page, "<img") || !strings.Contains(page, "&lt;") {
		t.Errorf("the HTML download does not escape the text:\n%s", page)
	}
}

func TestTypingNeverEndsOnAStaleResult(t *testing.T) {
	p, _ := openPlayground(t)
	// Whenever the page claims to be settled, it must show the editor's text.
	p.expect(`(window.stale = [], new MutationObserver(() => {
		const typed = $("#text").value, shown = $("#sheet").textContent;
		if ($("#result[aria-busy=false]") && ($(".far") ? !typed.startsWith(shown) : typed !== shown)) stale.push(typed);
	}).observe($("#result"), {attributes: true, subtree: true, characterData: true}), true)`)
	p.copyToClipboard(strings.Repeat(english, 200))
	p.pasteClipboard()
	p.copyToClipboard("Anna missed the train.")
	p.pasteClipboard()
	p.press(" She was late.")
	p.settle()
	expectEqual(t, "chains", p.highlights(), englishChains[:1])
	expectEqual(t, "stale results", eval[int](p, `stale.length`), 0)
}

func TestBadTextIsExplainedAndKept(t *testing.T) {
	p, _ := openPlayground(t)
	p.paste("安娜错过了火车。她迟到了。")
	p.expect(`$("#problem").textContent.includes("Kadi reads English and Hindi") && !$("#sheet")`)
	p.paste(strings.Repeat("word ", 200_001))
	p.expect(`$("#problem").textContent.includes("1,000,005 characters") && !$("#sheet")`)
	p.click("[data-action=clear]")
	p.settle()
	p.expect(`$("#sheet").textContent === "" && !$(".entity")`)
	for _, name := range []string{"steps", "compare", "rewritten", "json", "chains"} {
		p.openTab(name)
		p.expect(`!$("#problem")`)
	}
	p.paste(english)
	expectEqual(t, "chains", p.highlights(), englishChains)
}

func TestTextFiles(t *testing.T) {
	p, _ := openPlayground(t)
	x, y := p.centre("#text")
	dropped := &input.DragData{Items: []*input.DragDataItem{}, DragOperationsMask: 1, Files: []string{
		writeFile(t, "windows.txt", []byte("\ufeff"+strings.ReplaceAll(english, "\n", "\r\n"))),
	}}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		call(p, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: x, Y: y, Data: dropped})
	}
	p.until(`$("#sheet").textContent === args[0]`, english)
	expectEqual(t, "chains", p.highlights(), englishChains)

	p.upload("#text-file", writeFile(t, "utf16.txt", must(binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+hindi))))))
	p.until(`$("#sheet").textContent === args[0]`, hindi)

	p.upload("#text-file", writeFile(t, "latin1.txt", []byte("Ren\xe9e left.")))
	p.until(`$("#notice")?.textContent.includes("latin1.txt is not plain text in UTF-8")`)
	p.expect(`$("#text").value === args[0]`, hindi)
}

func TestOwnWeightFile(t *testing.T) {
	s := servePlayground(t)
	s.override("hi.zst", http.NotFound)
	p := newTab(t, s)
	p.visit(s.url)
	weights := must(os.ReadFile(built(t, "weights/hi.zst")))

	p.upload("#weights-file", writeFile(t, "cut.zst", weights[:len(weights)/2]))
	p.until(`$("#notice")?.textContent.includes("cut.zst was not loaded: cannot use the weight file")`)

	p.upload("#weights-file", writeFile(t, "mine.zst", weights))
	p.until(`$("#weights").textContent.includes("mine.zst for Hindi")`)
	p.paste(hindi)
	expectEqual(t, "chains", p.highlights(), hindiChains)

	p.click("[data-action=own-weights-off]")
	p.until(`$("#problem")?.textContent.includes("hi.zst")`)
}

func TestShareLink(t *testing.T) {
	p, s := openPlayground(t)
	const text = hindi + "\n#&=+% 😀"
	p.paste(text)
	p.choose("#beam", "2")
	p.click("[data-action=share]")
	p.until(`$("#notice")?.textContent.includes("Link copied")`)
	link := eval[string](p, `navigator.clipboard.readText()`)
	if !strings.HasPrefix(link, s.url+"#") {
		t.Fatalf("the link %q has more than a fragment", link)
	}

	p.visit(link)
	expectEqual(t, "text", p.text("#sheet"), text)
	p.expect(`$("#beam").value === "2"`)

	p.visit(link[:len(link)-12])
	p.expect(`$("#notice").textContent.includes("cut off") && $(".chip[aria-pressed=true]")`)

	// A link that is opened in the same tab changes only the fragment.
	p.expect(`location.href = args[0]`, strings.Replace(link, "beam=2", "beam=nonsense", 1))
	p.until(`$("#sheet").textContent === args[0] && $("#beam").value === "0"`, text)
}

func TestFailedDownloadsCanBeRetried(t *testing.T) {
	broken := func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }
	portal := func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<html>Please sign in")) }
	cutOff := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "1000")
		_, _ = w.Write([]byte("part"))
	}
	for i, c := range []struct {
		file    string
		answer  http.HandlerFunc
		message string
	}{
		{"en.zst", cutOff, "A download failed"},
		{"en.zst", portal, "annot use the weight file"},
		{"kadi.wasm", broken, "A download failed"},
		{"worker.js", broken, "A download failed"},
		{"ui.wasm", broken, "A download failed"},
	} {
		t.Run(fmt.Sprint(i, c.file), func(t *testing.T) {
			s := servePlayground(t)
			s.override(c.file, c.answer)
			p := newTab(t, s)
			p.do(chromedp.Navigate(s.url))
			p.until(`$("[role=alert]:not([hidden])")?.textContent.includes(args[0])`, c.message)
			s.override(c.file, nil)
			p.click("[role=alert]:not([hidden]) button")
			p.until(`$("#sheet mark")`)
		})
	}
}

func TestLoadingShowsProgress(t *testing.T) {
	s := servePlayground(t)
	weights := must(os.ReadFile(built(t, "weights/en.zst")))
	resume := make(chan struct{})
	s.override("en.zst", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", fmt.Sprint(len(weights)))
		for i, half := range slices.Collect(slices.Chunk(weights, len(weights)/2+1)) {
			if i > 0 {
				select {
				case <-resume:
				case <-r.Context().Done():
				}
			}
			_, _ = w.Write(half)
			_ = http.NewResponseController(w).Flush()
		}
	})
	p := newTab(t, s)
	p.do(chromedp.Navigate(s.url))
	p.until(`/Loading.* MB/.test($(".waiting")?.textContent) && $(".waiting progress").position > 0 && $(".waiting progress").position < 1`)
	close(resume)
	p.until(`$("#sheet mark")`)
}
