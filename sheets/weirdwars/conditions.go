package weirdwars

import (
	"slices"

	"muster/rules/weirdwars"
	"muster/sheets"
)

// The conditions that rules ask about.
const (
	prone        = "Prone"
	kneeling     = "Kneeling"
	flatFooted   = "Flat-footed"
	helpless     = "Helpless"
	paralyzed    = "Paralyzed"
	blinded      = "Blinded"
	fatigued     = "Fatigued"
	exhausted    = "Exhausted"
	entangled    = "Entangled"
	totalDefense = "Total defense"
	suppressed   = "Suppressed"
	onFire       = "On fire"
)

var conditions = []sheets.Condition{
	{Name: prone, Does: "melee attacks −4; against them, melee +4 and ranged −4", Modifiers: []string{"melee-4"}, Group: "posture"},
	{Name: kneeling, Does: "against them, melee +2 and ranged −2", Group: "posture"},
	{Name: "Quarter cover", Does: "AC +2, Reflex +1", Modifiers: []string{"ac+2", "ref+1"}, Group: "cover"},
	{Name: "Half cover", Does: "AC +4, Reflex +2", Modifiers: []string{"ac+4", "ref+2"}, Group: "cover"},
	{Name: "Three-quarters cover", Does: "AC +7, Reflex +3", Modifiers: []string{"ac+7", "ref+3"}, Group: "cover"},
	{Name: "Nine-tenths cover", Does: "AC +10, Reflex +4", Modifiers: []string{"ac+10", "ref+4"}, Group: "cover"},
	{Name: flatFooted, Does: "no Dex bonus to AC"},
	{Name: helpless, Does: "Dex counts as −5 on AC; against them, melee +4"},
	{Name: paralyzed, Does: "cannot act, and is helpless", Stops: true},
	{Name: blinded, Does: "no Dex bonus to AC, attackers +2, and half their hits miss"},
	{Name: "Shaken", Does: "attacks, damage and saves −2", Modifiers: []string{"attack-2", "damage-2", "fort-2", "ref-2", "will-2"}},
	{Name: fatigued, Does: "Str and Dex −2", Modifiers: []string{"str-2", "dex-2"}, Group: "fatigue"},
	{Name: exhausted, Does: "Str and Dex −6", Modifiers: []string{"str-6", "dex-6"}, Group: "fatigue"},
	{Name: entangled, Does: "attacks −2, Dex −4", Modifiers: []string{"attack-2", "dex-4"}},
	{Name: "Fighting defensively", Does: "attacks −4, AC +2", Modifiers: []string{"attack-4", "ac+2"}, Group: "defense"},
	{Name: totalDefense, Does: "no attacks, AC +4", Modifiers: []string{"ac+4"}, Group: "defense"},
	{Name: suppressed, Does: "loses the next turn", Stops: true, Rounds: 1, OwnTurns: true},
	{Name: onFire, Does: "its damage is in the book"},
}

// wearOn is what conditions take from the modifier of a blank score, such as a quick foe's Strength.
func (c *character) wearOn(key string) int {
	const average = 10
	worn := slices.DeleteFunc(c.On(key), func(part sheets.Part) bool {
		return part.Label != fatigued && part.Label != exhausted && part.Label != entangled || part.End != nil
	})
	return weirdwars.Modifier(average + sheets.Total(worn))
}

// appendOpenings adds what the character's state gives to an attack on them, or takes from it.
func (c *character) appendOpenings(parts []sheets.Part, melee bool) []sheets.Part {
	nearOrFar := 1 // to be low down helps against a gun, and hinders against a blade
	if !melee {
		nearOrFar = -1
	}
	switch {
	case c.Bears(prone):
		parts = append(parts, sheets.Mod("target prone", 4*nearOrFar))
	case c.Bears(kneeling):
		parts = append(parts, sheets.Mod("target kneeling", 2*nearOrFar))
	}
	switch {
	case melee && c.isHelpless():
		parts = append(parts, sheets.Mod("target helpless", 4))
	case c.wounds.stunned:
		parts = append(parts, sheets.Mod("target stunned", 2))
	}
	if c.Bears(blinded) {
		parts = append(parts, sheets.Mod("target blinded", 2))
	}
	return parts
}
