package weirdwars

import "muster/sheets"

var fight = sheets.Fight{Roll: "roll_initiative", Tiebreak: "dex", Start: "shake_stun", TimedByRule: true}

// CanAct implements sheets.Actor.
func (c *character) CanAct() error { return c.canAct(sheets.Args{}) }

// Dealings implements sheets.Dealer.
func (c *character) Dealings(other sheets.Character) []sheets.Action {
	const againstStunned = 2
	target, attack := other.(*character), assault{character: c}
	if target.wounds.stunned {
		attack.opening = againstStunned
	}
	return []sheets.Action{attack.action().Assuming("ac", target.armorClass().Value)}
}

var board = sheets.Board{
	Gauges: []sheets.Gauge{{Track: hitPoints}}, Counters: &bennies, PartyCounts: true, Facts: []string{"ac"}, Flags: hitPoints.Flags,
	Attacks: []sheets.Button{{Action: "attack"}, {Label: "burst", Action: "attack", Args: sheets.Given{"mode": burst}, Occasional: true}},
	Turn:    sheets.Bar{Inputs: []string{"modifier", "braced"}, Buttons: []sheets.Button{{Label: "Reload", Action: "reload", Pick: "weapon"}}},
	Everyone: []sheets.Button{
		{Label: "New game night", Action: "start_session"},
		{Label: "Save", Action: "save", Pick: "kind", Ask: true},
		{Label: "Check a skill", Action: "check", Pick: "skill", Ask: true},
		{Label: "Award bennies", Action: "award_bennies", Ask: true},
		{Label: "Save against being stunned", Action: "stun"},
		{Label: "Shake off a stun", Action: "shake_stun"},
		{Label: "Roll for a medal", Action: "medal", Ask: true},
	},
	Foe: sheets.Recipe{
		Args: []sheets.Spec{
			hpSpec.AtLeast(1).Needed(), sheets.Whole("ac", "AC").Needed(), sheets.Whole("attack", "To hit").Or("0"),
			sheets.Whole("initiative", "Initiative").AtLeast(-5).Or("0"), sheets.Dice("damage", "Damage"), sheets.Flag("melee", "Melee").Or("false"),
		},
		Edits: foeEdits,
	},
}

// foeEdits works back from the totals. Initiative is the Dex modifier, which
// is in AC and ranged attacks too.
func foeEdits(args sheets.Args) []sheets.Edit {
	dex := args.Int("initiative")
	bonus := args.Int("attack")
	if !args.Flag("melee") {
		bonus -= dex
	}
	return []sheets.Edit{
		args.Copied("hp", "hp"), sheets.SetTo("dex", 10+2*dex), sheets.SetTo("armor", args.Int("ac")-10-dex),
		{Key: "weapons.1.name", Text: "Attack"}, args.Copied("damage", "weapons.1.damage"), args.Copied("melee", "weapons.1.melee"),
		sheets.SetTo("weapons.1.bonus", bonus),
	}
}
