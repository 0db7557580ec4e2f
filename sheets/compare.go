package sheets

import (
	"bytes"
	"slices"

	"muster/sheets/internal/jsontree"
)

// A comparison is of two copies of a sheet, and the version at which they parted, which may be nil.
type comparison struct{ base, mine, theirs *Document }

// changer says who made a difference, given who is still as the base was.
func changer(mineIsBase, theirsIsBase bool) Changer {
	switch {
	case mineIsBase:
		return Theirs
	case theirsIsBase:
		return Mine
	}
	return Both
}

func (c comparison) differences() []Difference {
	found := c.inFields(ownFields(c.base), ownFields(c.mine), ownFields(c.theirs), ownFields)
	for i := range c.mine.keptLists() {
		found = append(found, c.ofList(i).differences()...)
	}
	if !bytes.Equal(c.mine.Portrait(), c.theirs.Portrait()) {
		found = append(found, c.inPortrait())
	}
	if c.mine.base().rulesLevel != c.theirs.base().rulesLevel {
		found = append(found, c.inRulesLevel())
	}
	found = c.asOne(found)
	for i := range found {
		found[i].Tracked = c.mine.game.tracks(found[i].Key)
	}
	return found
}

// A linked character has values that make sense only together, as do those that say where a fight stands.
type linked interface {
	// Linked names them as one, lists their keys, and says how they stand.
	Linked() (label string, keys []string, standing string)
}

// asOne turns the differences in linked values into one, so that a merge never takes half of them.
func (c comparison) asOne(found []Difference) []Difference {
	mine, isLinked := c.mine.character.(linked)
	if !isLinked {
		return found
	}
	var whole Difference
	var keys []string
	whole.Label, keys, whole.Mine = mine.Linked()
	_, _, whole.Theirs = c.theirs.character.(linked).Linked()
	var parts, rest []Difference
	for _, diff := range found {
		if slices.Contains(keys, diff.Key) {
			parts = append(parts, diff)
		} else {
			rest = append(rest, diff)
		}
	}
	if len(parts) == 0 {
		return found
	}
	whole.Key, whole.ChangedBy = parts[0].Key, parts[0].ChangedBy
	if slices.ContainsFunc(parts, func(part Difference) bool { return part.ChangedBy != whole.ChangedBy }) {
		whole.ChangedBy = Both
	}
	whole.take = func(draft *Document) error { return draft.takeEach(parts) }
	return append([]Difference{whole}, rest...)
}

// A fieldSet is the fields of a sheet or of one row. Its record is nil if there is no such sheet or row.
type fieldSet struct {
	record *Record
	fields []Field
}

func ownFields(doc *Document) fieldSet {
	if doc == nil {
		return fieldSet{}
	}
	return fieldSet{&doc.base().Record, doc.fields()}
}

func rowFields(row Row) fieldSet {
	if row == nil {
		return fieldSet{}
	}
	return fieldSet{row.record(), row.Fields()}
}

func (s fieldSet) field(key string) (Field, bool) {
	i := slices.IndexFunc(s.fields, func(field Field) bool { return field.Key == key })
	if i < 0 {
		return Field{}, false
	}
	return s.fields[i], true
}

// inFields compares the fields of a sheet or a row. locate finds them again in a draft.
func (c comparison) inFields(base, mine, theirs fieldSet, locate func(draft *Document) fieldSet) (found []Difference) {
	for _, myField := range mine.fields {
		key := myField.Key
		theirField, shared := theirs.field(key)
		if !shared {
			continue
		}
		myValue, theirValue, suggested := myField.get(), theirField.get(), theirs.record.IsSuggested(key)
		sameValue := myValue.equal(theirValue)
		if sameValue && mine.record.IsSuggested(key) == suggested {
			continue
		}
		diff := Difference{Key: key, Label: myField.Label, Mine: c.mine.describe(myField), Theirs: c.theirs.describe(theirField)}
		baseField, inBase := base.field(key)
		switch {
		case sameValue:
			diff = diff.ofSuggestion(suggested, inBase && base.record.IsSuggested(key) == suggested)
		case inBase:
			diff.Was = c.base.describe(baseField)
			diff.ChangedBy = changer(baseField.get().equal(myValue), baseField.get().equal(theirValue))
		}
		diff.take = func(draft *Document) error { return locate(draft).put(key, theirValue, suggested) }
		found = append(found, diff)
	}
	return append(found, inUnknown(base, mine, theirs, locate)...)
}

