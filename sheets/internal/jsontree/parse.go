package jsontree

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

const maxDepth = 64

var (
	errTooDeep = errors.New("it is nested more than 64 levels deep")
	errSyntax  = errors.New("the JSON is broken")
)

// Parse reads one JSON value. Its errors name the line.
func Parse(data []byte) (*Node, error) {
	p := &parser{data: data, line: 1}
	root, err := p.value(1)
	if err == nil && p.peek() != endOfData {
		err = errors.New("there is more text after the end of the sheet")
	}
	if errors.Is(err, errSyntax) {
		return nil, explain(data)
	}
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", p.line, err)
	}
	return root, nil
}

// explain has encoding/json say what is wrong with the syntax, and where.
func explain(data []byte) error {
	lineAt := func(before []byte) int { return 1 + bytes.Count(before, []byte("\n")) }
	err := json.NewDecoder(bytes.NewReader(data)).Decode(new(json.RawMessage))
	if broken, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w: %w", lineAt(data[:broken.Offset-1]), errSyntax, err)
	}
	return fmt.Errorf("it is cut off: it ends unfinished at line %d", lineAt(bytes.TrimSpace(data)))
}

// A parser is here because json.Decoder's tokens take ten times as long, and a
// start reads the whole library.
type parser struct {
	data     []byte
	at, line int
	spare    []Node   // allocated together
	members  []Member // of the objects that are open
}

const endOfData = -1

// peek skips space, and returns the next byte.
func (p *parser) peek() int {
	for ; p.at < len(p.data); p.at++ {
		switch next := p.data[p.at]; next {
		case '\n':
			p.line++
		case ' ', '\t', '\r':
		default:
			return int(next)
		}
	}
	return endOfData
}

func (p *parser) skips(mark int) bool {
	found := p.peek() == mark
	if found {
		p.at++
	}
	return found
}

func (p *parser) value(depth int) (node *Node, err error) {
	const nodesAtOnce = 32
	if len(p.spare) == 0 {
		p.spare = make([]Node, nodesAtOnce)
	}
	node, p.spare = &p.spare[0], p.spare[1:]
	first := p.peek()
	switch node.Line = p.line; {
	case (first == '{' || first == '[') && depth > maxDepth:
		err = errTooDeep
	case first == '{':
		node.Type, err = Object, p.object(node, depth+1)
	case first == '[':
		node.Type, err = Array, p.each(']', func() error {
			item, err := p.value(depth + 1)
			node.Items = append(node.Items, item)
			return err
		})
	case first == '"':
		node.Type = String
		node.Text, err = p.text()
	default:
		err = p.literal(node)
	}
	return node, err
}

// each reads what is between an opening bracket and its closing one.
func (p *parser) each(closing int, read func() error) error {
	if p.at++; p.skips(closing) {
		return nil
	}
	for {
		if err := read(); err != nil || p.skips(closing) {
			return err
		}
		if !p.skips(',') {
			return errSyntax
		}
	}
}

func (p *parser) object(object *Node, depth int) error {
	start := len(p.members)
	err := p.each('}', func() error {
		key, err := p.text()
		if err != nil || !p.skips(':') {
			return errSyntax
		}
		value, err := p.value(depth)
		p.members = append(p.members, Member{key, value})
		return err
	})
	object.Members, p.members = slices.Clone(p.members[start:]), p.members[:start]
	if repeat := firstRepeat(object.Members); err == nil && repeat != nil {
		p.line = repeat.Value.Line
		return fmt.Errorf("%q is given twice", repeat.Key)
	}
	return err
}

func firstRepeat(members []Member) *Member {
	seen := make(map[string]struct{}, len(members))
	for i, member := range members {
		if seen[strings.ToLower(strings.TrimSpace(member.Key))] = struct{}{}; len(seen) == i {
			return &members[i]
		}
	}
	return nil
}

func (p *parser) text() (text string, err error) {
	if !p.skips('"') {
		return "", errSyntax
	}
	rest := p.data[p.at:]
	if end := bytes.IndexByte(rest, '"'); end >= 0 && isPlain(rest[:end]) {
		p.at += end + 1
		return string(rest[:end]), nil
	}
	for end := 0; end < len(rest); end++ {
		switch rest[end] {
		case '\\':
			end++
		case '"':
			quoted := p.data[p.at-1 : p.at+end+1]
			p.at += end + 1
			return unescape(quoted)
		}
	}
	return "", errSyntax
}

func unescape(quoted []byte) (text string, err error) {
	if json.Unmarshal(quoted, &text) != nil {
		return "", errSyntax
	}
	return text, nil
}

// isPlain reports whether text stands for itself between quotes.
func isPlain(text []byte) bool {
	const eachByte = 0x0101010101010101
	rest := text
	for ; len(rest) >= 8; rest = rest[8:] { // a portrait is long, so look for control characters eight at a time
		if word := binary.LittleEndian.Uint64(rest); (word-' '*eachByte)&^word&(0x80*eachByte) != 0 {
			return false
		}
	}
	return !slices.ContainsFunc(rest, func(b byte) bool { return b < ' ' }) && bytes.IndexByte(text, '\\') < 0 && utf8.Valid(text)
}

func (p *parser) literal(node *Node) error {
	rest := p.data[p.at:]
	if end := bytes.IndexAny(rest, ",]} \t\r\n"); end >= 0 {
		rest = rest[:end]
	}
	if !json.Valid(rest) {
		return errSyntax
	}
	if p.at += len(rest); string(rest) != "null" {
		node.Type, node.Text = Literal, string(rest)
	}
	return nil
}
