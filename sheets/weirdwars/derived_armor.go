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
	case dex.Amount > 0 && c.isOffGuard():
		dex.Amount = 0
	case dex.Amount > limit:
		dex = sheets.Mod("Dex, limited by load", limit)
	}
	return dex
}

// isOffGuard reports whether the character has lost any Dex bonus to AC, and with it any dodging.
func (c *character) isOffGuard() bool {
	return c.wounds.stunned || c.Bears(flatFooted) || c.Bears(blinded) || c.isHelpless()
}

// isDodging reports whether a modifier to AC comes from one of the feats that are lost with the Dex bonus.
func isDodging(part sheets.Part) bool {
	isEffect := part.End != nil
	return !isEffect && (sheets.SameName(part.Label, "Dodge") || sheets.SameName(part.Label, "Mobility"))
}

func (c *character) modifiersOnAC(offGuard bool) []sheets.Part {
	parts := c.On(acSpec.Key)
	if offGuard {
		return slices.DeleteFunc(parts, isDodging)
	}
	return parts
}

func (c *character) armorClass() int {
	own := c.dexOnAC().Amount + c.Modified("armor", c.armor) + c.bodySize().Combat() + c.traded(expertise).Amount
	return unarmoredAC + own + sheets.Total(c.modifiersOnAC(c.isOffGuard()))
}

// armorClassCells are AC, touch AC and flat-footed AC. What modifies the first modifies them all, but for dodging.
func (c *character) armorClassCells() []sheets.Cell {
	dex := c.dexOnAC()
	armor := append([]sheets.Part{sheets.Mod("armor", c.armor)}, c.On("armor")...)
	always := []sheets.Part{sheets.Mod("size", c.bodySize().Combat()), c.traded(expertise)}
	modifiers := c.modifiersOnAC(c.isOffGuard())
	cell := func(spec sheets.Spec, dex sheets.Part, armor, own []sheets.Part) sheets.Cell {
		return spec.WorkedFrom(unarmoredAC, sheets.Phrasef("%d", unarmoredAC), slices.Concat([]sheets.Part{dex}, armor, always, own)...)
	}
	whole := cell(acSpec, dex, armor, modifiers)
	switch {
	case c.isHelpless():
		whole.Help = "Helpless: Dex counts as −5, and attackers in melee get +4."
	case c.wounds.stunned:
		whole.Help = "Stunned: no Dex bonus, and attackers get +2."
	}
	return []sheets.Cell{
		whole,
		cell(touchACSpec, dex, nil, slices.Concat(modifiers, c.On(touchACSpec.Key))),
		cell(flatFootedACSpec, sheets.Mod(dex.Label, min(0, dex.Amount)), armor,
			append(c.modifiersOnAC(true), c.On(flatFootedACSpec.Key)...)),
	}
}
