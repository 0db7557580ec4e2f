package mwwg

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/mwwg"
	"muster/sheets"
)

// A book is the tables, with the options that the fields offer from them.
type book struct {
	*mwwg.Tables
	house                          *sheets.House
	guns, missiles, skills, traits []sheets.Option
	attribute                      sheets.Spec
}

func newBook(tables *mwwg.Tables) *book {
	b := &book{Tables: tables, house: &sheets.House{}, attribute: (&woman{}).attributes().Choice("attribute", "Attribute").Or("dex")}
	for _, gun := range tables.Guns {
		b.guns = append(b.guns, sheets.Option{Key: gun.Name, Label: gun.Name, Detail: describe(gun), Also: gun.Rule})
	}
	for _, missile := range tables.Missiles {
		b.missiles = append(b.missiles, sheets.Option{Key: missile.Key, Label: sheets.Spoken(missile.Key)})
	}
	for _, skill := range tables.Skills {
		b.skills = append(b.skills, sheets.Option{Key: skill.Name, Label: skill.Name, Detail: skill.OnlyFor})
	}
	for _, advantage := range tables.Advantages {
		b.traits = append(b.traits, sheets.Option{Key: advantage.Name, Label: advantage.Name, Detail: sheets.Count(advantage.Cost, "point")})
	}
	return b
}

func (b *book) catalogs() []sheets.Catalog {
	blank := newWoman(b)
	weapons, skills, traits := sheets.RowCatalog(blank, "weapons", "reserve"), sheets.RowCatalog(blank, "skills", "level", "cost"), sheets.RowCatalog(blank, "traits")
	traits.Key, traits.Label, traits.Noun, traits.Aliases = "advantages", "Advantages", "advantage", []string{"traits", "disadvantages"}
	for _, gun := range b.Guns {
		weapons = weapons.With(new(fromCatalog(gun)))
	}
	for _, known := range b.Skills {
		skills = skills.With(&skill{book: b, name: known.Name, attribute: known.Attribute})
	}
	for _, advantage := range b.Advantages {
		traits = traits.With(&trait{book: b, name: advantage.Name, cost: sheets.Some(advantage.Cost)})
	}
	return []sheets.Catalog{weapons, skills, sheets.RowCatalog(blank, "gear"), traits}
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
	if i := slices.IndexFunc(b.Skills, func(known mwwg.Skill) bool { return sheets.SameName(known.Name, name) }); i >= 0 {
		return b.Skills[i]
	}
	return mwwg.Skill{}
}

// The statuses.
const (
	fit     = "fit"
	wounded = "wounded"
	down    = "down"
)

var (
	statuses = []sheets.Option{
		{Key: fit, Label: "Fit", Tone: sheets.Good}, {Key: wounded, Label: "Wounded", Tone: sheets.Caution}, {Key: down, Label: "Down", Tone: sheets.Bad},
	}
	types    = sheets.Options("Macho Woman", "Renegade Nun", "Bat-winged Bimbo")
	sizes    = sheets.Choices(mwwg.Little, mwwg.Big, mwwg.ReallyBig)
	harms    = []sheets.Option{{Key: string(mwwg.Lethal), Label: "Lethal"}, {Key: string(mwwg.NonLethal), Label: "Non-lethal"}, {Key: string(mwwg.Boom), Label: "Boom"}}
	pairings = []sheets.Option{{Key: string(mwwg.Usual), Label: "At −2"}, {Key: string(mwwg.Easy), Label: "At −1"}, {Key: string(mwwg.Never), Label: "Never"}}
	specials = []sheets.Option{
		{Key: string(mwwg.Hex), Label: "Rolls against all in the hex"},
		{Key: string(mwwg.TwoBarrels), Label: "The same, with two barrels"},
		{Key: string(mwwg.Area), Label: "One roll hits an area"},
		{Key: string(mwwg.Spray), Label: "Spray in the face"},
		{Key: string(mwwg.Sun), Label: "Sunlight"},
		{Key: string(mwwg.Missiles), Label: "Missiles"},
	}
)
