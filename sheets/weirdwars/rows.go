package weirdwars

import (
	"slices"
	"strconv"

	"muster/rules/weirdwars"
	"muster/sheets"
)

type class struct {
	sheets.Record
	book                    *book
	name                    string
	level                   int
	hitDie, skillPoints     number
	attack, fort, ref, will weirdwars.Progression
}

func (k *class) Title() string { return k.name }

func (k *class) Fields() []sheets.Field {
	return []sheets.Field{
		sheets.Text("name", "Class", k.book.classes...).At(&k.name).Then(func(sheets.Value) { k.suggest() }),
		sheets.Whole("level", "Level").AtLeast(0).AtMost(1000).At(&k.level),
		sheets.Die("hit_die", "Hit die").At(&k.hitDie),
		sheets.Choice("attack", "Attack", attackRates...).At((*string)(&k.attack)),
		sheets.Choice("fort", "Fort", saveRates...).At((*string)(&k.fort)),
		sheets.Choice("ref", "Ref", saveRates...).At((*string)(&k.ref)),
		sheets.Choice("will", "Will", saveRates...).At((*string)(&k.will)),
		sheets.Whole("skill_points", "Skill points").AtLeast(0).At(&k.skillPoints),
	}
}

func (k *class) suggest() {
	i := slices.IndexFunc(k.book.Classes, func(known weirdwars.Class) bool { return sheets.SameName(known.Name, k.name) })
	if i < 0 {
		return
	}
	known := k.book.Classes[i]
	sheets.Offer(k, "hit_die", strconv.Itoa(known.HitDie))
	sheets.Offer(k, "attack", string(known.Attack))
	sheets.Offer(k, "fort", string(known.Fort))
	sheets.Offer(k, "ref", string(known.Ref))
	sheets.Offer(k, "will", string(known.Will))
	sheets.Offer(k, "skill_points", strconv.Itoa(known.SkillPoints))
}

type skill struct {
	sheets.Record
	book          *book
	name, ability string
	ranks         float64
	misc          int
	classSkill    bool
}

var abilitySpec = new(character).abilities().Choice("ability", "Ability")

func (k *skill) Title() string { return k.name }

func (k *skill) Fields() []sheets.Field {
	return []sheets.Field{
		sheets.Text("name", "Skill", k.book.skills...).At(&k.name).Then(k.followName),
		abilitySpec.At(&k.ability),
		sheets.Decimal("ranks", "Ranks").AtLeast(0).At(&k.ranks),
		sheets.Whole("misc", "Misc").At(&k.misc),
		sheets.Flag("class_skill", "Class").At(&k.classSkill),
	}
}

// followName fills in a listed skill's ability, unless the player has chosen another.
func (k *skill) followName(was sheets.Value) {
	before, _ := k.book.skill(was.Text)
	if known, listed := k.book.skill(k.name); listed && (k.ability == "" || k.ability == before.Ability) {
		k.ability = known.Ability
		k.Confirm("ability")
		if known.AbilitySuggested {
			k.Suggest("ability")
		}
	}
}

type weapon struct {
	sheets.Weapon
	damage, feed, ammo string
	increment, pv      number
	burst, bonus       int
	scope, weight      sheets.Maybe[float64]
	automatic, melee   bool
}

var (
	blankWeapon = weapon{burst: weirdwars.UsualBurst}
	burstSpec   = sheets.Whole("burst", "Burst").AtLeast(1).AtMost(100).Or(strconv.Itoa(weirdwars.UsualBurst))
)

func (w *weapon) Fields() []sheets.Field {
	return slices.Concat(
		[]sheets.Field{
			sheets.Text("name", "Weapon").At(&w.Name),
			sheets.Dice("damage", "Damage").At(&w.damage),
			sheets.Whole("range", "Range increment").In("ft").AtLeast(0).At(&w.increment),
		},
		w.AmmoFields(sheets.MagazineSpec),
		[]sheets.Field{
			sheets.Text("feed", "Feed", feeds...).At(&w.feed),
			sheets.Choice("ammo", "Rounds", ammoKinds...).At(&w.ammo),
			sheets.Flag("automatic", "Automatic").At(&w.automatic),
			burstSpec.At(&w.burst),
			sheets.Whole("pv", "PV").At(&w.pv),
			sheets.Decimal("scope", "Scope").In("×").AtLeast(0).At(&w.scope),
			sheets.Flag("melee", "Melee").At(&w.melee),
			sheets.Whole("bonus", "Attack bonus").At(&w.bonus),
			sheets.WeightSpec.AtLeast(0).At(&w.weight),
		},
	)
}

type feat struct {
	sheets.Record
	name, notes string
}

func (f *feat) Title() string { return f.name }

func (f *feat) Fields() []sheets.Field {
	return []sheets.Field{sheets.Text("name", "Feat").At(&f.name), sheets.Text("notes", "What it does").At(&f.notes)}
}

type medal struct {
	sheets.Record
	name string
	xp   int
}

func (m *medal) Title() string { return m.name }

func (m *medal) Fields() []sheets.Field {
	return []sheets.Field{sheets.Text("name", "Medal").At(&m.name), sheets.Whole("xp", "XP").AtLeast(0).At(&m.xp)}
}
