package sheets

import (
	"bytes"
	"encoding/base64"
	"errors"

	"muster/sheets/internal/jsontree"
)

// Facts about the file format.
const (
	Extension   = ".muster"
	MaxFileSize = 20 << 20

	formatName    = "muster"
	formatVersion = 1
)

// errTooLarge is a sheet of more than MaxFileSize bytes.
var errTooLarge = errors.New("a sheet can be at most 20 MB, and this is larger")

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
	encodeFields(root, &d.base().Record, d.fields())
	for _, list := range d.Lists() {
		rows := &jsontree.Node{Type: jsontree.Array}
		for i := range list.Len() {
			row, object := list.rows.at(i), jsontree.NewObject()
			encodeFields(object, row.record(), row.Fields())
			if carrier, ok := row.(Carrier); ok && *carrier.Carried() != nil {
				object.Append(carriedKey, (*carrier.Carried()).tree())
			}
			object.Merge(row.record().unknown)
			rows.Items = append(rows.Items, object)
		}
		if !list.sparse || list.Len() > 0 {
			root.Append(list.Key, rows)
		}
	}
	root.Merge(d.base().unknown)
	if len(d.Portrait()) > 0 {
		root.Append("portrait", jsontree.NewString(base64.StdEncoding.EncodeToString(d.Portrait())))
	}
	return root
}

// Equal reports whether two sheets would be saved as the same file.
func (d *Document) Equal(other *Document) bool {
	return d == other || bytes.Equal(d.Portrait(), other.Portrait()) && d.WithPortrait(nil).tree().Equal(other.WithPortrait(nil).tree())
}

func encodeFields(object *jsontree.Node, record *Record, fields []Field) {
	object.Append("id", jsontree.NewString(record.ID))
	for _, field := range fields {
		if value := field.get(); !field.sparse || value.Flag || value.Number != 0 || len(value.Words) > 0 {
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
