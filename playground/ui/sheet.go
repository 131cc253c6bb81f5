package main

import (
	"sort"
	"strconv"
	"unicode/utf8"

	"github.com/vugu/vugu"

	"github.com/kadi/kadi/playground/internal/layout"
)

const (
	minBlockUnits = 600
	maxBlocks     = 450
	// maxTextNodeBytes keeps a text node inside Vugu's 16 KiB instruction buffer.
	maxTextNodeBytes = 8 << 10
	// A text of up to wholeBlocks is drawn whole, so that it can be selected and searched.
	wholeBlocks = 12
	// unitsPerPixel guesses the height of a block that has never been drawn.
	unitsPerPixel = 2
)

// sheet is a scrolling text with marks. Only the blocks in and near view are drawn.
type sheet struct {
	label, lang string
	text        layout.Text
	marks       []layout.Mark
	blocks      []layout.Block
	// from and to are the range of the blocks that are drawn.
	from, to int
	// mentions is set where the marks are mentions, which can be selected.
	mentions *analysis
	// cursor is the mention that the Tab key reaches.
	cursor int
}

func newSheet(label, lang string, text layout.Text, marks []layout.Mark) *sheet {
	s := &sheet{label: label, lang: lang, text: text, marks: marks}
	s.blocks = layout.Split(text, marks, max(minBlockUnits, len(text)/maxBlocks))
	s.draw(0, 1)
	return s
}

// draw chooses the blocks from first up to end and their neighbours, and reports whether that is a change.
func (s *sheet) draw(first, end int) bool {
	from, to := max(first-1, 0), min(end+1, len(s.blocks))
	if len(s.blocks) <= wholeBlocks {
		from, to = 0, len(s.blocks)
	}
	changed := from != s.from || to != s.to
	s.from, s.to = from, to
	return changed
}

// followScroll draws the blocks in view, and reports whether any was missing.
func (s *sheet) followScroll() bool {
	if len(s.blocks) <= wholeBlocks {
		return false
	}
	frame := element("sheet")
	if !frame.Truthy() || frame.Get("childElementCount").Int() != len(s.blocks) {
		return false
	}
	view, blocks := frame.Call("getBoundingClientRect"), frame.Get("children")
	firstPast := func(edge string, y float64) int {
		return sort.Search(len(s.blocks), func(i int) bool {
			return blocks.Index(i).Call("getBoundingClientRect").Get(edge).Float() > y
		})
	}
	const lookAhead = 150
	first := firstPast("bottom", view.Get("top").Float()-lookAhead)
	end := firstPast("top", view.Get("bottom").Float()+lookAhead)
	return (first < s.from || end > s.to) && s.draw(first, end)
}

// scrollSheetToTop is needed because Vugu may draw the next sheet into the same element.
func scrollSheetToTop() {
	if frame := element("sheet"); frame.Truthy() {
		frame.Set("scrollTop", 0)
	}
}

// drawMark makes sure that a mark is on the page after the next render.
func (s *sheet) drawMark(mark int) {
	if block := layout.BlockOf(s.blocks, mark); block < s.from || block >= s.to {
		s.draw(block, block+1)
	}
}

// Build is written by hand because marks nest to any depth, and a template's white space would alter the text.
func (s *sheet) Build(*vugu.BuildIn) *vugu.BuildOut {
	frame := newElement("div", "id", "sheet", "class", "sheet", "role", "region", "aria-label", s.label, "tabindex", "0", "lang", s.lang)
	if len(s.blocks) == 0 {
		appendText(frame, "")
	} else if first := s.blocks[s.from].FirstMark; s.cursor < first || s.cursor >= s.blocks[s.to-1].EndMark {
		s.cursor = first
	}
	for i, block := range s.blocks {
		drawn := i >= s.from && i < s.to
		node := newElement("div", "class", "block"+when(!drawn, "far"))
		// A style attribute would break the content security policy; the property does not.
		height := strconv.Itoa((block.End - block.Start) / unitsPerPixel)
		node.Prop = []vugu.VGProperty{{Key: "style", JSONVal: []byte(`"--guess:` + height + `px"`)}}
		if drawn {
			s.appendPieces(node, layout.Nest(s.text, s.marks, block))
		} else {
			appendText(node, "")
		}
		frame.AppendChild(node)
	}
	return &vugu.BuildOut{Out: []*vugu.VGNode{frame}}
}

func (s *sheet) appendPieces(parent *vugu.VGNode, pieces []layout.Piece) {
	for _, piece := range pieces {
		if piece.Inside == nil {
			appendText(parent, piece.Text)
			continue
		}
		chain := s.marks[piece.Mark].Chain
		class := colour(chain) + when(piece.Height > 0, "around-"+strconv.Itoa(min(piece.Height, 3)))
		node := newElement("mark", "data-chain", strconv.Itoa(chain))
		s.appendPieces(node, piece.Inside)
		if n := s.mentions; n != nil {
			class += when(chain == n.pinned(), "pinned") + when(piece.Mark == n.selected, "selected")
			setAttributes(node, "data-action", "mention", "data-value", strconv.Itoa(piece.Mark))
			if !piece.Continues {
				node.AppendChild(s.badge(piece.Mark))
			}
		}
		setAttributes(node, "class", class)
		parent.AppendChild(node)
	}
}

// badge is a mention's number, and its button: marks nest, and buttons may not.
func (s *sheet) badge(index int) *vugu.VGNode {
	mark := s.marks[index]
	number := strconv.Itoa(mark.Chain)
	node := newElement("span", "id", badgeID(index), "class", "badge", "data-number", number,
		"role", "button", "tabindex", tabIndex(index == s.cursor), "aria-pressed", aria(index == s.mentions.selected),
		"aria-label", s.mentions.phrase(index)+", chain "+number+": "+s.mentions.nameOf(mark.Chain))
	appendText(node, "")
	return node
}

func badgeID(mark int) string { return "mention-" + strconv.Itoa(mark) }

func newElement(tag string, attributes ...string) *vugu.VGNode {
	node := &vugu.VGNode{Type: vugu.ElementNode, Data: tag}
	setAttributes(node, attributes...)
	return node
}

func setAttributes(node *vugu.VGNode, pairs ...string) {
	for i := 0; i < len(pairs); i += 2 {
		node.Attr = append(node.Attr, vugu.VGAttribute{Key: pairs[i], Val: pairs[i+1]})
	}
}

// appendText adds a node even for an empty text: Vugu leaves old children in an element that has none.
func appendText(parent *vugu.VGNode, text string) {
	for {
		cut := min(len(text), maxTextNodeBytes)
		for cut < len(text) && !utf8.RuneStart(text[cut]) {
			cut--
		}
		parent.AppendChild(&vugu.VGNode{Type: vugu.TextNode, Data: text[:cut]})
		if text = text[cut:]; text == "" {
			return
		}
	}
}