// ofSuggestion is the difference of a value that only one copy marks as a suggestion. Nobody need be asked about that.
func (d Difference) ofSuggestion(theirsIsSuggested, theirsIsBase bool) Difference {
	const mark = " (suggested)"
	d.minor, d.ChangedBy = true, changer(!theirsIsBase, theirsIsBase)
	if theirsIsSuggested {
		d.Theirs += mark
	} else {
		d.Mine += mark
	}
	return d
}

func (s fieldSet) put(key string, value Value, suggested bool) error {
	field, err := find(s.fields, fieldKey, key, "there is no field")
	if err != nil {
		return err
	}
	if suggested {
		s.record.Suggest(key)
	} else {
		s.record.Confirm(key)
	}
	return field.set(value.String())
}

// describe writes a value for reading. One that is the id of a row is given as that row's name.
func (d *Document) describe(field Field) string {
	text := Cell{Spec: field.Spec, Value: field.get()}.weighed()
	if field.Kind != KindText || text == "" {
		return text
	}
	for _, list := range d.keptLists() {
		if i := list.indexOf(text); i >= 0 {
			return list.title(i)
		}
	}
	return text
}

// inUnknown compares what a later Muster, or another program, has put in the file.
func inUnknown(base, mine, theirs fieldSet, locate func(draft *Document) fieldSet) (found []Difference) {
	keys := mine.record.unknown.Keys()
	for _, key := range theirs.record.unknown.Keys() {
		if mine.record.unknown.Get(key) == nil {
			keys = append(keys, key)
		}
	}
	for _, key := range keys {
		myNode, theirNode := mine.record.unknown.Get(key), theirs.record.unknown.Get(key)
		if myNode.Equal(theirNode) {
			continue
		}
		diff := Difference{Key: key, Label: Spoken(key), Mine: nodeText(myNode), Theirs: nodeText(theirNode), minor: true}
		if base.record != nil {
			baseNode := base.record.unknown.Get(key)
			diff.ChangedBy = changer(baseNode.Equal(myNode), baseNode.Equal(theirNode))
		}
		diff.take = func(draft *Document) error {
			record := locate(draft).record
			record.unknown = record.unknown.With(key, theirNode)
			return nil
		}
		found = append(found, diff)
	}
	return found
}

func nodeText(node *jsontree.Node) string {
	if node == nil || node.Type != jsontree.Array && node.Type != jsontree.Object {
		return textOf(node)
	}
	return node.Compact()
}

func (c comparison) inPortrait() Difference {
	mine, theirs := c.mine.Portrait(), c.theirs.Portrait()
	diff := Difference{Key: portraitKey, Label: "Portrait", take: func(draft *Document) error {
		draft.base().portrait = theirs
		return nil
	}}
	if c.base != nil {
		diff.ChangedBy = changer(bytes.Equal(c.base.Portrait(), mine), bytes.Equal(c.base.Portrait(), theirs))
	}
	if len(mine) > 0 {
		diff.Mine = "a picture"
	}
	if len(theirs) > 0 {
		diff.Theirs = "a new picture"
	}
	return diff
}

func (c comparison) inRulesLevel() Difference {
	mine, theirs := c.mine.base().rulesLevel, c.theirs.base().rulesLevel
	diff := Difference{Key: rulesLevelKey, Label: "Rules", Mine: "earlier", Theirs: "up to date", ChangedBy: Theirs}
	if mine > theirs {
		diff.Mine, diff.Theirs, diff.ChangedBy = diff.Theirs, diff.Mine, Mine
	}
	if c.base != nil {
		diff.ChangedBy = changer(c.base.base().rulesLevel == mine, c.base.base().rulesLevel == theirs)
	}
	diff.take = func(draft *Document) error {
		draft.base().rulesLevel = theirs
		return nil
	}
	return diff
}
