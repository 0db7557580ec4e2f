package weirdwars

import (
	"slices"
	"strconv"

	"muster/sheets"
	"muster/sheets/internal/build"
	"muster/sheets/internal/rule"
)

var edgedArg = rule.Flag(sheets.Flag("edged", "Piercing or slashing").Or("false"))

var monsterRules = rule.Rules[*character]{
	{
		Key:     build.ActionResist,
		Label:   "Resist a condition",
		Help:    "A Fortitude save against any DC, or the condition begins. The undead and vehicles need no save.",
		Args:    []sheets.Spec{build.ConditionArg.Spec, dcArg.Spec, build.MinutesArg.Spec},
		Allowed: (*character).isAlive,
		Run:     (*character).resist,
	},
}

func (c *character) resist(p *sheets.Play) error {
	name := build.ConditionArg.Of(p)
	if !c.creature.isAlive() {
		p.Headline(sheets.Neutral, "Not %s", name)
		p.Say("%s is not alive, and cannot be %s.", c.who(), name)
		return nil
	}
	if dcArg.IsGiven(p) {
		save, err := c.fortitude(dcArg.Of(p)).Roll(p.Dice, "Fortitude")
		if err != nil {
			return err
		}
		p.Say("%s %s Fortitude: %s.", c.who(), p.Verdict(fortitudeSave.Label, save.Passed()), save)
		if save.Passed() {
			return nil
		}
	}
	return build.Succumb(p, &c.Base)
}

// naturalAttacks lists each strike of a creature's full attack, starting with those of one of its natural weapons.
func (c *character) naturalAttacks(first *weapon) []*weapon {
	strikes := slices.Repeat([]*weapon{first}, first.nature.attacks.N)
	for i := range c.weapons {
		if other := &c.weapons[i]; other != first {
			strikes = append(strikes, slices.Repeat([]*weapon{other}, other.nature.attacks.N)...)
		}
	}
	return strikes
}

// isEdged reports whether a weapon pierces or slashes. That a bullet pierces is a ruling.
func (c *character) isEdged(w *weapon) bool {
	isGun := !w.melee && w.Counted() && w.blast.N == 0
	return w.nature.edged || isGun || c.book.weaponRows[w.Name].nature.edged
}

// inflict records a hit, with what it means for that target in particular, and any condition that it leaves.
func (s shot) inflict(p *sheets.Play, h hit, target *character) {
	details, nature := s.details(), s.weapon.nature
	if target != nil && target.reduction.halvesEdges && s.by.isEdged(s.weapon) {
		details[edgedArg.Key] = "true"
	}
	if target != nil && target.reduction.yieldsToSilver && nature.silver {
		details[bypassArg.Key] = "true"
	}
	p.InflictOn(h.place, h.damage, details)
	if nature.inflicts == "" {
		return
	}
	call := build.Resisting(nature.inflicts, nature.minutes)
	if nature.dc.Known {
		call.Args[dcArg.Key] = strconv.Itoa(nature.dc.N)
	}
	p.FollowOn(h.place, call)
}

// afterEdges is what is left of damage for a creature that takes half from piercing and slashing. A hit does at least 1.
func (c *character) afterEdges(p *sheets.Play, amount int) int {
	if !c.reduction.halvesEdges || !edgedArg.Of(p) || amount <= 1 {
		return amount
	}
	p.Say("Piercing and slashing do half: %d of %d.", amount/2, amount)
	p.Report("taken", sheets.WholeValue(amount/2))
	return amount / 2
}
