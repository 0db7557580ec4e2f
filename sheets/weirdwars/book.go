package weirdwars

import (
	"strings"

	"muster/rules/weirdwars"
	"muster/sheets"
)

// A book is the tables, with all that is made from them only once.
type book struct {
	*weirdwars.Tables
	classes, skills, weapons []sheets.Option
	skillsByName             map[string]weirdwars.Skill
	weaponRows               map[string]weapon // by name, ready to copy onto a sheet
	// These take in the table's own entries.
	checkArgs, equipArgs func(*sheets.HouseContent) []sheets.Spec
	classOffer           func(*sheets.HouseContent) []sheets.Option
}

func newBook(tables *weirdwars.Tables) *book {
	b := &book{Tables: tables, skillsByName: map[string]weirdwars.Skill{}, weaponRows: map[string]weapon{}}
	for _, class := range tables.Classes {
		b.classes = append(b.classes, sheets.Option{Key: class.Name, Label: class.Name})
	}
	for _, skill := range tables.Skills {
		b.skills = append(b.skills, sheets.Option{Key: skill.Name, Label: skill.Name, Detail: sheets.Capitalize(skill.Ability)})
		b.skillsByName[skill.Name], _ = tables.Skill(skill.Name)
	}
	for _, entry := range tables.Weapons {
		row := fromCatalog(entry)
		b.weaponRows[entry.Name] = row
		b.weapons = append(b.weapons, sheets.Option{Key: entry.Name, Label: entry.Name, Detail: sheets.Listed(row.damage, row.feed)})
	}
	b.checkArgs = sheets.FromHouse(func(house *sheets.HouseContent) []sheets.Spec {
		return []sheets.Spec{b.skillChoice(house), dcArg.Spec, attrArg.Spec, sheets.ModifierArg}
	})
	b.equipArgs = sheets.FromHouse(func(house *sheets.HouseContent) []sheets.Spec {
		item := itemArg.Spec
		item.Options = house.Offer("weapons", b.weapons)
		return []sheets.Spec{item}
	})
	b.classOffer = sheets.FromHouse(func(house *sheets.HouseContent) []sheets.Option { return house.Offer("classes", b.classes) })
	return b
}

// skillChoice picks a row, or a listed skill that has none and is rolled at 0 ranks.
func (b *book) skillChoice(house *sheets.HouseContent) sheets.Spec {
	choice := skillArg.Spec
	choice.Options = house.Offer("skills", b.skills)
	return choice
}

// skill is Tables.Skill, with no search for a name that was picked from the list.
func (b *book) skill(name string) (weirdwars.Skill, bool) {
	if known, picked := b.skillsByName[name]; picked {
		return known, true
	}
	return b.Skill(name)
}

func (b *book) catalogs() []sheets.Catalog {
	blank := newCharacter(b)
	weapons := sheets.RowCatalog(blank, "weapons")
	skills := sheets.RowCatalog(blank, "skills", "ranks", "misc", "class_skill")
	classes := sheets.RowCatalog(blank, "classes", "level")
	for _, entry := range b.Weapons {
		weapons = weapons.With(new(b.weaponRows[entry.Name]))
	}
	for _, known := range b.Skills {
		skills = skills.With(&skill{book: b, name: known.Name, ability: known.Ability})
	}
	for _, known := range b.Classes {
		row := class{book: b, name: known.Name}
		row.suggest()
		classes = classes.With(&row)
	}
	weapons.Caveat = "But for those in the errata, these numbers are suggestions. The real ones are in the book."
	classes.Caveat = "These numbers are suggestions. The real ones are in the book."
	skills.Caveat = "The abilities for Artillery, Drive, Piloting and Motorcycle Driving are suggestions."
	return []sheets.Catalog{weapons, skills, sheets.RowCatalog(blank, "gear"), classes, sheets.RowCatalog(blank, "feats")}
}

func fromCatalog(entry weirdwars.Weapon) weapon {
	row := blankWeapon
	row.Name = entry.Name
	for _, setting := range entry.Suggested {
		key, text, _ := strings.Cut(setting, "=")
		sheets.Give(&row, key, text)
		row.Suggest(key)
	}
	for _, setting := range entry.Errata {
		key, text, _ := strings.Cut(setting, "=")
		sheets.Give(&row, key, text)
	}
	row.Loaded = row.Magazine
	row.Confirm("reserve") // it is a stock, not a rule
	return row
}

// The statuses.
const (
	fit      = "fit"
	wounded  = "wounded"
	disabled = "disabled"
	dying    = "dying"
	stable   = "stable"
	dead     = "dead"
)

var (
	statuses = []sheets.Option{
		{Key: fit, Label: "Fit", Tone: sheets.Good},
		{Key: wounded, Label: "Wounded", Tone: sheets.Caution},
		{Key: disabled, Label: "Disabled", Tone: sheets.Bad},
		{Key: dying, Label: "Dying", Tone: sheets.Bad},
		{Key: stable, Label: "Stable", Tone: sheets.Caution},
		{Key: dead, Label: "Dead", Tone: sheets.Bad},
	}
	nations     = sheets.Options("US", "UK", "France")
	sizes       = sheets.Choices(weirdwars.Small, weirdwars.MediumSize, weirdwars.Large)
	attackRates = sheets.Choices(weirdwars.Full, weirdwars.Medium, weirdwars.Poor)
	saveRates   = sheets.Choices(weirdwars.Good, weirdwars.Poor)
	feeds       = sheets.Options("stripper clip", "charger clip", "en bloc clip", "box", "belt")
	ammoKinds   = sheets.Choices(weirdwars.PistolRounds, weirdwars.RifleRounds)
	fullTank    = weirdwars.Tank{HP: weirdwars.TankHP, Shots: weirdwars.TankShots}
)
