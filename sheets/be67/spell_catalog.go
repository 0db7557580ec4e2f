package be67

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
	"muster/sheets/internal/build"
)

// furtherSpells go with build.CommonSpells, so that each class has some of every level that it has slots for.
var furtherSpells = []build.Spell{
	{Name: "Cloudkill", Level: 5},
	{Name: "Confusion", Level: 4},
	{Name: "Cure Disease", Level: 3},
	{Name: "Dimension Door", Level: 4},
	{Name: "Flame Strike", Level: 5, Dice: "6d8"},
	{Name: "Neutralize Poison", Level: 4},
	{Name: "Raise Dead", Level: 5},
	{Name: "Remove Curse", Level: 3},
	{Name: "Teleport", Level: 5},
}

func standardSpells() []build.Spell {
	spells := build.CommonSpells()
	for _, further := range furtherSpells {
		further.Suggest("level")
		if further.Dice != "" {
			further.Suggest("dice")
		}
		spells = append(spells, further)
	}
	slices.SortFunc(spells, func(a, b build.Spell) int { return cmp.Or(a.Level-b.Level, strings.Compare(a.Name, b.Name)) })
	return spells
}

func spellCatalog(blank *character) sheets.Catalog {
	catalog := sheets.RowCatalog(blank, build.KeySpells, "prepared", "used")
	catalog.Caveat = "The classes, levels and dice of these spells are suggestions."
	for _, standard := range standardSpells() {
		detail := sheets.Listed(castersOf(standard.Name), "level "+strconv.Itoa(standard.Level), standard.Dice)
		catalog = catalog.Offering(&spell{Spell: standard}, detail)
	}
	return catalog
}

// Of the standard spells, those in neither list are a Magic-User's alone.
var (
	clericSpells = []string{
		"Bless", "Cure Disease", "Cure Light Wounds", "Cure Serious Wounds", "Flame Strike", "Hold Person",
		"Neutralize Poison", "Raise Dead", "Remove Curse",
	}
	sharedSpells = []string{"Detect Magic", "Light", "Protection from Evil"}
)

func castersOf(standard string) string {
	switch {
	case slices.Contains(sharedSpells, standard):
		return cleric + " or " + magicUser
	case slices.Contains(clericSpells, standard):
		return cleric
	}
	return magicUser
}

// mayLearn reports whether a standard spell suits the class. Any class but the Cleric takes a Magic-User's.
func (c *character) mayLearn(standard string) bool {
	return slices.Contains(sharedSpells, standard) || slices.Contains(clericSpells, standard) == c.is(cleric)
}

// RankNames puts the spells of another class last.
func (c *character) RankNames(list string, names []sheets.Option) []sheets.Option {
	if list != build.KeySpells || c.class == "" {
		return names
	}
	var own, others []sheets.Option
	for _, name := range names {
		if c.mayLearn(name.Label) || c.House().Entry(list, name.Label) != nil {
			own = append(own, name)
		} else {
			others = append(others, name)
		}
	}
	return append(own, others...)
}
