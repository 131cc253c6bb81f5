package lexicon

// Taxonomy is the inner nodes of WordNet's noun hierarchy, as a tree. Nodes count
// from 1, and a parent comes before its children.
type Taxonomy struct{ nodes []byte }

const nodeBytes = 4

// WordNet's lexicographer files that the resolver tells apart by name.
const (
	ClassAnimal = 5
	ClassGroup  = 14
	ClassPerson = 18
)

// Add appends a node and returns it. Information is -log2 of its probability, in eighths of a bit.
func (t *Taxonomy) Add(parent uint16, class, information uint8) uint16 {
	t.nodes = append(t.nodes, byte(parent), byte(parent>>8), class, information)
	return uint16(len(t.nodes) / nodeBytes)
}

func (t *Taxonomy) field(node uint16, offset int) uint8 {
	if at := (int(node)-1)*nodeBytes + offset; node > 0 && at < len(t.nodes) {
		return t.nodes[at]
	}
	return 0
}

func (t *Taxonomy) parent(node uint16) uint16 {
	return uint16(t.field(node, 0)) | uint16(t.field(node, 1))<<8
}

func (t *Taxonomy) sound() bool {
	for node := range min(len(t.nodes)/nodeBytes, 1<<16-1) {
		if int(t.parent(uint16(node+1))) > node {
			return false
		}
	}
	return true
}

// Class is a node's lexicographer file, or 0.
func (t *Taxonomy) Class(node uint16) uint8 { return t.field(node, 2) }

// Ancestor is the lowest node above this one that carries no more than the given information.
func (t *Taxonomy) Ancestor(node uint16, information uint8) uint16 {
	for node != 0 && t.field(node, 3) > information {
		node = t.parent(node)
	}
	return node
}

// Compare returns the Lin similarity of two nouns in hundredths, and whether a is b or a kind that includes it.
func (t *Taxonomy) Compare(a, b *Entry) (similarity int, includes bool) {
	x, y := a.Sense, b.Sense
	for x != y {
		if x > y {
			x = t.parent(x)
		} else {
			y = t.parent(y)
		}
	}
	if x == 0 {
		return 0, false
	}
	return 200 * int(t.field(x, 3)) / max(t.information(a)+t.information(b), 1), x == a.Sense && !a.Below
}

func (t *Taxonomy) information(e *Entry) int {
	const leafExtra = 16
	if e.Below {
		return int(t.field(e.Sense, 3)) + leafExtra
	}
	return int(t.field(e.Sense, 3))
}
