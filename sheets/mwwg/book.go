package mwwg

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/mwwg"
	"muster/sheets"
)

// A book is the tables, with the options that fields and actions offer from them.
type book struct {
	*mwwg.Tables
	guns, missiles, skills, traits []sheets.Option

	skillsByName        map[string]mwwg.Skill
	blankSkill          skill
	blankWeapon         weapon
	fireArgs, checkArgs []sheets.Spec
	// catalog is the group's own weapons, and then the standard ones.
	catalog func(*sheets.HouseContent) []sheets.Option
}

func newBook(tables *mwwg.Tables) *book {
	b := &book{Tables: tables, skillsByName: map[string]mwwg.Skill{}}
	for _, gun := range tables.Guns {
		b.guns = append(b.guns, sheets.Option{Key: gun.Name, Label: gun.Name, Detail: describe(gun), Also: gun.Rule})
	}
	for _, missile := range tables.Missiles {
		b.missiles = append(b.missiles, sheets.Option{Key: missile.Key, Label: sheets.Spoken(missile.Key)})
	}
	for _, skill := range tables.Skills {
		b.skillsByName[skill.Name] = skill
		b.skills = append(b.skills, sheets.Option{Key: skill.Name, Label: skill.Name, Detail: takersOf(skill)})
	}
	for _, advantage := range tables.Advantages {
		cost := "its cost is in the book"
		if advantage.Cost != 0 {
			cost = sheets.Count(advantage.Cost, "point")
		}
		b.traits = append(b.traits, sheets.Option{Key: advantage.Name, Label: advantage.Name, Detail: cost})
	}
	b.blankSkill = skill{book: b, attribute: "dex"}
	b.blankSkill.Suggest("attribute")
	b.blankWeapon = weapon{book: b, size: mwwg.Little, harm: mwwg.Lethal, twoGuns: mwwg.Usual, rate: 1}
	b.fireArgs, b.checkArgs = fireArgs(b.missiles), checkArgs(b.skills)
	b.catalog = sheets.FromHouse(func(own *sheets.HouseContent) []sheets.Option { return own.Offer("weapons", b.guns) })
	return b
}

func (b *book) catalogs() []sheets.Catalog {
	blank := newWoman(b)
	weapons := sheets.RowCatalog(blank, "weapons", "reserve")
	skills := sheets.RowCatalog(blank, "skills", "level", "cost")
	traits := sheets.RowCatalog(blank, "traits")
	traits.Key, traits.Label, traits.Noun = "advantages", "Advantages", "advantage"
	traits.Aliases = []string{"traits", "disadvantages"}
	for _, gun := range b.Guns {
		weapons = weapons.Offering(new(b.fromCatalog(gun)), describe(gun))
	}
	for _, known := range b.Skills {
		skills = skills.With(&skill{book: b, name: known.Name, attribute: known.Attribute})
	}
	for _, advantage := range b.Advantages {
		traits = traits.With(&trait{book: b, name: advantage.Name, cost: b.advantageCost(advantage.Name)})
	}
	return []sheets.Catalog{weapons, skills, gearCatalog(blank), traits, sheets.KitCatalog(kits...)}
}

func takersOf(known mwwg.Skill) string {
	if known.NotFor != "" {
		return "not for a " + known.NotFor
	}
	return known.OnlyFor
}

func describe(gun mwwg.Gun) string {
	damage := fmt.Sprintf("damage %d", gun.Damage)
	if gun.Special == mwwg.Missiles {
		damage = "missiles"
	}
	size := strings.ToLower(sheets.Spoken(string(gun.Size)))
	return fmt.Sprintf("%s · %s · %s · rate %d · clip %d · Enc %d", gun.Group, size, damage, gun.Rate, gun.Clip, gun.Enc)
}

// skill returns a listed skill, or an empty one.
func (b *book) skill(name string) mwwg.Skill {
	if known, picked := b.skillsByName[name]; picked {
		return known
	}
	if i := slices.IndexFunc(b.Skills, func(known mwwg.Skill) bool { return sheets.SameName(known.Name, name) }); i >= 0 {
		return b.Skills[i]
	}
	return mwwg.Skill{}
}

// advantageCost returns what a listed advantage costs, or a blank.
func (b *book) advantageCost(name string) number {
	for _, advantage := range b.Advantages {
		if advantage.Cost != 0 && sheets.SameName(advantage.Name, name) {
			return sheets.Some(advantage.Cost)
		}
	}
	return number{}
}

// missile returns a kind of missile, or the plain one, which is listed first.
func (b *book) missile(key string) mwwg.Missile {
	i := slices.IndexFunc(b.Missiles, func(missile mwwg.Missile) bool { return missile.Key == key })
	return b.Missiles[max(0, i)]
}

// The statuses.
const (
	fit     = "fit"
	wounded = "wounded"
	down    = "down"
	dead    = "dead"
)

var (
	statuses = []sheets.Option{
		{Key: fit, Label: "Fit", Tone: sheets.Good},
		{Key: wounded, Label: "Wounded", Tone: sheets.Caution},
		{Key: down, Label: "Down", Tone: sheets.Bad},
		{Key: dead, Label: "Dead", Tone: sheets.Bad},
	}
	types = sheets.Options("Macho Woman", "Renegade Nun", "Bat-winged Bimbo")
	sizes = sheets.Choices(mwwg.Little, mwwg.Big, mwwg.ReallyBig)
	harms = []sheets.Option{
		{Key: string(mwwg.Lethal), Label: "Lethal"},
		{Key: string(mwwg.NonLethal), Label: "Non-lethal"},
		{Key: string(mwwg.Boom), Label: "Boom"},
	}
	pairings = []sheets.Option{
		{Key: string(mwwg.Usual), Label: "At −2"},
		{Key: string(mwwg.Easy), Label: "At −1"},
		{Key: string(mwwg.Never), Label: "Never"},
	}
	specials = []sheets.Option{
		{Key: string(mwwg.Hex), Label: "Rolls against all in the hex"},
		{Key: string(mwwg.TwoBarrels), Label: "The same, with two barrels"},
		{Key: string(mwwg.Area), Label: "One roll hits an area"},
		{Key: string(mwwg.Spray), Label: "Spray in the face"},
		{Key: string(mwwg.Sun), Label: "Sunlight"},
		{Key: string(mwwg.Missiles), Label: "Missiles"},
	}
)
