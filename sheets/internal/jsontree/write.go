package jsontree

import (
	"bytes"
	"encoding/json"
	"strings"
)

// MarshalJSON implements json.Marshaler.
func (n *Node) MarshalJSON() ([]byte, error) { return []byte(n.Compact()), nil }

// Compact returns the tree as JSON on one line.
func (n *Node) Compact() string {
	var out writer
	out.value(n)
	return out.String()
}

// Indented returns the tree as text for people to read.
func (n *Node) Indented() ([]byte, error) {
	if n.depth() > maxDepth {
		return nil, errTooDeep
	}
	out := writer{indents: true}
	out.value(n)
	out.WriteByte('\n')
	return out.Bytes(), nil
}

// Written returns a member of the root as Indented would write it, so that it can be written again at no cost.
func (n *Node) Written() *Node {
	out := writer{indents: true, level: 1}
	out.value(n)
	return &Node{Type: Raw, Text: out.String()}
}

func (n *Node) depth() (deepest int) {
	if n.Type != Array && n.Type != Object {
		return 0
	}
	for _, item := range n.Items {
		deepest = max(deepest, item.depth())
	}
	for _, member := range n.Members {
		deepest = max(deepest, member.Value.depth())
	}
	return deepest + 1
}

// A writer indents as it goes. json.Indent would read through every Raw value again.
type writer struct {
	bytes.Buffer
	indents bool
	level   int
}

func (w *writer) value(n *Node) {
	switch n.Type {
	case Null:
		w.WriteString("null")
	case Literal, Raw:
		w.WriteString(n.Text)
	case String:
		writeString(&w.Buffer, n.Text)
	case Array:
		writeSeparated(w, "[]", n.Items, w.value)
	case Object:
		writeSeparated(w, "{}", n.Members, w.member)
	}
}

func (w *writer) member(member Member) {
	writeString(&w.Buffer, member.Key)
	w.WriteByte(':')
	if w.indents {
		w.WriteByte(' ')
	}
	w.value(member.Value)
}

func (w *writer) newLine() {
	if !w.indents {
		return
	}
	w.WriteByte('\n')
	for range w.level {
		w.WriteString("  ")
	}
}

func writeSeparated[T any](w *writer, brackets string, items []T, write func(T)) {
	w.WriteByte(brackets[0])
	w.level++
	for i, item := range items {
		if i > 0 {
			w.WriteByte(',')
		}
		w.newLine()
		write(item)
	}
	w.level--
	if len(items) > 0 {
		w.newLine()
	}
	w.WriteByte(brackets[1])
}

func writeString(out *bytes.Buffer, text string) {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' }) {
		out.WriteByte('"')
		out.WriteString(text)
		out.WriteByte('"')
		return
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false) // "Ham & Eggs" should read as it is written
	_ = encoder.Encode(text)     // any string encodes, and a buffer takes any write
	out.Truncate(out.Len() - 1)  // the encoder's newline
}
