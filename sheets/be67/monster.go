package be67

import (
	"fmt"
	"slices"

	"muster/sheets"
	"muster/sheets/internal/build"
	"muster/sheets/internal/rule"
)

var monsterRules = rule.Rules[*character]{
	{
		Key:   build.ActionResist,
		Label: "Resist a condition",
		Help:  "Any save that is named, or the condition begins.",
		Args: []sheets.Spec{
			build.ConditionArg.Spec,
			sheets.Choice(saveArg.Key, saveArg.Label, saveArg.Options...),
			build.MinutesArg.Spec,
			sheets.ModifierArg,
		},
		Allowed: (*character).canSave,
		Run:     (*character).resist,
	},
}

func (c *character) resist(p *sheets.Play) error {
	if saveArg.IsGiven(p) {
		name, target := "the save against "+saveArg.Of(p), c.saveTarget(p.Args).N
		rolled, err := rollWithModifier(p, name, "d20", target)
		if err != nil {
			return err
		}
		p.Say("%s %s %s, needing %d. %s.", c.who(), p.Verdict(name, rolled.Total >= target), name, target, rolled.Text)
		if rolled.Total >= target {
			return nil
		}
	}
	return build.Succumb(p, &c.Base)
}

// follow records the condition that a hit leaves, if any.
func (n *nature) follow(p *sheets.Play) {
	if n.inflicts == "" {
		return
	}
	call := build.Resisting(n.inflicts, n.minutes)
	if n.save != "" {
		call.Args[saveArg.Key] = n.save
	}
	p.Follow(call)
}

// hasStrikeLeft says why a weapon that has only so many of a round's attacks can make no more.
func (c *character) hasStrikeLeft(w *weapon) error {
	if !w.nature.attacks.Known {
		return nil
	}
	made := 0
	for _, id := range c.round.struck {
		if id == w.ID {
			made++
		}
	}
	if made < w.nature.attacks.N {
		return nil
	}
	return fmt.Errorf("%s has made its %s this round", w.Called(), sheets.Count(made, "attack"))
}

// noteStrike counts an attack against its weapon's own limit. A declaration of that weapon ends with it.
func (c *character) noteStrike(w *weapon) {
	if !w.nature.attacks.Known {
		return
	}
	c.round.struck = append(slices.Clip(c.round.struck), w.ID)
	if c.round.declared.weaponID == w.ID && c.hasStrikeLeft(w) != nil {
		c.round.declared = declaration{}
	}
}
