package render

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/kadi/kadi/core"
)

// PageStart and PageEnd enclose any number of [Article]s.
var (
	//go:embed page.html
	PageStart string
	PageEnd   = "</body>\n</html>\n"
)

// Page is a self-contained HTML page for one text.
func Page(text string, result *core.Result) string {
	return PageStart + Article(text, result) + PageEnd
}

// Article is the part of a page that shows one text, with its original spacing, and lists its chains.
func Article(text string, result *core.Result) string {
	a := &article{}
	a.WriteString("<article>\n")
	if result.ID != "" {
		fmt.Fprintf(a, "<h2>%s</h2>\n", escape(result.ID))
	}
	fmt.Fprintf(a, `<div class="text" lang="%s">`, escape(result.Lang))
	walk(text, result, a)
	a.WriteString("</div>\n")
	if len(result.Chains) == 0 {
		a.WriteString("<p>No chains.</p>\n")
	} else {
		fmt.Fprintf(a, `<ul lang="%s">`+"\n", escape(result.Lang))
		for _, chain := range result.Chains {
			fmt.Fprintf(a, `<li><button type="button" aria-pressed="false" %s>%s</button> %s</li>`+"\n",
				chainAttributes(&chain), escape(Line(chain.Name)), escape(strings.Join(forms(chain), " · ")))
		}
		a.WriteString("</ul>\n")
	}
	a.WriteString("</article>\n")
	return a.String()
}

// htmlEscapes stands in for html.EscapeString, whose package would add its table of entities to the wasm.
var htmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

func escape(text string) string { return htmlEscapes.Replace(Harmless(text)) }

// chainAttributes steps the hue by the golden angle, which keeps neighbouring chains apart.
func chainAttributes(chain *core.Chain) string {
	return fmt.Sprintf(`data-chain="%d" style="--hue:%d"`, chain.ID, (110+137*chain.ID)%360)
}

type article struct{ strings.Builder }

func (a *article) text(text string) { a.WriteString(escape(text)) }

func (a *article) open(m mark) {
	title := Line(m.chain.Name)
	if m.Confidence > 0 {
		title += fmt.Sprintf(", confidence %.2f", m.Confidence)
	}
	fmt.Fprintf(a, `<mark %s title="%s">`, chainAttributes(m.chain), escape(title))
}

func (a *article) close(mark, []mark) { a.WriteString("</mark>") }
