package corpus

import (
	"slices"
	"strconv"
	"strings"
)

// entityFields is CorefUD's layout of an opening bracket: what Kadi writes, and assumes where a file declares none.
const entityFields = "eid-etype-head-other"

// entityParser reads the values of CorefUD's Entity attribute, such as "(e1-person-2(e2--1)" and "e1)".
//
// Heads are counted in nodes, which include empty ones, so brackets hold node indices until they close.
type entityParser struct {
	*builder
	typeField, headField int
	// nodes has the word index of each node, or noWord for an empty node.
	nodes []int
	// parts has the finished parts of each entity's discontinuous mention.
	parts map[string][]bracket
}

func newEntityParser(b *builder) entityParser {
	p := entityParser{builder: b, parts: map[string][]bracket{}}
	p.declare(entityFields)
	return p
}

func (p *entityParser) declare(layout string) {
	fields := strings.Split(layout, "-")
	p.typeField = max(slices.Index(fields, "etype"), slices.Index(fields, "entity"))
	p.headField = slices.Index(fields, "head")
}

func (p *entityParser) read(value string, word, line int) *DocumentError {
	p.nodes = append(p.nodes, word)
	for value != "" {
		rest, opens := strings.CutPrefix(value, "(")
		end := strings.IndexAny(rest, "()")
		if end < 0 {
			end = len(rest)
		}
		fields := strings.Split(rest[:end], "-")
		rest, closes := strings.CutPrefix(rest[end:], ")")
		if fields[0] == "" || !opens && !closes {
			return p.fault(line, "Entity=%s is not a run of brackets such as (e1-person-1) or e1)", value)
		}
		if opens {
			p.openMention(fields, line)
		}
		if closes {
			if fault := p.closeMention(fields[0], line); fault != nil {
				return fault
			}
		}
		value = rest
	}
	return nil
}

func (p *entityParser) openMention(fields []string, line int) {
	m := bracket{entity: fields[0], first: len(p.nodes) - 1, line: line}
	if 0 < p.typeField && p.typeField < len(fields) {
		m.kind = fields[p.typeField]
	}
	if 0 < p.headField && p.headField < len(fields) {
		// A missing head leaves 0, and the tree then gives one.
		m.head, _ = strconv.Atoi(fields[p.headField])
	}
	p.push(m)
}

func (p *entityParser) closeMention(key string, line int) *DocumentError {
	m, fault := p.pop(key, line)
	if fault != nil {
		return fault
	}
	m.last = len(p.nodes) - 1
	entity, part, _ := strings.Cut(strings.TrimSuffix(key, "]"), "[")
	parts := []bracket{m}
	if number, count, isPart := strings.Cut(part, "/"); isPart {
		parts = append(p.parts[entity], m)
		if number != count {
			p.parts[entity] = parts
			return nil
		}
		delete(p.parts, entity)
	}
	m, head := parts[0], noWord
	for position, i := m.head, 0; position > 0 && i < len(parts); i++ {
		size := parts[i].last - parts[i].first + 1
		if position <= size {
			m, head = parts[i], p.nodes[parts[i].first+position-1]
		}
		position -= size
	}
	for m.first <= m.last && p.nodes[m.first] == noWord {
		m.first++
	}
	for m.first <= m.last && p.nodes[m.last] == noWord {
		m.last--
	}
	if m.first <= m.last {
		m.entity, m.first, m.last, m.head = entity, p.nodes[m.first], p.nodes[m.last], head
		p.mentions = append(p.mentions, m)
	}
	return nil
}
