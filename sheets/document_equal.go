package sheets

import (
	"bytes"
	"slices"
)

// Equal reports whether two sheets hold the same, whatever copies they descend from.
func (d *Document) Equal(other *Document) bool {
	if d == other || d == nil || other == nil {
		return d == other
	}
	return d.game.Key == other.game.Key &&
		d.base().rulesLevel == other.base().rulesLevel &&
		sameRecord(&d.base().Record, &other.base().Record) &&
		sameFields(d.fields(), other.fields()) &&
		slices.EqualFunc(d.keptLists(), other.keptLists(), sameRows) &&
		bytes.Equal(d.Portrait(), other.Portrait())
}

func sameRows(a, b List) bool {
	if a.Len() != b.Len() {
		return false
	}
	if a.sharesRows(b) {
		return true
	}
	for i := range a.Len() {
		if !sameRow(a.rows.at(i), b.rows.at(i)) {
			return false
		}
	}
	return true
}

func sameRow(a, b Row) bool {
	return sameRecord(a.record(), b.record()) && sameFields(a.Fields(), b.Fields()) &&
		carriedBy(a).Equal(carriedBy(b)) && templateIn(a).Equal(templateIn(b))
}

func sameRecord(a, b *Record) bool {
	return a.ID == b.ID && slices.Equal(a.suggested, b.suggested) && a.unknown.Equal(b.unknown)
}

func sameFields(a, b []Field) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if a[i].Key != b[i].Key || !a[i].get().equal(b[i].get()) {
			return false
		}
	}
	return true
}

func (v Value) equal(other Value) bool {
	if v.Blank || other.Blank {
		return v.Blank == other.Blank
	}
	return v.Number == other.Number && v.Flag == other.Flag && v.Text == other.Text && slices.Equal(v.Words, other.Words)
}
