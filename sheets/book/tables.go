package book

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/rules/dice"
	"muster/sheets"
)

const (
	keyTables = "tables"
	keyTable  = "table"
	keyFrom   = "from"
	keyTo     = "to"
	keyItem   = "item"
)

func tablesCatalog(game *sheets.Game) sheets.Catalog {
	const mostSides = 1_000_000
	catalog := sheets.Catalog{Key: keyTables, Label: "Roll tables", Noun: "table", Columns: []sheets.Spec{
		sheets.Text(keyTable, "Table"), sheets.Whole(keyFrom, "From").AtLeast(1).AtMost(mostSides).Needed(),
		sheets.Whole(keyTo, "To").AtLeast(1).AtMost(mostSides), sheets.Text(keyItem, "Item").Needed(),
	}}
	for _, table := range game.Tables {
		for _, row := range table.Rows {
			catalog.Standard = append(catalog.Standard, sheets.Given{
				keyTable: table.Label,
				keyFrom:  strconv.Itoa(row.From),
				keyTo:    strconv.Itoa(row.To),
				keyItem:  row.Item,
			})
		}
	}
	return catalog
}

func standardTable(game *sheets.Game, name string) (dice.Table, bool) {
	i := slices.IndexFunc(game.Tables, func(table dice.Table) bool {
		return table.Key == sheets.KeyOf(name) || sheets.KeyOf(table.Label) == sheets.KeyOf(name)
	})
	if i < 0 {
		return dice.Table{Key: sheets.KeyOf(name), Label: name}, false
	}
	return game.Tables[i], true
}

func tableKey(game *sheets.Game, name string) string {
	table, _ := standardTable(game, name)
	return table.Key
}

func (e Entry) faces() (from, to int) {
	from, _ = strconv.Atoi(e.Given[keyFrom]) // both were checked as whole numbers
	to, _ = strconv.Atoi(cmp.Or(e.Given[keyTo], e.Given[keyFrom]))
	return from, to
}

func (e Entry) overlaps(other Entry) bool {
	from, to := e.faces()
	otherFrom, otherTo := other.faces()
	return from <= otherTo && otherFrom <= to
}

func span(from, to int) string {
	if from == to {
		return strconv.Itoa(from)
	}
	return fmt.Sprintf("%d–%d", from, to)
}

// rowName names a row of a table in a message.
func (e Entry) rowName() string {
	if e.Row > 0 {
		return fmt.Sprintf("row %d (%s %s)", e.Row, span(e.faces()), sheets.Shorten(e.Name(), 30))
	}
	return fmt.Sprintf("the row %s %s", span(e.faces()), sheets.Shorten(e.Name(), 30))
}

func tidyRow(list List, entry Entry) (Entry, error) {
	standard, isStandard := standardTable(list.Game, entry.Given[keyTable])
	from, to := entry.faces()
	item := entry.Given[keyItem]
	for _, instruction := range []string{dice.RollAgain, dice.PickAny} {
		if sheets.SameName(item, instruction) {
			item = instruction
		}
	}
	if isStandard && slices.Contains(list.Game.ClosedTables, standard.Key) && item != dice.RollAgain {
		value, err := sheets.Choice(keyItem, "Item", sheets.Choices(standard.Items()...)...).Parse(item)
		if err != nil {
			return entry, err
		}
		item = value.Text
	}
	entry.Given = sheets.Given{keyTable: standard.Label, keyFrom: strconv.Itoa(from), keyTo: strconv.Itoa(to), keyItem: item}
	switch {
	case to < from:
		return entry, &sheets.FieldError{Key: keyTo, Label: "To", Problem: fmt.Sprintf("must be %d or more, not %d", from, to)}
	case isStandard && from < standard.Lowest():
		problem := fmt.Sprintf("must be %d or more, as %s is rolled on %s", standard.Lowest(), standard.Label, standard.Notation())
		return entry, &sheets.FieldError{Key: keyFrom, Label: "From", Problem: problem}
	case isStandard && to > standard.Sides:
		problem := fmt.Sprintf("must be %d or less, as %s is rolled on a %s", standard.Sides, standard.Label, standard.Notation())
		return entry, &sheets.FieldError{Key: keyTo, Label: "To", Problem: problem}
	case !list.has(entry):
		problem := fmt.Sprintf("must be %s, not %s", list.Table, standard.Label)
		return entry, &sheets.FieldError{Key: keyTable, Label: "Table", Problem: problem}
	}
	return entry, nil
}

// byTable groups rows, in the order in which their tables first come.
func byTable(game *sheets.Game, rows []Entry) (groups [][]Entry) {
	at := map[string]int{}
	for _, row := range rows {
		key := tableKey(game, row.Given[keyTable])
		if _, seen := at[key]; !seen {
			at[key] = len(groups)
			groups = append(groups, nil)
		}
		groups[at[key]] = append(groups[at[key]], row)
	}
	return groups
}

// isWhole reports whether rows are meant as all of a table rather than as a patch:
// they are if it is the players' own, or if they reach both ends and cover most of it.
func isWhole(game *sheets.Game, rows []Entry) bool {
	standard, isStandard := standardTable(game, rows[0].Given[keyTable])
	lowest, highest, covered := standard.Sides, 0, 0
	for _, row := range rows {
		from, to := row.faces()
		lowest, highest, covered = min(lowest, from), max(highest, to), covered+to-from+1
	}
	return !isStandard || lowest == standard.Lowest() && highest == standard.Sides && 2*covered > standard.Sides
}

