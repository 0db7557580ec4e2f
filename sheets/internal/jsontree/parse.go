package jsontree

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
)

const maxDepth = 64

var errTooDeep = errors.New("it is nested more than 64 levels deep")

// Parse reads one JSON value. Its errors name the line.
func Parse(data []byte) (*Node, error) {
	p := &parser{data: data, decoder: json.NewDecoder(bytes.NewReader(data)), line: 1}
	p.decoder.UseNumber()
	root, err := p.value(1)
	if err == nil {
		if _, end := p.decoder.Token(); !errors.Is(end, io.EOF) {
			err = errors.New("there is more text after the end of the sheet")
		}
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, fmt.Errorf("it is cut off: it ends unfinished at line %d", 1+bytes.Count(bytes.TrimSpace(data), []byte("\n")))
	}
	if _, broken := errors.AsType[*json.SyntaxError](err); broken {
		err = fmt.Errorf("the JSON is broken: %w", err)
	}
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", p.currentLine(), err)
	}
	return root, nil
}

type parser struct {
	data    []byte
	decoder *json.Decoder
	line    int
	counted int64 // how much of data is counted in line
}

func (p *parser) currentLine() int {
	offset := p.decoder.InputOffset()
	p.line += bytes.Count(p.data[p.counted:offset], []byte("\n"))
	p.counted = offset
	return p.line
}

func (p *parser) value(depth int) (*Node, error) {
	token, err := p.decoder.Token()
	if err != nil {
		return nil, err
	}
	node := &Node{Line: p.currentLine()}
	switch token := token.(type) {
	case string:
		node.Type, node.Text = String, token
	case json.Number:
		node.Type, node.Text = Literal, token.String()
	case bool:
		node.Type, node.Text = Literal, strconv.FormatBool(token)
	case json.Delim:
		if depth > maxDepth {
			return nil, errTooDeep
		}
		read := p.members
		if token == '[' {
			read = p.items
		}
		if err := read(node, depth+1); err != nil {
			return nil, err
		}
		_, err = p.decoder.Token() // the closing bracket
	}
	return node, err
}

func (p *parser) items(array *Node, depth int) error {
	array.Type = Array
	for p.decoder.More() {
		item, err := p.value(depth)
		if err != nil {
			return err
		}
		array.Items = append(array.Items, item)
	}
	return nil
}

func (p *parser) members(object *Node, depth int) error {
	object.Type = Object
	seen := map[string]bool{}
	for p.decoder.More() {
		key, err := p.value(depth) // the decoder allows only a string here
		if err != nil {
			return err
		}
		if seen[foldKey(key.Text)] {
			return fmt.Errorf("%q is given twice", key.Text)
		}
		seen[foldKey(key.Text)] = true
		value, err := p.value(depth)
		if err != nil {
			return err
		}
		object.Append(key.Text, value)
	}
	return nil
}
