package weirdwars

import (
	"slices"

	"muster/rules/weirdwars"
	"muster/sheets"
)

const unarmoredAC = 10

var (
	acSpec           = sheets.Whole("ac", "Armor Class").Abbreviated("AC")
	touchACSpec      = sheets.Whole("ac_touch", "Touch AC")
	flatFootedACSpec = sheets.Whole("ac_flat_footed", "Flat-footed AC")
)

func (c *character) dexOnAC() sheets.Part {
	if c.isHelpless() {
		return sheets.Mod("helpless", weirdwars.HelplessDex)
	}
	dex := c.mod("dex")
	switch limit := c.encumbrance().MaxDex; {
	case c.losesDexBonus():
		dex.Amount = 0
	case dex.Amount > limit:
		dex = sheets.Mod("Dex, limited by load", limit)
	}
	return dex
}

func (c *character) losesDexBonus() bool { return c.wounds.stunned && c.mod("dex").Amount > 0 }

func (c *character) armorClass() int {
	own := c.dexOnAC().Amount + c.Modified("armor", c.armor) + c.bodySize().Combat() + c.traded(expertise).Amount
	return c.Modified(acSpec.Key, unarmoredAC+own)
}

// armorClassCells are AC, touch AC and flat-footed AC. What modifies the first modifies them all.
func (c *character) armorClassCells() []sheets.Cell {
	dex := c.dexOnAC()
	armor := append([]sheets.Part{sheets.Mod("armor", c.armor)}, c.On("armor")...)
	always := append([]sheets.Part{sheets.Mod("size", c.bodySize().Combat()), c.traded(expertise)}, c.On(acSpec.Key)...)
	cell := func(spec sheets.Spec, dex sheets.Part, armor, own []sheets.Part) sheets.Cell {
		return spec.WorkedFrom(unarmoredAC, sheets.Phrasef("%d", unarmoredAC), slices.Concat([]sheets.Part{dex}, armor, always, own)...)
	}
	whole := cell(acSpec, dex, armor, nil)
	switch {
	case c.isHelpless():
		whole.Help = "Helpless: Dex counts as −5, and attackers in melee get +4."
	case c.losesDexBonus():
		whole.Help = "Stunned: no Dex bonus, and attackers get +2."
	}
	return []sheets.Cell{
		whole,
		cell(touchACSpec, dex, nil, c.On(touchACSpec.Key)),
		cell(flatFootedACSpec, sheets.Mod(dex.Label, min(0, dex.Amount)), armor, c.On(flatFootedACSpec.Key)),
	}
}

// openingFor is what the character's state gives away to an attacker.
func (c *character) openingFor(w *weapon) sheets.Part {
	const againstHelpless, againstStunned = 4, 2
	switch {
	case w.melee && c.isHelpless():
		return sheets.Mod("helpless", againstHelpless)
	case c.wounds.stunned:
		return sheets.Mod("stunned", againstStunned)
	}
	return sheets.Part{}
}
