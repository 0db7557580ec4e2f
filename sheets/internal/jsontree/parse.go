package jsontree

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const maxDepth = 64

var (
	errTooDeep = errors.New("it is nested more than 64 levels deep")
	errSyntax  = errors.New("the JSON is broken")
)

// Parse reads one JSON value. Its errors name the line.
func Parse(data []byte) (*Node, error) {
	p := &parser{decoder: json.NewDecoder(bytes.NewReader(data)), data: data, line: 1}
	p.decoder.UseNumber() // which keeps the digits as they are written
	root, err := p.readValue(1)
	if err != nil {
		return nil, err
	}
	rest := bytes.TrimLeft(data[p.offset:], " \t\r\n")
	if len(rest) > 0 {
		return nil, fmt.Errorf("line %d: there is more text after the end of the sheet", lineAfter(data[:len(data)-len(rest)]))
	}
	return root, nil
}

// A parser builds the tree from a decoder's tokens. The decoder checks the syntax.
type parser struct {
	decoder *json.Decoder
	data    []byte
	offset  int64 // where the last token ends
	line    int   // of the last token
}

func (p *parser) readToken() (json.Token, error) {
	token, err := p.decoder.Token()
	if err != nil {
		return nil, explainSyntax(p.data)
	}
	// Counting on from the last token keeps the time linear.
	end := p.decoder.InputOffset()
	p.line += bytes.Count(p.data[p.offset:end], []byte("\n"))
	p.offset = end
	return token, nil
}

func (p *parser) readValue(depth int) (*Node, error) {
	token, err := p.readToken()
	if err != nil {
		return nil, err
	}
	node := &Node{Type: Null, Line: p.line}
	switch token := token.(type) {
	case string:
		node.Type, node.Text = String, token
	case json.Number:
		node.Type, node.Text = Literal, token.String()
	case bool:
		node.Type, node.Text = Literal, strconv.FormatBool(token)
	case json.Delim:
		if depth > maxDepth {
			return nil, fmt.Errorf("line %d: %w", p.line, errTooDeep)
		}
		if token == '[' {
			node.Type = Array
			node.Items, err = p.readItems(depth + 1)
		} else {
			node.Type = Object
			node.Members, err = p.readMembers(depth + 1)
		}
	}
	return node, err
}

// readItems reads the rest of an array, with its closing bracket.
func (p *parser) readItems(depth int) ([]*Node, error) {
	var items []*Node
	for p.decoder.More() {
		item, err := p.readValue(depth)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	_, err := p.readToken()
	return items, err
}

// readMembers reads the rest of an object, with its closing brace.
func (p *parser) readMembers(depth int) ([]Member, error) {
	var members []Member
	for p.decoder.More() {
		key, err := p.readToken()
		if err != nil {
			return nil, err
		}
		value, err := p.readValue(depth)
		if err != nil {
			return nil, err
		}
		members = append(members, Member{key.(string), value}) // the decoder refuses any other key
	}
	if _, err := p.readToken(); err != nil {
		return nil, err
	}
	return members, checkKeysDiffer(members)
}

// checkKeysDiffer ignores letter case and surrounding space, as looking a key up does.
func checkKeysDiffer(members []Member) error {
	seen := make(map[string]bool, len(members))
	for _, member := range members {
		key := strings.ToLower(strings.TrimSpace(member.Key))
		if seen[key] {
			return fmt.Errorf("line %d: %q is given twice", member.Value.Line, member.Key)
		}
		seen[key] = true
	}
	return nil
}

// explainSyntax says what is wrong with the syntax, and where. It decodes the
// data again as a whole, since the offsets in Token's errors are not from the start.
func explainSyntax(data []byte) error {
	err := json.NewDecoder(bytes.NewReader(data)).Decode(new(json.RawMessage))
	if broken, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w: %w", lineAfter(data[:broken.Offset-1]), errSyntax, err)
	}
	return fmt.Errorf("it is cut off: it ends unfinished at line %d", lineAfter(bytes.TrimSpace(data)))
}

// lineAfter is the number of the line that the byte after the text is on.
func lineAfter(text []byte) int { return 1 + bytes.Count(text, []byte("\n")) }
