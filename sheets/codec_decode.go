package sheets

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"muster/internal/lineage"
	"muster/sheets/internal/jsontree"
)

var errNotASheet = errors.New("it is not a Muster sheet")

// Decode reads a sheet's file, as Muster writes it or as an editor saves it.
// An error is a fragment, such as "it is empty", for the caller to put after the file's name.
func (games Games) Decode(data []byte) (*Document, error) {
	root, err := parseFile(data)
	if err != nil {
		return nil, err
	}
	// A file written by hand must have the same id each time it is read.
	return games.decodeTree(root, func() string {
		sum := sha256.Sum256(data)
		return hex.EncodeToString(sum[:sheetIDLength/2])
	})
}

func (games Games) decodeTree(root *jsontree.Node, spareID func() string) (*Document, error) {
	if err := games.checkFormat(root); err != nil {
		return nil, err
	}
	game, err := games.Find(textOf(root.Take("game")))
	if err != nil {
		return nil, err
	}
	doc := newDocument(game, game.New())
	if doc.base().rulesLevel, err = takeRulesLevel(root); err != nil {
		return nil, err
	}
	for _, list := range doc.Lists() {
		if err := games.decodeList(root.Take(list.Key), list); err != nil {
			return nil, err
		}
	}
	if picture := root.Take(portraitKey); picture != nil {
		doc.base().portrait, err = base64.StdEncoding.DecodeString(picture.Text)
		if err != nil || len(picture.Items)+len(picture.Members) > 0 {
			return nil, fmt.Errorf("line %d: the portrait is damaged", picture.Line)
		}
	}
	if marks := root.Take(lineageKey); marks != nil {
		doc.base().lineage = lineage.Parse(each(marks.Items, textOf))
	}
	doc.base().playerCopy = textOf(root.Take(playerCopyKey)) == "true"
	if game.kind().fieldsVary {
		if err := takeFields(root, "", &doc.base().Record, doc.fields()); err != nil {
			return nil, err
		}
	}
	if err := decodeFields(root, "", &doc.base().Record, doc.fields()); err != nil {
		return nil, err
	}
	if doc.ID() == "" {
		doc.base().ID = spareID()
	}
	return doc, nil
}

func parseFile(data []byte) (*jsontree.Node, error) {
	if len(data) > MaxFileSize {
		return nil, errTooLarge
	}
	text, err := toUTF8(data)
	if err != nil {
		return nil, err
	}
	switch start := bytes.TrimSpace(text); {
	case len(start) == 0:
		return nil, errors.New("it is empty")
	case start[0] != '{':
		return nil, errNotASheet
	}
	return jsontree.Parse(text, templateKey)
}

func (games Games) decodeList(node *jsontree.Node, list List) error {
	if node == nil || node.Type == jsontree.Null {
		return nil
	}
	if node.Type != jsontree.Array {
		return fmt.Errorf("line %d: %s must be a list of rows", node.Line, list.Key)
	}
	if len(node.Items) > maxRows {
		return tooManyRows(list)
	}
	taken := map[string]bool{"": true}
	templates := templatesByRow{}
	for i, item := range node.Items {
		if item.Type != jsontree.Object {
			return fmt.Errorf("line %d: row %d of %s must be an object", item.Line, i+1, list.Key)
		}
		row := list.rows.add()
		record := row.record()
		if err := games.decodeCarried(item, row); err != nil {
			return err
		}
		if err := games.decodeTemplate(item, row, templates); err != nil {
			return err
		}
		if err := decodeFields(item, list.cellKey(i, ""), record, row.Fields()); err != nil {
			return err
		}
		// A row typed or pasted by hand has no id, or another row's.
		for n := i + 1; taken[record.ID]; n++ {
			record.ID = "row" + strconv.Itoa(n)
		}
		taken[record.ID] = true
	}
	return nil
}

func (games Games) decodeCarried(object *jsontree.Node, row Row) error {
	carrier, carries := row.(Carrier)
	if !carries {
		return nil
	}
	node := object.Take(carriedKey)
	if node == nil || node.Type == jsontree.Null {
		return nil
	}
	doc, err := games.decodeTree(node, func() string { return "line" + strconv.Itoa(node.Line) })
	if err != nil {
		return fmt.Errorf("the sheet at line %d cannot be read: %w", node.Line, err)
	}
	*carrier.Carried() = doc
	return nil
}

// decodeFields takes the fields out of object, and keeps what is left as unknown.
func decodeFields(object *jsontree.Node, prefix string, record *Record, fields []Field) error {
	record.ID = strings.TrimSpace(textOf(object.Take("id")))
	if err := takeFields(object, prefix, record, fields); err != nil {
		return err
	}
	if suggested := object.Take("suggested"); suggested != nil {
		const most = 1000 // far more than there are fields
		record.Suggest(each(suggested.Items[:min(most, len(suggested.Items))], textOf)...)
	}
	if len(object.Members) > 0 {
		record.unknown = object
	}
	return nil
}

func takeFields(object *jsontree.Node, prefix string, record *Record, fields []Field) error {
	for _, field := range fields {
		node := object.Take(field.Key)
		if group, _, nested := strings.Cut(field.Key, "."); nested {
			if rest := object.Get(group); rest != nil && rest.Type != jsontree.Object {
				return fmt.Errorf("line %d: %s must be an object", rest.Line, prefix+group)
			}
		}
		if node == nil {
			continue
		}
		record.Confirm(field.Key) // only a default can be a suggestion without the file saying so
		field.Key = prefix + field.Key
		if err := decodeField(node, field); err != nil {
			return fmt.Errorf("line %d: %w", node.Line, err)
		}
	}
	return nil
}

func decodeField(node *jsontree.Node, field Field) error {
	parts := []*jsontree.Node{node}
	if node.Type == jsontree.Array && field.Kind == KindWords {
		parts = node.Items
	}
	for _, part := range parts {
		if part.Type == jsontree.Array || part.Type == jsontree.Object {
			return field.refuse("must be %s, not a list or object", field.Kind)
		}
	}
	if len(parts) == 1 {
		return field.set(parts[0].Text)
	}
	return field.set(strings.Join(each(parts, textOf), ","))
}

func textOf(node *jsontree.Node) string {
	if node == nil {
		return ""
	}
	return node.Text
}
