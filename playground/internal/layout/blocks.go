package layout

import (
	"slices"
	"sort"
)

// Mark is a highlighted range of a text.
type Mark struct {
	Start, End int
	Chain      int
}

// Block is a part of a text that can be shown without the rest. No mark leaves its block.
type Block struct {
	Start, End int
	// FirstMark and EndMark are the range of its marks.
	FirstMark, EndMark int
}

// Split cuts a text into blocks of about size units, at line ends where it can.
// The marks must be ordered by their start, and the longer first.
func Split(text Text, marks []Mark, size int) []Block {
	var blocks []Block
	for block := (Block{}); block.End < len(text); {
		block = Block{Start: block.End, End: text.breakAfter(block.End+size, size), FirstMark: block.EndMark, EndMark: block.EndMark}
		for ; block.EndMark < len(marks) && marks[block.EndMark].Start < block.End; block.EndMark++ {
			if end := marks[block.EndMark].End; end > block.End {
				block.End = text.breakAfter(end, size)
			}
		}
		blocks = append(blocks, block)
	}
	return blocks
}

// BlockOf returns the index of the block that holds a mark.
func BlockOf(blocks []Block, mark int) int {
	return sort.Search(len(blocks), func(i int) bool { return blocks[i].EndMark > mark })
}

// breakAfter returns the best place to end a block within reach units after from.
func (t Text) breakAfter(from, reach int) int {
	if from+reach >= len(t) {
		return len(t)
	}
	window := t[from : from+reach]
	if i := slices.Index(window, '\n'); i >= 0 {
		return from + i + 1
	}
	for i := from; i < from+reach; i++ {
		if t[i] == ' ' && (t[i-1] == '.' || t[i-1] == '।') {
			return i + 1
		}
	}
	if i := slices.Index(window, ' '); i >= 0 {
		return from + i + 1
	}
	return t.syllableEnd(from, from+reach)
}

// syllableEnd moves an offset forward out of a syllable, but not past limit.
func (t Text) syllableEnd(i, limit int) int {
	for i < limit && t.joined(i) {
		i++
	}
	return i
}

// Piece is plain text, or a mark with the pieces inside it.
type Piece struct {
	Text string
	// Mark indexes the marks, where Inside is not nil.
	Mark   int
	Inside []Piece
	// Height counts the levels of marks inside a mark.
	Height int
	// Continues is set on the first part of a mark that crosses the end of another.
	Continues bool
}

// Nest returns a block as a tree whose texts, joined, are exactly the block's.
// It widens marks to whole syllables.
func Nest(text Text, marks []Mark, block Block) []Piece {
	n := nester{text: text}
	for i := block.FirstMark; i < block.EndMark; i++ {
		start := marks[i].Start
		for start > block.Start && text.joined(start) {
			start--
		}
		n.queue = append(n.queue, queued{start, text.syllableEnd(marks[i].End, block.End), i})
	}
	slices.SortStableFunc(n.queue, readingOrder)
	pieces, _ := n.nest(block.Start, block.End)
	return pieces
}

type queued struct{ start, end, mark int }

func readingOrder(a, b queued) int {
	if a.start != b.start {
		return a.start - b.start
	}
	return b.end - a.end
}

type nester struct {
	text  Text
	queue []queued
}

func (n *nester) nest(at, end int) (pieces []Piece, height int) {
	for len(n.queue) > 0 && n.queue[0].start < end {
		next := n.queue[0]
		n.queue = n.queue[1:]
		if at < next.start {
			pieces = append(pieces, Piece{Text: n.text.Slice(at, next.start)})
		}
		piece := Piece{Mark: next.mark, Continues: next.end > end}
		if piece.Continues {
			rest := queued{end, next.end, next.mark}
			i, _ := slices.BinarySearchFunc(n.queue, rest, readingOrder)
			n.queue = slices.Insert(n.queue, i, rest)
		}
		at = min(next.end, end)
		piece.Inside, piece.Height = n.nest(next.start, at)
		height = max(height, piece.Height+1)
		pieces = append(pieces, piece)
	}
	if at < end {
		pieces = append(pieces, Piece{Text: n.text.Slice(at, end)})
	}
	return pieces, height
}
