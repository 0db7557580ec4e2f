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

	formatName = "muster"

	portraitKey   = "portrait"
	lineageKey    = "descends_from"
	playerCopyKey = "player_copy"
)

// Encode returns the sheet's file: indented JSON in a stable order.
func (d *Document) Encode() ([]byte, error) {
	root, _ := d.treeAndVersion()
	data, err := root.Indented()
	if len(data) > MaxFileSize {
		return nil, errTooLarge
	}
	return data, err
}

func (d *Document) treeAndVersion() (root *jsontree.Node, version int) {
	root, versionNode := jsontree.NewObject(), &jsontree.Node{}
	root.Append("format", jsontree.NewString(formatName))
	root.Append("version", versionNode)
	root.Append("game", jsontree.NewString(d.game.Key))
	if level := d.base().rulesLevel; level > 0 {
		root.Append(rulesLevelKey, WholeValue(level).node())
	}
	version = encodeFields(root, ownFields(d), func() []Field { return newDocument(d.game, d.game.New()).fields() })
	if character, needsMore := d.character.(versioned); needsMore {
		version = max(version, character.FormatVersion())
	}
	for _, list := range d.keptLists() {
		rows, needed := d.encodeList(list)
		version = max(version, needed)
		if !list.sparse || list.Len() > 0 {
			root.Append(list.Key, rows)
		}
	}
	*versionNode = *WholeValue(version).node()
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
	return root, version
}

// encodeRows also returns the format version that they need.
func encodeRows(list List) (rows *jsontree.Node, version int) {
	rows = &jsontree.Node{Type: jsontree.Array}
	defaults, written := sync.OnceValue(func() []Field { return list.rows.sample().Fields() }), rowsByTemplate{}
	for i := range list.Len() {
		row, object := list.rows.at(i), jsontree.NewObject()
		version = max(version, encodeFields(object, rowFields(row), defaults))
		if carried := carriedBy(row); carried != nil {
			sheet, needed := carried.treeAndVersion()
			object.Append(carriedKey, sheet)
			version = max(version, needed)
		}
		encodeTemplate(object, row, written)
		object.Merge(row.record().unknown)
		rows.Items = append(rows.Items, object)
	}
	return rows, version
}

// encodeFields leaves out a sparse field that is as in defaults, since reading gives it that value again.
// It returns the format version that the rest need.
func encodeFields(object *jsontree.Node, set fieldSet, defaults func() []Field) (version int) {
	version, defaults = firstVersion, sync.OnceValue(defaults)
	object.Append("id", jsontree.NewString(set.record.ID))
	for _, field := range set.fields {
		value := field.get()
		if !field.sparse || !isDefault(field.Key, value, defaults()) {
			object.Put(field.Key, value.node())
			version = max(version, field.since)
		}
	}
	if len(set.record.suggested) > 0 {
		object.Append("suggested", jsontree.NewStrings(set.record.suggested))
	}
	return version
}

// isDefault takes a field that only some documents of a kind have, such as a session's house rule, to start blank.
func isDefault(key string, value Value, defaults []Field) bool {
	if i := slices.IndexFunc(defaults, func(blank Field) bool { return blank.Key == key }); i >= 0 {
		return defaults[i].get().equal(value)
	}
	return value.Blank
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
