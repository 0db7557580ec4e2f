// Package jsontree holds JSON as a tree that keeps the order of keys and the
// digits of numbers, so that what a reader does not understand can be written
// back as it was.
package jsontree

import (
	"slices"
	"strings"
)

// A Type is one of JSON's types.
type Type int

// The types.
const (
	Null    Type = iota
	Literal      // a number, true or false
	String
	Array
	Object
	Raw // any value, kept as its JSON, which is written as it stands
)

// A Node is a JSON value.
type Node struct {
	Type    Type
	Text    string // of a Literal, String or Raw
	Items   []*Node
	Members []Member
	Line    int // where Parse found it
}

// A Member is an entry of an object.
type Member struct {
	Key   string
	Value *Node
}

// NewObject returns an empty object.
func NewObject() *Node { return &Node{Type: Object} }

// NewString returns text as a node.
func NewString(text string) *Node { return &Node{Type: String, Text: text} }

// NewStrings returns an array of strings.
func NewStrings(texts []string) *Node {
	array := &Node{Type: Array}
	for _, text := range texts {
		array.Items = append(array.Items, NewString(text))
	}
	return array
}

// Append adds a member to an object.
func (n *Node) Append(key string, value *Node) { n.Members = append(n.Members, Member{key, value}) }

// Put adds a member at a dotted path, making the objects on the way.
func (n *Node) Put(path string, value *Node) {
	key, rest, nested := strings.Cut(path, ".")
	if !nested {
		n.Append(key, value)
		return
	}
	if n.index(key) < 0 {
		n.Append(key, NewObject())
	}
	n.Members[n.index(key)].Value.Put(rest, value)
}

// Take removes and returns the member at a dotted path, or returns nil. Keys
// match in any letter case. An object that this leaves empty is removed too.
func (n *Node) Take(path string) *Node {
	if i := n.index(path); i >= 0 {
		value := n.Members[i].Value
		if i == 0 { // as it is in a file that Muster wrote
			n.Members = n.Members[1:]
		} else {
			n.Members = slices.Delete(n.Members, i, i+1)
		}
		return value
	}
	key, rest, nested := strings.Cut(path, ".")
	if !nested || n.index(key) < 0 {
		return nil
	}
	parent := n.Members[n.index(key)].Value
	value := parent.Take(rest)
	if parent.Type == Null || parent.Type == Object && len(parent.Members) == 0 {
		n.Take(key)
	}
	return value
}

// Get returns the member with the given key, or nil.
func (n *Node) Get(key string) *Node {
	if i := n.index(key); i >= 0 {
		return n.Members[i].Value
	}
	return nil
}

// Merge adds the members of other that n lacks, at any depth.
func (n *Node) Merge(other *Node) {
	if other == nil {
		return
	}
	had := *n // so that very many members are not each compared with all the rest
	for _, member := range other.Members {
		switch own := had.Get(member.Key); {
		case own == nil:
			n.Members = append(n.Members, member)
		case own.Type == Object:
			own.Merge(member.Value)
		}
	}
}

// Keys lists an object's keys. A nil object has none.
func (n *Node) Keys() (keys []string) {
	if n == nil {
		return nil
	}
	for _, member := range n.Members {
		keys = append(keys, member.Key)
	}
	return keys
}

// With returns a copy of an object with a member set, or removed if value is nil. An empty object is nil.
func (n *Node) With(key string, value *Node) *Node {
	object := NewObject()
	if n != nil {
		object.Members = slices.Clone(n.Members)
	}
	switch i := object.index(key); {
	case i >= 0 && value == nil:
		object.Members = slices.Delete(object.Members, i, i+1)
	case i >= 0:
		object.Members[i].Value = value
	case value != nil:
		object.Append(key, value)
	}
	if len(object.Members) == 0 {
		return nil
	}
	return object
}

// MostBytes is the most that the tree could take up in an indented file.
func (n *Node) MostBytes() int {
	const perByte, perNode = 6, 4*maxDepth + 8 // an escape; an indent and punctuation, for each of two brackets
	if n == nil {
		return 0
	}
	total := perNode + perByte*len(n.Text)
	for _, item := range n.Items {
		total += item.MostBytes()
	}
	for _, member := range n.Members {
		total += perByte*len(member.Key) + member.Value.MostBytes()
	}
	return total
}

func (n *Node) index(key string) int {
	if n == nil {
		return -1
	}
	key = strings.TrimSpace(key)
	return slices.IndexFunc(n.Members, func(member Member) bool { return strings.EqualFold(strings.TrimSpace(member.Key), key) })
}

// Equal reports whether two trees would be written the same. Either may be nil.
func (n *Node) Equal(other *Node) bool {
	if n == other || n == nil || other == nil {
		return n == other
	}
	return n.Type == other.Type && n.Text == other.Text && slices.EqualFunc(n.Items, other.Items, (*Node).Equal) &&
		slices.EqualFunc(n.Members, other.Members, func(a, b Member) bool { return a.Key == b.Key && a.Value.Equal(b.Value) })
}
