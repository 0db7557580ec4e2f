package sheets

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The catalog of kits, and the action that adds one to a sheet.
const (
	KeyKits      = "kits"
	ActionAddKit = "add_kit"
)

// KitLists are the lists whose rows a kit can hold.
var KitLists = []string{WeaponArg.List, KeyGear, skillsKey}

const (
	skillsKey   = "skills"
	contentsKey = "contents"
	// suggestedKey, in a kit's line, lists the columns that are only suggestions.
	suggestedKey = "suggested"
)

// A Kit is a set of weapons, gear and skills that is added to a sheet in one step.
type Kit struct {
	Name string
	// Contents has a line of CSV for each row: its list, its name, and any other columns, as in "gear,Canteen,count=2,in=Pack".
	Contents string
}

// KitCatalog is the catalog of a game's kits, with those that come with Muster. Each number in them is a suggestion.
func KitCatalog(standard ...Kit) Catalog {
	const help = "A line for each row: weapons, gear or skills, then its name, then any columns, as in gear,Canteen,count=2."
	catalog := Catalog{
		Key:      KeyKits,
		Label:    "Kits",
		Noun:     "kit",
		Columns:  []Spec{Text(KeyName, "Kit"), LongText(contentsKey, "Contents").Explained(help).Needed()},
		Caveat:   "These kits are suggestions. To make your own, choose Save as a kit on a character's gear.",
		Describe: func(entry Given) string { return kitOf(entry).summary() },
	}
	for _, kit := range standard {
		catalog.Standard = append(catalog.Standard, kit.Entry())
		catalog.names = append(catalog.names, Option{Key: kit.Name, Label: kit.Name, Detail: Shorten("suggested: "+kit.summary(), 66)})
	}
	return catalog
}

// Entry is the kit as the book holds it.
func (k Kit) Entry() Given { return Given{KeyName: k.Name, contentsKey: strings.TrimSpace(k.Contents)} }

func kitOf(entry Given) Kit { return Kit{Name: entry[KeyName], Contents: entry[contentsKey]} }

// A kitLine is one row of a kit.
type kitLine struct {
	list, name string
	columns    []Edit
}

func (k Kit) lines() ([]kitLine, error) {
	reader := csv.NewReader(strings.NewReader(k.Contents))
	reader.FieldsPerRecord, reader.TrimLeadingSpace, reader.LazyQuotes = -1, true, true
	records, err := reader.ReadAll()
	if err != nil {
		return nil, err
	}
	var lines []kitLine
	for i, record := range records {
		line := kitLine{list: Fold(record[0])}
		if len(record) == 1 && line.list == "" {
			continue
		}
		if len(record) < 2 || !slices.Contains(KitLists, line.list) {
			return nil, fmt.Errorf("line %d must start with %s, and then a name", i+1, OneOf(KitLists))
		}
		line.name = strings.TrimSpace(record[1])
		for _, setting := range record[2:] {
			column, text, found := strings.Cut(setting, "=")
			if !found {
				return nil, fmt.Errorf("line %d has %s, which is not a column and its value, such as count=2", i+1, quote(setting))
			}
			line.columns = append(line.columns, Edit{Key: Fold(column), Text: text})
		}
		lines = append(lines, line)
	}
	return lines, nil
}

func (k Kit) summary() string {
	lines, err := k.lines()
	if err != nil {
		return Sentence(err)
	}
	return Listed(each(lines, func(line kitLine) string { return line.name })...)
}

// A RowKey names one of a sheet's rows by its list and its index there.
type RowKey struct {
	List  string
	Index int
}

// KitOf makes a kit of some of the sheet's rows, which must be in KitLists.
func (d *Document) KitOf(name string, rows []RowKey) (Kit, error) {
	if len(rows) == 0 {
		return Kit{}, errors.New("a kit needs at least one weapon, item or skill")
	}
	var contents strings.Builder
	records := each(rows, func(row RowKey) []string { return d.kitRecord(row, rows) })
	err := csv.NewWriter(&contents).WriteAll(records)
	return Kit{Name: name, Contents: contents.String()}, err
}

