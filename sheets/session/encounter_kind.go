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
	beast     string // its name in the bestiary
	bookEntry string // a copy of it, if it is the table's own, so that nothing stored depends on the book
	numbers   string // the further arguments, as a line of CSV: "ac=14,hp=4d10+4"
	random    bool
	sheetID   string // of a linked foe
	template  *sheets.Template
}

func (k foeKind) isLinked() bool { return k.sheetID != "" }

func (k foeKind) equal(other foeKind) bool {
	sameTemplate := k.template.Equal(other.template)
	k.template, other.template = nil, nil
	return sameTemplate && k == other
}

func kindOf(source foeSource) (kind foeKind, err error) {
	kind = foeKind{numbers: writePairs(source.numbers), random: source.random}
	switch {
	case source.linked:
		kind.sheetID = source.sheet.ID()
	case source.sheet != nil:
		kind.template, err = sheets.NewTemplate(source.sheet)
	case source.beast != nil:
		kind.beast = source.beast.Name
		if source.beast.Own {
			kind.bookEntry = writePairs(source.beast.Entry())
		}
	}
	return kind, err
}

// sourceOf is given the name that the foes go by.
func (s *Session) sourceOf(kind foeKind, name string) (source foeSource, err error) {
	source = foeSource{name: name, random: kind.random, linked: kind.isLinked()}
	source.numbers, err = readPairs(kind.numbers)
	switch {
	case err != nil:
		return foeSource{}, fmt.Errorf("the numbers of %s cannot be read: %w", name, err)
	case kind.isLinked():
		source.sheet = s.shelf.Get(kind.sheetID)
		if source.sheet == nil {
			return foeSource{}, fmt.Errorf("the sheet of %s is not in the library: restore it, or drop it from the encounter", name)
		}
	case kind.beast != "":
		beast, err := s.beastOf(kind)
		if err != nil {
			return foeSource{}, err
		}
		source.beast = &beast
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

func (s *Session) beastOf(kind foeKind) (sheets.Beast, error) {
	if kind.bookEntry == "" || s.Rules().Foes == nil {
		return s.Rules().FindBeast(kind.beast)
	}
	entry, err := readPairs(kind.bookEntry)
	if err != nil {
		return sheets.Beast{}, fmt.Errorf("the book's entry for %s cannot be read: %w", kind.beast, err)
	}
	return s.Rules().BeastOf(entry), nil
}

// writePairs gives the same text for the same arguments, in whatever order and letter case they were typed.
func writePairs(given sheets.Given) string {
	var pairs []string
	for key, text := range given {
		pairs = append(pairs, strings.ToLower(strings.TrimSpace(key))+"="+strings.TrimSpace(text))
	}
	slices.Sort(pairs)
	var line strings.Builder
	_ = csv.NewWriter(&line).WriteAll([][]string{pairs}) // a builder takes any write
	return strings.TrimSpace(line.String())
}

func readPairs(line string) (sheets.Given, error) {
	given := sheets.Given{}
	if strings.TrimSpace(line) == "" {
		return given, nil
	}
	pairs, err := csv.NewReader(strings.NewReader(line)).Read()
	for _, pair := range pairs {
		key, text, _ := strings.Cut(pair, "=")
		given[strings.TrimSpace(key)] = text
	}
	return given, err
}

func sortedKeys(given sheets.Given) []string { return slices.Sorted(maps.Keys(given)) }
