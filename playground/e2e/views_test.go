package e2e

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
)

func (p *tab) lit() []string {
	p.t.Helper()
	return eval[[]string](p, `$$("mark").filter(m => getComputedStyle(m).getPropertyValue("--lit").trim() === "1").map(m => m.textContent)`)
}

func TestHoverLightsAndClickPins(t *testing.T) {
	p, _ := openPlayground(t)
	p.paste(english)
	p.hover("#mention-3")
	expectEqual(t, "hovered", p.lit(), englishChains[1])
	p.hover("h1")
	expectEqual(t, "left", p.lit(), []string{})

	p.click("#mention-1")
	p.hover("h1")
	expectEqual(t, "pinned", p.lit(), englishChains[0])
	p.until(`$("#moves")`)
	p.expect(`/She\s+refers back to Anna\s+\d+% confidence/.test($(".verdict").textContent)`)
	p.expect(`$("#moves .chosen").textContent.includes("Anna") && $$("#moves li").length > 1 && $$("#reasons li").length > 0`)

	for _, want := range []string{"Peter", "he", "Peter"} {
		p.click(`.entity[data-chain="2"]`)
		expectEqual(t, "jumped to", p.text("mark.selected"), want)
	}
}

func TestEntitiesJumpThroughALongText(t *testing.T) {
	p, _ := openPlayground(t)
	p.paste(strings.Repeat("It rained.\n\n", 2000) + english)
	p.expect(`!$("#sheet").textContent.includes("Peter")`)
	for eval[bool](p, `!$$(".entity .name").some(e => e.textContent === "Peter")`) {
		p.click(`[aria-label="Next page"]:not([aria-disabled=true])`)
	}
	p.click(eval[string](p, "`.entity[data-chain='${$$('.entity').find(e => e.textContent.includes('Peter')).dataset.chain}']`"))
	p.until(`$("#moves")`)
	p.expect(`(({x, y, height}) => document.elementFromPoint(x + 8, y + height / 2))($("mark.selected").getBoundingClientRect()).textContent === "Peter"`)
}

func TestKeyboard(t *testing.T) {
	p, _ := openPlayground(t)
	p.paste(english)
	for presses := 0; !eval[bool](p, `document.activeElement.matches(".badge")`); presses++ {
		if presses > 30 {
			t.Fatal("Tab never reaches a mention")
		}
		p.press(kb.Tab)
	}
	expectEqual(t, "focused", p.lit(), englishChains[0])
	p.press(kb.ArrowRight + kb.ArrowRight + kb.ArrowRight)
	expectEqual(t, "moved", p.lit(), englishChains[1])
	expectEqual(t, "spoken", eval[string](p, `document.activeElement.ariaLabel`), "he, chain 2: Peter")
	p.press(kb.Enter)
	p.until(`$("#moves") && document.activeElement.ariaPressed === "true"`)
	p.press(kb.Tab)
	p.expect(`document.activeElement.matches(".entity")`)
	p.press(kb.Escape)
	p.expect(`!$("#why") && document.activeElement.id === "mention-3"`)

	p.do(chromedp.Focus(chromedp.CSS("#tab-chains")))
	p.press(kb.ArrowLeft)
	p.expect(`document.activeElement.matches("#tab-json[aria-selected=true]")`)
}

func TestStepsPlayTheRun(t *testing.T) {
	p, _ := openPlayground(t)
	p.paste("Anna left. She was late.")
	p.openTab("steps")
	p.expect(`/Shift\s+“Anna”/.test($("#move").textContent) && $("#queue").textContent.includes("She") && !$("#stack li")`)
	p.click("[data-action=play]")
	p.until(`/Reduce\s+“She” joins “Anna”/.test($("#move").textContent)`)
	p.expect(`$("#stack .chosen").textContent.includes("Anna") && $("#hypotheses .chosen").textContent.includes("Anna")`)
	p.choose("[data-input=step]", "0")
	p.until(`$("#step-number").textContent.startsWith("1 of") && !$("#stack li")`)
}

func TestCompareAndAlgorithms(t *testing.T) {
	p, _ := openPlayground(t)
	p.paste("Anna slept. She was tired.")
	p.openTab("compare")
	expectEqual(t, "row", eval[[]string](p, `$$("tbody .phrase, tbody td").map(e => e.textContent)`), []string{"She", "Anna", "Anna", "Anna", "Anna"})
	p.click("[data-input=differences]")
	p.expect(`!$("tbody tr") && $("#agreement").textContent.includes("1 of 1")`)

	p.openTab("chains")
	p.choose("#algorithm", "centering")
	p.click("#mention-1")
	p.expect(`$("#why").textContent.includes("follows rules") && !$(".confidence") && $("#beam").disabled`)
}

func TestConfidenceControlDropsLinks(t *testing.T) {
	p, _ := openPlayground(t)
	before := eval[int](p, `$$("mark").length`)
	p.choose("#confidence", "100")
	p.expect(`$$("mark").length < args[0]`, before)
}

func TestRewrittenText(t *testing.T) {
	p, _ := openPlayground(t)
	p.paste("Anna slept. 😀 She was tired.")
	p.openTab("rewritten")
	expectEqual(t, "text", p.text("#sheet"), "Anna slept. 😀 Anna was tired.")
	expectEqual(t, "marks", p.highlights(), [][]string{{"Anna"}})
	p.choose("[name=once]", "paragraph")
	p.click("[data-action=copy]")
	p.until(`await navigator.clipboard.readText() === $("#sheet").textContent`)
}

func TestDownloads(t *testing.T) {
	p, _ := openPlayground(t)
	p.paste(english)
	p.openTab("json")
	saved := p.download("json")
	expectEqual(t, "the JSON tab", p.text("#sheet"), saved)
	var result core.Result
	p.check(json.Unmarshal([]byte(saved), &result))
	expectEqual(t, "a mention", result.Chains[0].Mentions[1].Span, core.Span{Start: 24, End: 27})

	var chains [][]string
	for doc, err := range corpus.Read(strings.NewReader(p.download("conllu")), corpus.CoNLLU) {
		p.check(err)
		for _, chain := range doc.Chains {
			var phrases []string
			for _, mention := range chain {
				phrases = append(phrases, doc.Text[mention.Start:mention.End])
			}
			chains = append(chains, phrases)
		}
	}
	expectEqual(t, "CoNLL-U", chains, englishChains)
	expectEqual(t, "marks in the HTML", strings.Count(p.download("html"), "</mark>"), 4)
}

func TestAxeFindsNothing(t *testing.T) {
	axe := string(must(os.ReadFile(built(t, "node_modules/axe-core/axe.min.js"))))
	p, s := openPlayground(t)
	for scheme, width := range map[string]int64{"light": 1280, "dark": 375} {
		call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}})
		p.do(chromedp.EmulateViewport(width, 800))
		p.visit(s.url)
		p.do(chromedp.Evaluate[chromedp.Void](axe))
		audit := func(view string) {
			t.Helper()
			expectEqual(t, scheme+" "+view, eval[[]string](p, `(await axe.run({preload: false})).violations.flatMap(v => v.nodes.map(n => v.id + " " + n.html + n.failureSummary))`), []string{})
			p.expect(`document.documentElement.scrollWidth <= args[0]`, width)
		}
		audit("chains")
		p.click("#mention-4")
		p.until(`$("#moves")`)
		audit("why")
		for _, name := range []string{"steps", "compare", "rewritten", "json"} {
			p.openTab(name)
			audit(name)
		}
	}
}
