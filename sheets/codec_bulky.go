package sheets

import (
	"sync"

	"muster/sheets/internal/jsontree"
)

// Bulky marks a Gathering's list that may be long and seldom changes, as a campaign's encounters do.
// It is Sparse. Until its rows change, a new version of the document neither copies, checks nor encodes them.
func (l List) Bulky() List {
	l.sparse, l.bulky = true, true
	return l
}

// sharesRows reports whether two lists are the very same rows, and not copies. A stored row never changes.
func (l List) sharesRows(other List) bool {
	return l.Len() == other.Len() && (l.Len() == 0 || l.rows.at(0) == other.rows.at(0))
}

// encodedLists remembers how each bulky list was last written.
type encodedLists struct {
	mutex sync.Mutex
	byKey map[string]encodedList
}

type encodedList struct {
	list    List
	rows    *jsontree.Node
	version int
}

func (d *Document) keepEncodedLists() {
	if owner, gathers := d.character.(gatherer); gathers && owner.gathering().encoded == nil {
		owner.gathering().encoded = &encodedLists{byKey: map[string]encodedList{}}
	}
}

// encodeList also returns the format version that the rows need.
func (d *Document) encodeList(list List) (rows *jsontree.Node, version int) {
	if !list.bulky || list.Len() == 0 || d.isDraft() {
		return encodeRows(list)
	}
	encoded := d.character.(gatherer).gathering().encoded
	encoded.mutex.Lock()
	defer encoded.mutex.Unlock()
	last, known := encoded.byKey[list.Key]
	if !known || !last.list.sharesRows(list) {
		rows, version = encodeRows(list)
		last = encodedList{list: list, rows: rows.Written(), version: version}
		encoded.byKey[list.Key] = last
	}
	return last.rows, last.version
}
