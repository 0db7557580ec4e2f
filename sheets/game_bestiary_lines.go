package sheets

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

const rowIDKey = "id"

// A sheetLine is a line of CSV that fills in part of a beast's sheet. It is one of these:
//
//	armor=2,dex=12                  fields of the sheet itself
//	weapons,name=Bite,damage=1d6    a row, exactly as given
//	weapons,MP40,reserve=64         a row that starts as the book, or else the game, lists that name
type sheetLine struct {
	number       int
	list, listed string
	settings     []Edit
}

func readSheetLines(text string) (lines []sheetLine, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.FieldsPerRecord, reader.TrimLeadingSpace, reader.LazyQuotes, reader.Comment = -1, true, true, '#'
	for {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return lines, nil
		}
		if err != nil {
			return nil, err
		}
		number, _ := reader.FieldPos(0)
		line, err := readSheetLine(number, record)
		if err != nil {
			return nil, err
		}
		lines = append(lines, line)
	}
}

func readSheetLine(number int, record []string) (sheetLine, error) {
	line := sheetLine{number: number}
	for i, cell := range record {
		key, text, isSetting := strings.Cut(cell, "=")
		switch {
		case isSetting:
			line.settings = append(line.settings, Edit{Key: Fold(key), Text: text})
		case strings.TrimSpace(cell) == "":
		case i == 0:
			line.list = Fold(cell)
		case i == 1 && line.list != "":
			line.listed = strings.TrimSpace(cell)
		default:
			return line, fmt.Errorf("line %d has %s, which is not a key and its value, such as count=2", number, quote(cell))
		}
	}
	return line, nil
}

// takeLine stores what a line says, with nothing that follows when a player types it.
func (d *Document) takeLine(line sheetLine, isSuggestion bool) error {
	if line.list == "" {
		return d.takeSettings(ownFields(d), line.settings, isSuggestion)
	}
	list, err := d.List(line.list)
	if err != nil {
		return err
	}
	if list.Len() >= maxRows {
		return tooManyRows(list)
	}
	row := list.rows.add()
	if line.listed != "" {
		d.fillListed(list, row, line.listed)
	}
	if err := d.takeSettings(rowFields(row), line.settings, isSuggestion); err != nil {
		return err
	}
	if completer, completes := row.(Completer); completes {
		completer.Complete()
	}
	return nil
}

func (d *Document) fillListed(list List, row Row, name string) {
	if own := d.base().House().Entry(list.Key, name); own != nil {
		FillRow(row, own)
		return
	}
	catalog, _ := d.game.CatalogFor(list.Key)
	at := slices.IndexFunc(catalog.Standard, func(entry Given) bool { return SameName(entry[KeyName], name) })
	if at < 0 {
		FillRow(row, Given{KeyName: name})
		return
	}
	FillRow(row, catalog.Standard[at])
	offered, _ := catalog.offer(name)
	row.record().Suggest(offered.suggested...)
}

func (d *Document) takeSettings(set fieldSet, settings []Edit, isSuggestion bool) error {
	for _, setting := range settings {
		var err error
		switch setting.Key {
		case suggestedKey:
			set.record.Suggest(strings.Fields(setting.Text)...)
		case rowIDKey:
			err = d.takeRowID(set.record, setting.Text)
		case rulesLevelKey:
			var level Value
			level, err = Whole(rulesLevelKey, "The rules level").AtLeast(0).AtMost(d.game.RulesLevel).Parse(setting.Text)
			d.base().rulesLevel = level.Int()
		default:
			err = takeSetting(set, setting, isSuggestion)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// takeRowID gives a row the id by which another refers to it.
func (d *Document) takeRowID(record *Record, id string) error {
	if record == &d.base().Record {
		return errors.New("only a row has an id, since each copy of a foe gets its own")
	}
	for _, list := range d.keptLists() {
		for i := range list.Len() {
			if list.rows.at(i).record().ID == id {
				return errors.New("two rows have the id " + quote(id))
			}
		}
	}
	record.ID = id
	return nil
}

func takeSetting(set fieldSet, setting Edit, isSuggestion bool) error {
	field, err := find(set.fields, fieldKey, setting.Key, "there is no field")
	if err != nil {
		return err
	}
	set.record.Confirm(field.Key)
	isStock := slices.Contains([]string{"count", "reserve", "loaded"}, field.Key)
	if isSuggestion && !isStock && (field.Kind.IsNumber() || field.Kind == KindDice) {
		set.record.Suggest(field.Key)
	}
	return field.set(setting.Text)
}
