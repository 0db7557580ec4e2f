package weirdwars

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/build"
)

// A book is the tables, with all that is made from them only once.
type book struct {
	*weirdwars.Tables
	classes, skills, weapons []sheets.Option
	skillsByName             map[string]weirdwars.Skill
	featsByName              map[string]weirdwars.Feat
	weaponRows               map[string]weapon // by name, ready to copy onto a sheet
	// These take in the table's own entries.
	checkArgs, equipArgs func(*sheets.HouseContent) []sheets.Spec
	classOffer           func(*sheets.HouseContent) []sheets.Option
}

func newBook(tables *weirdwars.Tables) *book {
	b := &book{
		Tables:       tables,
		skillsByName: map[string]weirdwars.Skill{},
		featsByName:  map[string]weirdwars.Feat{},
		weaponRows:   map[string]weapon{},
	}
	for _, feat := range tables.Feats {
		b.featsByName[feat.Name] = feat
	}
	for _, class := range tables.Classes {
		detail := fmt.Sprintf("d%d, %s attack, %d skill points", class.HitDie, class.Attack, class.SkillPoints)
		if !class.IsRule {
			detail = noted(detail, "suggested")
		}
		b.classes = append(b.classes, sheets.Option{Key: class.Name, Label: class.Name, Detail: detail})
	}
	for _, skill := range tables.Skills {
		option := sheets.Option{Key: skill.Name, Label: skill.Name, Detail: sheets.Capitalize(skill.Ability), Broad: skill.Broad}
		b.skills = append(b.skills, option)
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

func (b *book) class(name string) (weirdwars.Class, bool) {
	if i := slices.IndexFunc(b.Classes, func(known weirdwars.Class) bool { return sheets.SameName(known.Name, name) }); i >= 0 {
		return b.Classes[i], true
	}
	return weirdwars.Class{}, false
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
	classes.Caveat = "But for the Warrior, Expert and Commoner, these numbers are suggestions. The real ones are in the book."
	skills.Caveat = "The abilities for Artillery, Drive and Piloting are suggestions."
	return []sheets.Catalog{weapons, skills, b.gearCatalog(blank), classes, b.featCatalog(blank), spellCatalog(blank), b.kitCatalog()}
}

func (b *book) gearCatalog(blank *character) sheets.Catalog {
	catalog := sheets.RowCatalog(blank, "gear")
	catalog.Caveat = "These weights are suggestions."
	for _, item := range b.Gear {
		row := sheets.Gear{Name: item.Name}
		sheets.Offer(&row, sheets.WeightSpec.Key, item.Weight)
		catalog = catalog.Offering(&row, "")
	}
	return catalog
}

func (b *book) featCatalog(blank *character) sheets.Catalog {
	catalog := sheets.RowCatalog(blank, "feats", featAmountSpec.Key)
	for _, known := range b.Feats {
		row := b.blankFeat()
		row.name = known.Name
		row.fillIn(known, "")
		catalog = catalog.Offering(&row, featDetail(known))
	}
	return catalog
}

// featDetail is what a feat does, after what it needs.
func featDetail(known weirdwars.Feat) string {
	var bab, score string
	if known.Needs.BAB > 0 {
		bab = "BAB " + sheets.Signed(known.Needs.BAB)
	}
	if known.Needs.Ability != "" {
		score = fmt.Sprintf("%s %d", sheets.Capitalize(known.Needs.Ability), known.Needs.Score)
	}
	if needs := sheets.Listed(known.Needs.Feat, bab, score); needs != "" {
		return "Needs " + needs + ". " + known.Notes
	}
	return known.Notes
}

func spellCatalog(blank *character) sheets.Catalog {
	catalog := sheets.RowCatalog(blank, build.KeySpells)
	catalog.Caveat = "These levels and dice are suggestions. The real ones, and each spell's drain, are in the book."
	for _, common := range build.CommonSpells() {
		catalog = catalog.Offering(&spell{Spell: common}, common.Dice)
	}
	return catalog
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

var (
	nations     = sheets.Options("US", "UK", "France")
	sizes       = sheets.Choices(weirdwars.Tiny, weirdwars.Small, weirdwars.MediumSize, weirdwars.Large, weirdwars.Huge)
	attackRates = sheets.Choices(weirdwars.Full, weirdwars.Medium, weirdwars.Poor)
	saveRates   = sheets.Choices(weirdwars.Good, weirdwars.Poor)
	feeds       = sheets.Options("stripper clip", "charger clip", "en bloc clip", "box", "belt")
	ammoKinds   = sheets.Choices(weirdwars.PistolRounds, weirdwars.RifleRounds)
	fullTank    = weirdwars.Tank{HP: weirdwars.TankHP, Shots: weirdwars.TankShots}
)
