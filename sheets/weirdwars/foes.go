package weirdwars

import (
	"fmt"
	"slices"
	"strconv"

	"muster/sheets"
	"muster/sheets/internal/build"
)

func foes() *sheets.FoeRules {
	return &sheets.FoeRules{
		Health: hpSpec.Key,
		Stats:  []string{acSpec.Key, initiativeSpec.Key},
		Saves:  []string{fortitudeSave.Key, reflexSave.Key, willSave.Key},
		PartyOnly: []string{
			actionAwardBennies, actionCashBennies, actionSpendBennie,
			actionStartSession, actionMedal, actionLevelUp, build.AwardXPButton.Action,
		},
	}
}

// A nature is what matters about a weapon when a monster is at either end of it.
type nature struct {
	// attacks is how often a natural weapon strikes in its creature's full attack.
	attacks       number
	edged, silver bool
	// inflicts is a condition that a hit leaves for so many minutes, unless a Fortitude save reaches the dc.
	inflicts, minutes string
	dc                number
}

var (
	naturalAttacksSpec = sheets.Whole("attacks", "Natural attacks").AtLeast(1).AtMost(20).
				Explained("2 for a pair of claws. A full attack is with every natural weapon.")
	edgedSpec           = sheets.Flag("edged", "Pierces or slashes").Explained("Guns and listed blades do, without a tick.")
	silverSpec          = sheets.Flag("silver", "Silver")
	inflictsSpec        = sheets.Text("inflicts", "A hit leaves").Explained("A condition, such as Paralyzed.")
	inflictsDCSpec      = sheets.Whole("inflicts_dc", "Fortitude DC against it").AtLeast(1)
	inflictsMinutesSpec = sheets.Dice("inflicts_minutes", "Minutes that it lasts")

	drSilverSpec     = sheets.Flag("dr_silver", "Silver ignores it")
	resistsEdgesSpec = sheets.Flag("resists_edges", "Half from piercing and slashing")
)

// AttackText sums a weapon up for a stat block.
func (c *character) AttackText(index int) string {
	w := &c.weapons[index]
	if !w.nature.attacks.Known {
		return sheets.Listed(c.attackLine(w), w.nature.aftermath())
	}
	times := ""
	if w.nature.attacks.N > 1 {
		times = "×" + strconv.Itoa(w.nature.attacks.N)
	}
	return sheets.Listed(times, c.weaponBonusCell(w).Display(), c.damageDice(w, 0), w.nature.aftermath())
}

// aftermath reads "Fort 14 or Paralyzed for 1d6+2 minutes".
func (n nature) aftermath() string {
	text := n.inflicts
	if text != "" && n.dc.Known {
		text = fmt.Sprintf("Fort %d or %s", n.dc.N, text)
	}
	if text != "" && n.minutes != "" {
		text += " for " + n.minutes + " minutes"
	}
	return text
}

var creatureNotes = map[creature]string{
	minion:  "Minion: out at 0 hit points",
	undead:  "Undead: no stuns or criticals",
	vehicle: "Vehicle: no stuns or criticals",
}

// Specials are the rules of its own that a stat block names.
func (c *character) Specials() []string {
	specials := []string{creatureNotes[c.creature], c.reductionNote()}
	if c.reduction.halvesEdges {
		specials = append(specials, resistsEdgesSpec.Label)
	}
	if c.isMotorcycle() {
		specials = append(specials, "Each hit on it rolls its location")
	}
	if c.sneakDice != "" {
		specials = append(specials, "Sneak attack +"+c.sneakDice)
	}
	return slices.DeleteFunc(specials, func(special string) bool { return special == "" })
}

func (c *character) reductionNote() string {
	amount := c.Modified(drSpec.Key, c.reduction.amount.N)
	if amount <= 0 {
		return ""
	}
	note := "DR " + strconv.Itoa(amount)
	if c.reduction.magical {
		note = "Magical " + note
	}
	if c.reduction.yieldsToSilver {
		note += ", but for silver"
	}
	return note
}
