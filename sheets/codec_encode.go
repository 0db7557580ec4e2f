package sheets

import (
	"encoding/base64"
	"slices"
	"sync"

	"muster/sheets/internal/jsontree"
)

// Facts about the file format.
const (
	Extension   = ".muster"
	MaxFileSize = 20 << 20

	formatName    = "muster"
	formatVersion = 1

	portraitKey   = "portrait"
	lineageKey    = "descends_from"
	playerCopyKey = "player_copy"
)

// Encode returns the sheet's file: indented JSON in a stable order.
func (d *Document) Encode() ([]byte, error) {
	data, err := d.tree().Indented()
	if len(data) > MaxFileSize {
		return nil, errTooLarge
	}
	return data, err
}

func (d *Document) tree() *jsontree.Node {
	root := jsontree.NewObject()
	root.Append("format", jsontree.NewString(formatName))
	root.Append("version", WholeValue(formatVersion).node())
	root.Append("game", jsontree.NewString(d.game.Key))
	encodeFields(root, &d.base().Record, d.fields(), func() []Field { return d.game.BlankAs("", "").fields() })
	for _, list := range d.Lists() {
		rows := &jsontree.Node{Type: jsontree.Array}
		for i := range list.Len() {
			row, object := list.rows.at(i), jsontree.NewObject()
			encodeFields(object, row.record(), row.Fields(), list.rows.sample().Fields)
			if carried := carriedBy(row); carried != nil {
				object.Append(carriedKey, carried.tree())
			}
			object.Merge(row.record().unknown)
			rows.Items = append(rows.Items, object)
		}
		if !list.sparse || list.Len() > 0 {
			root.Append(list.Key, rows)
		}
	}
	root.Merge(d.base().unknown)
	if d.IsPlayerCopy() {
		root.Append(playerCopyKey, FlagValue(true).node())
	}
	if len(d.Lineage()) > 0 {
		root.Append(lineageKey, jsontree.NewStrings(d.Lineage().Strings()))
	}
	if len(d.Portrait()) > 0 {
		root.Append(portraitKey, jsontree.NewString(base64.StdEncoding.EncodeToString(d.Portrait())))
	}
	return root
}

// encodeFields leaves out a sparse field that is as in defaults, since reading gives it that value again.
func encodeFields(object *jsontree.Node, record *Record, fields []Field, defaults func() []Field) {
	object.Append("id", jsontree.NewString(record.ID))
	defaults = sync.OnceValue(defaults)
	for _, field := range fields {
		value := field.get()
		isDefault := func(blank Field) bool { return blank.Key == field.Key && blank.get().equal(value) }
		if !field.sparse || !slices.ContainsFunc(defaults(), isDefault) {
			object.Put(field.Key, value.node())
		}
	}
	if len(record.suggested) > 0 {
		object.Append("suggested", jsontree.NewStrings(record.suggested))
	}
}

func (v Value) node() *jsontree.Node {
	switch {
	case v.Blank:
		return &jsontree.Node{Type: jsontree.Null}
	case v.Kind.IsNumber() || v.Kind == KindFlag:
		return &jsontree.Node{Type: jsontree.Literal, Text: v.String()}
	case v.Kind == KindWords:
		return jsontree.NewStrings(v.Words)
	case v.Kind == KindNumbers:
		list := jsontree.NewStrings(v.Words)
		for _, item := range list.Items {
			item.Type = jsontree.Literal
		}
		return list
	}
	return jsontree.NewString(v.Text)
}
