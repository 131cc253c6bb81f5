package render

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/kadi/kadi/core"
)

// Harmless replaces the control characters that could drive a terminal with visible ones. Tabs and line ends stay.
func Harmless(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t' || !unicode.IsControl(r):
			return r
		case r < ' ':
			return '␀' + r
		case r == 0x7f:
			return '␡'
		}
		return unicode.ReplacementChar
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// Line is [Harmless] for text that must stay on one line.
func Line(text string) string { return Harmless(strings.Join(strings.Fields(text), " ")) }

// chainColours are the terminal's own, so that they suit its background.
var chainColours = []string{"36", "35", "32", "33", "34", "31"}

const (
	bold  = "1"
	faint = "2"
	plain = "0"
)

type terminal struct {
	strings.Builder
	colour bool
}

// Text shows a text as "[Anna]{1} left. [She]{1} was late.", then its chains, then any steps of an explanation.
func Text(text string, result *core.Result, colour bool) string {
	t := &terminal{colour: colour}
	walk(text, result, t)
	if text != "" && !strings.HasSuffix(text, "\n") {
		t.WriteByte('\n')
	}
	if len(result.Chains) > 0 {
		t.WriteByte('\n')
	}
	width := len(strconv.Itoa(len(result.Chains)))
	for _, chain := range result.Chains {
		t.styled(colourOf(&chain), fmt.Sprintf("%*d  %s", width, chain.ID, Line(chain.Name)))
		t.WriteString(": " + strings.Join(forms(chain), " | ") + "\n")
	}
	t.explain(result)
	return t.String()
}

func colourOf(chain *core.Chain) string {
	return chainColours[(chain.ID+len(chainColours)-1)%len(chainColours)]
}

func (t *terminal) style(code string) {
	if t.colour {
		t.WriteString("\x1b[" + code + "m")
	}
}

func (t *terminal) styled(code, text string) {
	t.style(code)
	t.WriteString(text)
	t.style(plain)
}

func (t *terminal) text(text string) { t.WriteString(Harmless(text)) }

func (t *terminal) open(m mark) {
	t.style(colourOf(m.chain))
	t.WriteByte('[')
}

func (t *terminal) close(m mark, enclosing []mark) {
	t.WriteString("]{" + strconv.Itoa(m.chain.ID) + "}")
	if len(enclosing) == 0 {
		t.style(plain)
	} else {
		t.style(colourOf(enclosing[len(enclosing)-1].chain))
	}
}