// rowsKept returns the older rows of a table that remain when newer ones are laid over them.
func rowsKept(game *sheets.Game, older, newer []Entry) []Entry {
	if isWhole(game, newer) {
		return nil
	}
	same := TableList(game, newer[0].Given[keyTable])
	return slices.DeleteFunc(slices.Clone(older), func(old Entry) bool {
		return !same.has(old) || slices.ContainsFunc(newer, old.overlaps)
	})
}

func standingRows(list List, own []Entry) []Entry {
	standing := list.BuiltIn()
	for _, rows := range byTable(list.Game, own) {
		table := TableList(list.Game, rows[0].Given[keyTable])
		ofOtherTables := slices.DeleteFunc(slices.Clone(standing), table.has)
		standing = slices.Concat(ofOtherTables, rowsKept(list.Game, standing, rows))
	}
	return standing
}

// displacedRows checks the tables that the incoming rows would make, and says which of the old rows go.
func displacedRows(list List, own, incoming []Entry) (func(Entry) bool, error) {
	touched, kept := map[string]bool{}, map[string]bool{}
	for _, rows := range byTable(list.Game, incoming) {
		staying := rowsKept(list.Game, own, rows)
		all := slices.Concat(rows, staying)
		if !list.Whole {
			all = withBuiltIn(list.Game, all)
		}
		if _, err := buildTable(list.Game, all); err != nil {
			return nil, err
		}
		touched[tableKey(list.Game, rows[0].Given[keyTable])] = true
		for _, row := range staying {
			kept[list.identity(row)] = true
		}
	}
	return func(old Entry) bool {
		return touched[tableKey(list.Game, old.Given[keyTable])] && !kept[list.identity(old)]
	}, nil
}

// withBuiltIn lays one table's own rows over the built-in ones.
func withBuiltIn(game *sheets.Game, own []Entry) []Entry {
	return slices.Concat(own, rowsKept(game, TableList(game, own[0].Given[keyTable]).BuiltIn(), own))
}

// buildTable refuses a gap or an overlap.
func buildTable(game *sheets.Game, rows []Entry) (dice.Table, error) {
	standard, isStandard := standardTable(game, rows[0].Given[keyTable])
	slices.SortStableFunc(rows, func(a, b Entry) int {
		first, _ := a.faces()
		second, _ := b.faces()
		return first - second
	})
	table := dice.Table{Key: standard.Key, Label: standard.Label, Dice: standard.Dice, Sides: standard.Lowest() - 1}
	for i, row := range rows {
		from, to := row.faces()
		switch {
		case to < from || from < table.Lowest():
			return table, fmt.Errorf("%s cannot have %s", table.Label, row.rowName())
		case from > table.Lowest() && i == 0:
			return table, fmt.Errorf("%s has a gap: nothing covers %s, before %s", table.Label, span(table.Lowest(), from-1), row.rowName())
		case from > table.Sides+1:
			gap := span(table.Sides+1, from-1)
			before, after := rows[i-1].rowName(), row.rowName()
			return table, fmt.Errorf("%s has a gap: nothing covers %s, between %s and %s", table.Label, gap, before, after)
		case from <= table.Sides:
			overlap := span(from, min(to, table.Sides))
			return table, fmt.Errorf("%s has an overlap: %s and %s both cover %s", table.Label, rows[i-1].rowName(), row.rowName(), overlap)
		}
		table.Rows, table.Sides = append(table.Rows, dice.Row{From: from, To: to, Item: row.Name()}), to
	}
	switch {
	case isStandard && table.Sides < standard.Sides:
		gap := span(table.Sides+1, standard.Sides)
		return table, fmt.Errorf("%s has a gap: nothing covers %s, after %s", table.Label, gap, rows[len(rows)-1].rowName())
	case len(table.Items()) == 0:
		return table, fmt.Errorf("%s needs at least one row that is an item", table.Label)
	}
	return table, nil
}

// tables builds a game's valid roll tables. The error says what is wrong with the rest.
func (c *content) tables(game *sheets.Game) (tables []dice.Table, err error) {
	list := TableList(game, "")
	for _, rows := range byTable(game, c.entries(list)) {
		var wrong error
		for i := range rows {
			if wrong == nil {
				rows[i], wrong = list.tidy(rows[i])
			}
		}
		var table dice.Table
		if wrong == nil {
			table, wrong = buildTable(game, withBuiltIn(game, rows))
		}
		err = errors.Join(err, wrong)
		if wrong == nil {
			tables = append(tables, table)
		}
	}
	return tables, err
}

// TableText writes a roll table as lines to edit: "1–8 Beefsteak".
func TableText(table dice.Table) string {
	lines := make([]string, len(table.Rows))
	for i, row := range table.Rows {
		lines[i] = strings.Replace(span(row.From, row.To), "–", "-", 1) + " " + row.Item
	}
	return strings.Join(lines, "\n")
}

// ParseTableText reads the lines that TableText writes.
func ParseTableText(text string) (rows []Entry, err error) {
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		match := facesThenItem.FindStringSubmatch(line)
		if match == nil {
			return nil, fmt.Errorf("row %d must be its faces and then an item, as in \"1-8 Beefsteak\"", i+1)
		}
		rows = append(rows, Entry{sheets.Given{keyFrom: face(match[1]), keyTo: face(match[2]), keyItem: match[3]}, i + 1})
	}
	if len(rows) == 0 {
		return nil, errors.New("a table needs at least one row")
	}
	return rows, nil
}

const facesPattern = `^(\d+)(?:\s*[-–—]\s*(\d+))?`

var (
	facesThenItem = regexp.MustCompile(facesPattern + `[\s:.,;]+(\S.*)$`)
	facesAlone    = regexp.MustCompile(facesPattern + `$`)
)

// face reads 00 as percentile dice show 100.
func face(text string) string {
	if text == "00" {
		return "100"
	}
	return text
}
