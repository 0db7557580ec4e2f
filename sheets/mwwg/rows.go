package mwwg

import (
	"muster/rules/mwwg"
	"muster/sheets"
)

// The columns that modifiers land on.
const (
	skillColumn  = "skills.target"
	levelColumn  = "skills.level"
	attackColumn = "weapons.to_hit"
	damageColumn = "weapons.damage"
)

type skill struct {
	sheets.Record
	book            *book
	name, attribute string
	level           int
	cost            number
}

var attributeSpec = new(woman).attributes().Choice("attribute", "Attribute").Or("dex")

func (k *skill) Title() string { return k.name }

func (k *skill) Fields() []sheets.Field {
	return k.WithNotes(
		sheets.Text("name", "Skill", k.book.skills...).At(&k.name).Then(k.followName),
		attributeSpec.At(&k.attribute),
		sheets.Whole("level", "Level").AtLeast(-1000).AtMost(1000).At(&k.level),
		sheets.Whole("cost", "Own cost").Explained("The whole cost, if it is not the usual price a level.").At(&k.cost),
	)
}

// followName fills in a listed skill's attribute, unless the player has chosen another.
func (k *skill) followName(was sheets.Value) {
	if before := k.book.skill(was.Text); before.Attribute == k.attribute {
		k.Suggest("attribute")
	}
	known := k.book.skill(k.name)
	sheets.Offer(k, "attribute", known.Attribute)
	if known.Attribute == k.attribute {
		k.Confirm("attribute")
	}
}

// A trait is an advantage or, if its cost is negative, a disadvantage.
type trait struct {
	sheets.Record
	sheets.RowModifiers
	book *book
	name string
	cost number
}

func (t *trait) Title() string { return t.name }

func (t *trait) Fields() []sheets.Field {
	own := []sheets.Field{
		sheets.Text("name", "Advantage or disadvantage", t.book.traits...).At(&t.name).Then(t.followName),
		sheets.Whole("cost", "Cost").Explained("A disadvantage has a negative cost.").At(&t.cost),
	}
	return t.WithNotes(append(own, t.ModifierFields()...)...)
}

// followName fills in a listed advantage's cost, unless the player has typed another.
func (t *trait) followName(was sheets.Value) {
	_, listed := sheets.Spec{Options: t.book.traits}.Option(t.name)
	typed := t.cost.Known && t.cost != t.book.advantageCost(was.Text)
	if listed && !typed {
		t.cost = t.book.advantageCost(t.name)
	}
}

type weapon struct {
	sheets.Weapon
	book             *book
	group, rule      string
	size             mwwg.Size
	harm             mwwg.Harm
	twoGuns          mwwg.Pairing
	special          mwwg.Special
	damage, ammo     number
	rate, aim, macho int
	enc              float64
	belt, vehicle    bool
}

// fromCatalog returns a gun loaded, with the rest of its ammunition in reserve.
func (b *book) fromCatalog(gun mwwg.Gun) weapon {
	return weapon{
		Weapon:  sheets.Weapon{Name: gun.Name, Ammo: sheets.FullAmmo(gun.Clip, gun.Ammo-gun.Clip)},
		book:    b,
		group:   gun.Group,
		rule:    gun.Rule,
		size:    gun.Size,
		harm:    gun.Harm,
		twoGuns: gun.TwoGuns,
		special: gun.Special,
		damage:  number{N: gun.Damage, Known: gun.Damage > 0},
		ammo:    sheets.Some(gun.Ammo),
		rate:    gun.Rate,
		aim:     gun.Aim,
		macho:   gun.Macho,
		enc:     float64(gun.Enc),
		belt:    gun.Belt,
		vehicle: gun.Vehicle,
	}
}

var encSpec = sheets.Decimal("enc", "Enc")

func (g *weapon) Fields() []sheets.Field {
	const count = 18 // a constant, so that the fields need not be allocated twice
	return g.WithNotes(g.AppendFields(make([]sheets.Field, 0, count))...)
}

func (g *weapon) AppendFields(own []sheets.Field) []sheets.Field {
	own = append(own,
		sheets.Text("name", "Weapon").At(&g.Name).Then(g.followName),
		sheets.Text("group", "Group").At(&g.group),
		sheets.Choice("size", "Size", sizes...).Or(string(mwwg.Little)).At((*string)(&g.size)),
		sheets.Whole("damage", "Damage").AtLeast(0).At(&g.damage),
		sheets.Choice("harm", "Kind of damage", harms...).Or(string(mwwg.Lethal)).At((*string)(&g.harm)),
		sheets.Whole("rate", "Rate").AtLeast(1).Or("1").At(&g.rate),
		encSpec.AtLeast(0).At(&g.enc),
		sheets.Whole("ammo", "Starting ammo").AtLeast(0).At(&g.ammo),
	)
	own = append(own, g.AmmoFields(sheets.Whole("clip", "Clip"))...)
	own = append(own,
		sheets.Flag("belt", "Belt-fed").At(&g.belt),
		sheets.Flag("vehicle", "On a vehicle").At(&g.vehicle),
		sheets.Whole("aim", "Aimed bonus").At(&g.aim),
		sheets.Whole("macho", "Macho Attack bonus").At(&g.macho),
		sheets.Choice("two_guns", "As one of two guns", pairings...).Or(string(mwwg.Usual)).At((*string)(&g.twoGuns)),
		sheets.Choice("special", "Special", specials...).At((*string)(&g.special)),
		sheets.Text("rule", "Rule").At(&g.rule),
	)
	return own
}

// followName gives a listed gun its own ammunition when it takes the place of another that has not been fired.
func (g *weapon) followName(was sheets.Value) {
	former, wasListed := g.book.Gun(was.Text)
	_, isListed := g.book.Gun(g.Name)
	if wasListed && isListed && g.Loaded.N == former.Clip && g.Reserve.N == former.Ammo-former.Clip {
		g.Loaded, g.Reserve = number{}, number{}
		g.Complete()
	}
}

// Complete implements sheets.Completer: what is not loaded of its starting ammunition is in reserve.
func (g *weapon) Complete() {
	g.Weapon.Complete()
	if !g.Reserve.Known && g.ammo.Known {
		g.Reserve = sheets.Some(max(0, g.ammo.N-g.Loaded.N))
	}
}

type gear struct{ sheets.Gear }

func (g *gear) Fields() []sheets.Field { return g.FieldsWeighedIn(encSpec) }
