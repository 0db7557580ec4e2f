package session

import (
	"encoding/csv"
	"fmt"
	"maps"
	"slices"
	"strings"

	"muster/sheets"
)

// A foeKind is a foeSource as an encounter stores it. A foe that can be made again from a few words needs no template.
type foeKind struct {
	beast    string // the name of one that is built in
	numbers  string // the further arguments, as a line of CSV: "ac=14,hp=4d10+4"
	random   bool
	sheetID  string // of a linked foe
	template *sheets.Template
}

func (k foeKind) isLinked() bool { return k.sheetID != "" }

func (k foeKind) equal(other foeKind) bool {
	sameTemplate := k.template.Equal(other.template)
	k.template, other.template = nil, nil
	return sameTemplate && k == other
}

func kindOf(source foeSource) (kind foeKind, err error) {
	kind = foeKind{numbers: writeNumbers(source.numbers), random: source.random}
	switch {
	case source.linked:
		kind.sheetID = source.sheet.ID()
	case source.sheet != nil:
		kind.template, err = sheets.NewTemplate(source.sheet)
	}
	return kind, err
}

// sourceOf is given the name that the foes go by.
func (s *Session) sourceOf(kind foeKind, name string) (source foeSource, err error) {
	source = foeSource{name: name, random: kind.random, linked: kind.isLinked()}
	source.numbers, err = readNumbers(kind.numbers)
	switch {
	case err != nil:
		return foeSource{}, fmt.Errorf("the numbers of %s cannot be read: %w", name, err)
	case kind.isLinked():
		source.sheet = s.shelf.Get(kind.sheetID)
		if source.sheet == nil {
			return foeSource{}, fmt.Errorf("the sheet of %s is not in the library: restore it, or drop it from the encounter", name)
		}
	case kind.template != nil:
		source.sheet, err = kind.template.Sheet()
		if err != nil {
			return foeSource{}, fmt.Errorf("the sheet of %s cannot be read: %w", name, err)
		}
	}
	if source.sheet != nil {
		err = s.checkGame(source.sheet)
	}
	return source, err
}

// writeNumbers gives the same text for the same numbers, in whatever order and letter case they were typed.
func writeNumbers(numbers sheets.Given) string {
	var pairs []string
	for key, text := range numbers {
		pairs = append(pairs, strings.ToLower(strings.TrimSpace(key))+"="+strings.TrimSpace(text))
	}
	slices.Sort(pairs)
	var line strings.Builder
	_ = csv.NewWriter(&line).WriteAll([][]string{pairs}) // a builder takes any write
	return strings.TrimSpace(line.String())
}

func readNumbers(line string) (sheets.Given, error) {
	numbers := sheets.Given{}
	if strings.TrimSpace(line) == "" {
		return numbers, nil
	}
	pairs, err := csv.NewReader(strings.NewReader(line)).Read()
	for _, pair := range pairs {
		key, text, _ := strings.Cut(pair, "=")
		numbers[strings.TrimSpace(key)] = text
	}
	return numbers, err
}

func sortedKeys(given sheets.Given) []string { return slices.Sorted(maps.Keys(given)) }

// addToEncounter raises the count of a group that is the same in all else, or starts one.
func (t *step) addToEncounter(p *sheets.Play) error {
	index, err := t.prepared.find(encounterArg.Of(p))
	if err != nil {
		return err
	}
	source, err := t.readSource(p)
	if err != nil {
		return err
	}
	added := groupRow{Record: sheets.NewRecord(), name: source.name, count: countArg.Of(p), secrecy: secrecyOf(p)}
	added.alias = strings.TrimSpace(added.alias)
	added.foeKind, err = kindOf(source)
	if err != nil {
		return err
	}
	if err := t.checkFoesFit(source, added.count); err != nil {
		return err
	}
	if source.linked && t.shelf.Get(added.sheetID) == nil {
		t.leavers = append(t.leavers, Change{After: source.sheet})
		t.say("%s is imported: play changes the library's copy.", source.name)
	}
	own := t.changeGroups()
	encounter := &own.encounters[index]
	added.encounter = encounter.ID
	group := own.absorb(added)
	if group.isLinked() && group.count > 1 {
		return fmt.Errorf("%s is already in %s", source.name, encounter.Title())
	}
	t.setTitle("Add %s to %s", counted(source.name, added.count), encounter.Title())
	t.say("%s now has %s.", encounter.Title(), commaList(own.describeFoes(encounter)))
	t.reportEncounter(encounter)
	return own.checkFoes(encounter)
}

// checkFoesFit tries a source, so that a mistake is refused now and not on the night.
func (t *step) checkFoesFit(source foeSource, count int) error {
	sheet, err := t.typicalFoe(source)
	if err != nil || source.linked {
		return err
	}
	return checkCopies(sheet, count)
}

// absorb returns the group that the foes are now in.
func (p *preparation) absorb(added groupRow) *groupRow {
	for _, group := range p.groupsOf(added.encounter) {
		isAlike := sheets.SameName(group.name, added.name) && group.secrecy == added.secrecy
		if group.equal(added.foeKind) && (isAlike || added.isLinked()) {
			group.count += added.count
			return group
		}
	}
	p.groups = append(p.groups, added)
	return &p.groups[len(p.groups)-1]
}

func (p *preparation) describeFoes(encounter *encounterRow) (words []string) {
	for _, group := range p.groupsOf(encounter.ID) {
		words = append(words, counted(group.Title(), group.count))
	}
	return words
}

// counted is "3 × Sapper", or just the name for one.
func counted(name string, count int) string {
	if count == 1 {
		return name
	}
	return fmt.Sprintf("%d × %s", count, name)
}
