package sheets

import (
	"fmt"
	"strings"
)

// DescribeEdits names the fields that edits have changed, and says what they were.
func (d *Document) DescribeEdits(after *Document, edits []Edit) (label, were string) {
	var labels, sentences []string
	for _, edit := range edits {
		cell := after.Values().Get(strings.ToLower(strings.TrimSpace(edit.Key)))
		label := after.FullLabel(cell)
		if list, index, column, isRow := after.splitKey(cell.Key); isRow && column == KeyName {
			label = fmt.Sprintf("%s %d", list.Noun, index+1) // its name may be half typed
		}
		labels = append(labels, label)
		if old := d.Values().Get(cell.Key); old.Display() != "" && old.Kind != KindLongText {
			sentences = append(sentences, fmt.Sprintf("%s was %s.", d.FullLabel(old), old.weighed()))
		}
	}
	return strings.Join(labels, ", "), strings.Join(sentences, " ")
}
