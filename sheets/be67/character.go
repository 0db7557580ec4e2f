// Package be67 is the be67 sheet: a character or monster with hit locations and tokens.
package be67

import (
	"slices"
	"strconv"

	"muster/rules/be67"
	"muster/sheets"
)

type number = sheets.Maybe[int]

type character struct {
	sheets.Base
	tables *be67.Tables
	house  *sheets.House

	power, dex, con, wits, zen, funk number
	class, size, speed               string
	level, xp, attacks, acBonus      int
	hp, hitDie, attackBonus          number
	saves                            [5]number
	rerolled                         bool

	zones             [6]zone
	damage, funkSpent int
	round             round
	distance          int

	skills  []skill
	weapons []weapon
	gear    []sheets.Gear
}

type zone struct {
	armor, damage int
	lost          bool // it has been at 0, and stays there until restored
}

// A round is what has happened since initiative was rolled.
type round struct {
	rolled                                  number // initiative, before Protect
	protect, spent, helped, steps, attacked int
	countered                               bool
}

func newCharacter(tables *be67.Tables, house *sheets.House) *character {
	return &character{tables: tables, house: house, level: 1, attacks: 1, size: "medium", speed: "normal"}
}

func (c *character) Copy() sheets.Character {
	copied := *c
	return &copied
}

func (c *character) attributes() sheets.Scores {
	return sheets.Scores{
		{Key: "power", Label: "POWER!", Base: &c.power},
		{Key: "dex", Label: "Dex", Base: &c.dex},
		{Key: "con", Label: "Con", Base: &c.con},
		{Key: "wits", Label: "Wits", Base: &c.wits},
		{Key: "zen", Label: "Zen", Base: &c.zen},
		{Key: "funk", Label: "Funk", Base: &c.funk},
	}
}

var hpSpec = sheets.Whole("hp", "Hit points").AtLeast(0)

func (c *character) Fields() []sheets.Field {
	suggest := func(sheets.Value) { c.suggestForClass() }
	fields := append(c.attributes().Fields(),
		sheets.Whole("level", "Level or hit dice").AtLeast(0).AtMost(1000).Or("1").At(&c.level).Then(suggest),
		sheets.Text("class", "Class", c.house.Content().Offer(classesKey, sheets.Options(c.tables.ClassNames()...))...).At(&c.class).Then(suggest),
		hpSpec.At(&c.hp),
		sheets.Die("hit_die", "Hit die").At(&c.hitDie),
		sheets.Whole("xp", "XP").AtLeast(0).At(&c.xp),
		sheets.Whole("attacks", "Attacks a round").AtLeast(0).Or("1").At(&c.attacks),
		sheets.Whole("attack_bonus", "Attack bonus").At(&c.attackBonus),
		sheets.Whole("ac_bonus", "AC bonus").Explained("Magic, tough hide, or 1 for a shield.").At(&c.acBonus),
		sheets.Choice("size", "Size", sheets.Choices(be67.Sizes()...)...).Or("medium").At(&c.size),
		sheets.Choice("speed", "Speed", sheets.Choices(be67.Speeds()...)...).Or("normal").At(&c.speed),
		sheets.Whole("distance", "Distance").Abbreviated("Dist").In("steps").AtLeast(0).At(&c.distance),
		sheets.Flag("rerolled", "Has used the re-roll").At(&c.rerolled),
	)
	for i, kind := range be67.SaveKinds() {
		fields = append(fields, sheets.Whole("saves."+kind, sheets.Spoken(kind)).At(&c.saves[i]))
	}
	return append(fields, c.stateFields()...)
}

func (c *character) stateFields() []sheets.Field {
	var armor, damage, lost []sheets.Field
	for i, name := range be67.Zones() {
		key, label := string(name), sheets.Spoken(string(name))
		armor = append(armor, sheets.Whole("armor."+key, label+" armor").At(&c.zones[i].armor))
		damage = append(damage, sheets.Whole("wounds."+key, label+" damage").AtLeast(0).At(&c.zones[i].damage))
		lost = append(lost, sheets.Flag("lost."+key, label+" lost").At(&c.zones[i].lost))
	}
	return slices.Concat(armor, damage, lost, []sheets.Field{
		sheets.Whole("wounds.hp", "Damage taken").AtLeast(0).At(&c.damage),
		sheets.Whole("funk_spent", "Funk spent").AtLeast(0).At(&c.funkSpent),
		sheets.Whole("round.rolled", "Initiative before Protect").At(&c.round.rolled),
		sheets.Whole("round.protect", "Protect").AtLeast(0).At(&c.round.protect),
		sheets.Whole("round.spent", "Tokens spent").At(&c.round.spent),
		sheets.Whole("round.helped", "Tokens spent on Help").AtLeast(0).At(&c.round.helped),
		sheets.Whole("round.steps", "Steps taken").AtLeast(0).At(&c.round.steps),
		sheets.Whole("round.attacked", "Attacks made").AtLeast(0).At(&c.round.attacked),
		sheets.Flag("round.countered", "Has countered").At(&c.round.countered),
	})
}

func (c *character) Lists() []sheets.List {
	return []sheets.List{
		sheets.ListOf("skills", "Skills", "skill", &c.skills, skill{}),
		sheets.ListOf("weapons", "Weapons", "weapon", &c.weapons, weapon{}),
		sheets.GearList(&c.gear),
	}
}

func (c *character) Actions() []sheets.Action {
	return slices.Concat(c.rollActions(), c.woundActions(), c.roundActions(), c.buildActions())
}

func (c *character) Summary() string {
	if c.class == "" {
		return strconv.Itoa(c.level) + " HD"
	}
	return c.class + " " + strconv.Itoa(c.level)
}

func (c *character) who() string { return c.Who("The character") }

func (c *character) Warnings() []string {
	var warnings []string
	for _, score := range c.attributes() {
		if n := score.Base.N; score.Base.Known && (n < 3 || n > 18) {
			warnings = append(warnings, score.Label+" "+strconv.Itoa(n)+" is outside 3 to 18.")
		}
	}
	for _, weapon := range c.weapons {
		warnings = append(warnings, weapon.Warnings()...)
	}
	return warnings
}

type skill struct {
	sheets.Record
	name, dice string
	target     number
}

func (k *skill) Title() string { return k.name }

func (k *skill) Fields() []sheets.Field {
	return []sheets.Field{
		sheets.Text("name", "Skill").At(&k.name), sheets.Dice("dice", "Dice").At(&k.dice), sheets.Whole("target", "Target").At(&k.target),
	}
}

type weapon struct {
	sheets.Weapon
	damage  string
	bonus   int
	firearm bool
}

func (w *weapon) Fields() []sheets.Field {
	return append([]sheets.Field{
		sheets.Text("name", "Weapon").At(&w.Name), sheets.Dice("damage", "Damage").At(&w.damage),
		sheets.Whole("bonus", "Bonus").At(&w.bonus), sheets.Flag("firearm", "Gun").At(&w.firearm),
	}, w.AmmoFields(sheets.MagazineSpec)...)
}

// spendsShots reports whether the weapon is a firearm whose magazine is filled in.
func (w *weapon) spendsShots() bool { return w.firearm && w.Magazine.N > 0 }