func (d *Document) kitRecord(key RowKey, all []RowKey) []string {
	list := Table{List: key.List}.Source(d)
	row, blank := list.rows.at(key.Index), list.rows.sample().Fields()
	record := []string{list.Key, list.title(key.Index)}
	for i, field := range row.Fields() {
		// A kit comes loaded and carried.
		isOwn := slices.Contains([]string{KeyName, "loaded", KeyCarried, KeyIn}, field.Key)
		if !isOwn && !field.get().equal(blank[i].get()) {
			record = append(record, field.Key+"="+field.get().String())
		}
	}
	if gear := gearIn(list); gear != nil {
		if holder := holdersOf(gear)[key.Index]; slices.Contains(all, RowKey{list.Key, holder}) {
			record = append(record, KeyIn+"="+list.title(holder))
		}
	}
	if suggested := row.record().suggested; len(suggested) > 0 {
		record = append(record, suggestedKey+"="+strings.Join(suggested, " "))
	}
	return record
}

var kitArg = Choice("kit", "Kit").Needed()

// AddKitButton picks a kit, and adds it.
var AddKitButton = Button{Label: "Add a kit", Action: ActionAddKit, Pick: kitArg.Key}

func (g *Game) kitCatalog() Catalog {
	if i := slices.IndexFunc(g.Catalogs, func(c Catalog) bool { return c.Key == KeyKits }); i >= 0 {
		return g.Catalogs[i]
	}
	return Catalog{}
}

func (d *Document) addKitArgs() []Spec {
	arg := kitArg
	arg.Options = d.base().House().Offer(KeyKits, d.game.kitCatalog().names)
	return []Spec{arg}
}

// KitsOffered lists the kits that can be added.
func (b *Base) KitsOffered() []Option { return b.doc.addKitArgs()[0].Options }

func (d *Document) addKit(p *Play) error {
	name := p.value(kitArg).Text
	added, err := d.base().AddKit(name)
	if err != nil {
		return err
	}
	p.Headline(Neutral, "Kit: %s", name)
	p.Say("%s takes %s.", d.Title(), NameOr(Listed(added...), "nothing new"))
	p.Report("rows", WholeValue(len(added)))
	return nil
}

// AddKit adds a kit's rows, but for skills that the character has already, and returns their names.
func (b *Base) AddKit(name string) (added []string, err error) {
	own, standard := b.House().Entries[KeyKits], b.doc.game.kitCatalog().Standard
	all := slices.Concat(own, standard)
	at := slices.IndexFunc(all, func(entry Given) bool { return SameName(entry[KeyName], name) })
	if at < 0 {
		return nil, fmt.Errorf("there is no kit called %s", quote(name))
	}
	added, err = b.doc.addLines(kitOf(all[at]), at >= len(own))
	if err != nil {
		return nil, fmt.Errorf("the kit %s cannot be added: %w", quote(name), err)
	}
	return added, nil
}

func (d *Document) addLines(kit Kit, isSuggestion bool) (added []string, err error) {
	lines, err := kit.lines()
	if err != nil {
		return nil, err
	}
	gear := Table{List: KeyGear}.Source(d)
	firstGear := gear.Len()
	for _, line := range lines {
		list := Table{List: line.list}.Source(d)
		if _, has := (Spec{Options: list.named()}).Option(line.name); has && list.Key == skillsKey {
			continue
		}
		if err := d.addLine(list, line, isSuggestion); err != nil {
			return nil, fmt.Errorf("%s: %w", line.name, err)
		}
		added = append(added, line.name)
	}
	// Each goes in the kit's own pack, even if the sheet has another of that name.
	packed := gearIn(gear)[firstGear:]
	for i, holder := range holdersOf(packed) {
		packed[i].in = ""
		if holder != loose && holder != i {
			packed[i].in = packed[holder].ID
		}
	}
	return added, nil
}

func (d *Document) addLine(list List, line kitLine, isSuggestion bool) error {
	if err := d.base().AddRow(list.Key, line.name); err != nil {
		return err
	}
	index := list.Len() - 1
	for _, column := range line.columns {
		row := list.rows.at(index)
		if column.Key == suggestedKey {
			row.record().Suggest(strings.Fields(column.Text)...)
			continue
		}
		field, err := find(row.Fields(), fieldKey, column.Key, "there is no column")
		if err != nil {
			return err
		}
		if _, err := d.setStored(Edit{Key: list.cellKey(index, field.Key), Text: column.Text}); err != nil {
			return err
		}
		isStock := field.Key == "count" || field.Key == "reserve"
		if isSuggestion && !isStock && (field.Kind.IsNumber() || field.Kind == KindDice) {
			list.rows.at(index).record().Suggest(field.Key)
		}
	}
	if completer, ok := list.rows.at(index).(Completer); ok {
		completer.Complete()
	}
	return nil
}
